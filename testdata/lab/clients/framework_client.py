"""Agent Framework's MCP client, with the defaults that a Foundry agent gets."""

import asyncio
import sys

import orders
from agent_framework import MCPStreamableHTTPTool


async def main(url: str) -> None:
    async with MCPStreamableHTTPTool(name="case-tools", url=url) as tools:
        await orders.follow(tools.call_tool)


asyncio.run(main(sys.argv[1]))
