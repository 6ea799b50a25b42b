/**
 * Registers the lab's tools with a server of either SDK version.
 * @template {{ registerTool: Function }} Server
 * @param {Server} server
 * @returns {Server}
 */
export function withCaseTools(server) {
  server.registerTool("list_databases", { description: "List the databases", annotations: { readOnlyHint: true } }, () => ({
    content: [{ type: "text", text: JSON.stringify(["cases"]) }],
  }));
  return server;
}
