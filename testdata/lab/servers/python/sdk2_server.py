"""A server on version 2 of the Python SDK."""

import case_tools
from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("case-tools")
server.add_tool(case_tools.list_databases, annotations=ToolAnnotations(read_only_hint=True))
server.run(
    "streamable-http", port=case_tools.PORT, streamable_http_path=case_tools.MOUNT, stateless_http=case_tools.STATELESS
)
