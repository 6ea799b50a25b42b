"""How a test drives a client: each line of input names a tool, and each line of output is "ok" or the error."""

import asyncio
import sys
from collections.abc import Awaitable, Callable


async def follow(call_tool: Callable[[str], Awaitable[object]]) -> None:
    """Call one tool for each line, until the input ends."""
    while line := await asyncio.to_thread(sys.stdin.readline):
        try:
            async with asyncio.timeout(15):  # Some clients wait for ever on a refused request.
                await call_tool(line.strip())
            print("ok", flush=True)
        except Exception as error:
            print(repr(error), flush=True)
