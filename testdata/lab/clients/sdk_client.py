"""The plain client of the Python SDK, version 1. It never opens a second session."""

import asyncio
import sys

import orders
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


async def main(url: str) -> None:
    async with streamable_http_client(url) as (read, write, _), ClientSession(read, write) as session:
        await session.initialize()
        await orders.follow(session.call_tool)


asyncio.run(main(sys.argv[1]))
