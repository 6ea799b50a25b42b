// Loaded before server-everything, which listens on every interface and has no setting for the address.
import { Server } from "node:net";

const { listen } = Server.prototype;

/** @type {(this: Server, port: string | number, listening: () => void) => Server} */
Server.prototype.listen = function (port, listening) {
  return listen.call(this, Number(port), "127.0.0.1", listening);
};
