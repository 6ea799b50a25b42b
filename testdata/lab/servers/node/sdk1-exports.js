// A TypeScript SDK 1 server whose export is a 2025-11-25 task, which belongs to its session and ends in a resource link.
// The account "broke" fails halfway, and the account "slow" never ends.
import { randomUUID } from "node:crypto";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

const taskStore = new InMemoryTaskStore();

/** @type {Map<string, StreamableHTTPServerTransport>} */
const sessions = new Map();

/** @type {(taskId: string, report: {account: string, period: string}) => Promise<void>} */
function finish(taskId, { account, period }) {
  if (account === "broke") {
    const content = [{ type: "text", text: "the ledger snapshot is corrupt" }];
    return taskStore.storeTaskResult(taskId, "failed", { content, isError: true });
  }
  const link = { type: "resource_link", name: "report", uri: `report://${account}/${period}` };
  return taskStore.storeTaskResult(taskId, "completed", { content: [link] });
}

/** @returns {McpServer} */
function newServer() {
  const capabilities = { tasks: { cancel: {}, requests: { tools: { call: {} } } } };
  const server = new McpServer({ name: "exports", version: "1.0.0" }, { capabilities, taskStore });
  const reports = new ResourceTemplate("report://{account}/{period}", { list: undefined });
  server.registerResource("report", reports, {}, (uri, { account, period }) => ({
    contents: [{ uri: uri.href, mimeType: "text/csv", text: `account,period,tickets\n${account},${period},412\n` }],
  }));
  server.experimental.tasks.registerToolTask("export_as_task", { inputSchema: { account: z.string(), period: z.string() } }, {
    async createTask(report, extra) {
      const task = await extra.taskStore.createTask({ ttl: extra.taskRequestedTtl, pollInterval: 100 });
      console.log("export started");
      if (report.account !== "slow") setTimeout(finish, 300, task.taskId, report);
      return { task };
    },
    getTask: (_, extra) => extra.taskStore.getTask(extra.taskId),
    getTaskResult: (_, extra) => extra.taskStore.getTaskResult(extra.taskId),
  });
  return server;
}

/** @returns {Promise<StreamableHTTPServerTransport>} */
async function openTransport() {
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => {
      sessions.set(id, transport);
      console.log("session opened");
    },
    onsessionclosed: (id) => {
      sessions.delete(id);
      console.log("session closed");
    },
  });
  await newServer().connect(transport);
  return transport;
}

const app = createMcpExpressApp();
app.all("/mcp", async (request, response) => {
  const id = request.get("mcp-session-id");
  const transport = id ? sessions.get(id) : await openTransport();
  if (transport) {
    await transport.handleRequest(request, response, request.body);
  } else {
    response.status(404).json({ jsonrpc: "2.0", id: null, error: { code: -32001, message: "Session not found" } });
  }
});
app.listen(Number(process.env.PORT), "127.0.0.1");
