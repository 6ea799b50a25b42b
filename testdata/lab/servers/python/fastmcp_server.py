"""A server that runs unchanged on FastMCP 2, 3 and 4."""

import asyncio
import os

import case_tools
from fastmcp import Context, FastMCP
from fastmcp.server.auth import RemoteAuthProvider
from fastmcp.server.auth.providers.jwt import JWTVerifier
from mcp.types import ToolAnnotations
from pydantic import AnyHttpUrl


def sign_in() -> RemoteAuthProvider | None:
    """Admit tokens that ISSUER signed for this server's own URL."""
    issuer = os.environ.get("ISSUER")
    if issuer is None:
        return None
    origin = f"http://127.0.0.1:{case_tools.PORT}"
    verifier = JWTVerifier(
        public_key=os.environ["SIGNING_KEY"], algorithm="HS256", issuer=issuer, audience=origin + case_tools.MOUNT
    )
    return RemoteAuthProvider(verifier, authorization_servers=[AnyHttpUrl(issuer)], base_url=origin)


server = FastMCP("case-tools", auth=sign_in(), mask_error_details="MASK_ERRORS" in os.environ)
server.tool(case_tools.list_databases, annotations=ToolAnnotations(readOnlyHint=True))


@server.tool
async def reindex(seconds: int, context: Context, quietly: bool = False) -> str:
    """Rebuild the index, with a progress event every half second."""
    parts = seconds * 2
    for part in range(parts):
        if not quietly:
            await context.report_progress(part, parts)
        await asyncio.sleep(0.5)
    return "reindexed"


if "LEGACY_SSE" in os.environ:
    server.run("sse", host="127.0.0.1", port=case_tools.PORT, path=case_tools.MOUNT)
else:
    server.run("http", host="127.0.0.1", port=case_tools.PORT, path=case_tools.MOUNT, stateless_http=case_tools.STATELESS)
