// A server on version 2 of the TypeScript SDK. It speaks 2026-07-28 and, unless MODERN_ONLY is set, the 2025 revisions.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { withCaseTools } from "./case-tools.js";

const { PORT, MODERN_ONLY } = process.env;

const handler = createMcpHandler(() => withCaseTools(new McpServer({ name: "case-tools", version: "1.0.0" })), {
  legacy: MODERN_ONLY ? "reject" : "stateless",
});
createServer(toNodeHandler(handler)).listen(Number(PORT), "127.0.0.1", () => console.log(`Listening on port ${PORT}`));
