"""A server on version 1 of the Python SDK."""

import case_tools
from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations

server = FastMCP(
    "case-tools", port=case_tools.PORT, streamable_http_path=case_tools.MOUNT, stateless_http=case_tools.STATELESS
)
server.add_tool(case_tools.list_databases, annotations=ToolAnnotations(readOnlyHint=True))
server.run("streamable-http")
