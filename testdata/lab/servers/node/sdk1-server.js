// A server on version 1 of the TypeScript SDK, behind Express: a transport for each session, or for each request.
import { randomUUID } from "node:crypto";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import { withCaseTools } from "./case-tools.js";

const { PORT, STATELESS } = process.env;

/** @type {Map<string, StreamableHTTPServerTransport>} */
const sessions = new Map();

/** @returns {Promise<StreamableHTTPServerTransport>} */
async function openTransport() {
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: STATELESS ? undefined : randomUUID,
    onsessioninitialized: (id) => void sessions.set(id, transport),
    onsessionclosed: (id) => void sessions.delete(id),
  });
  await withCaseTools(new McpServer({ name: "case-tools", version: "1.0.0" })).connect(transport);
  return transport;
}

const app = createMcpExpressApp();
app.all("/mcp", async (request, response) => {
  const isNew = STATELESS || isInitializeRequest(request.body);
  const transport = isNew ? await openTransport() : sessions.get(request.get("mcp-session-id") ?? "");
  if (transport) {
    await transport.handleRequest(request, response, request.body);
  } else {
    const error = { code: -32000, message: "Bad Request: No valid session ID provided" };
    response.status(400).json({ jsonrpc: "2.0", id: null, error });
  }
});
app.listen(Number(PORT), "127.0.0.1", () => console.log(`Listening on port ${PORT}`));
