"""A FastMCP server whose exports run in the background. With TASKS it also offers one as a 2026-07-28 task.

The account "broke" fails halfway, and the account "slow" never ends.
"""

import asyncio
import logging
import os
import uuid
from datetime import timedelta

from fastmcp import FastMCP
from fastmcp.exceptions import ToolError
from starlette.requests import Request
from starlette.responses import Response

PORT = int(os.environ["PORT"])

server = FastMCP("exports")
jobs: dict[str, asyncio.Task[str]] = {}
files: dict[str, str] = {}


async def render(account: str, period: str) -> str:
    """Write the report, and return its link."""
    await asyncio.sleep(3600 if account == "slow" else 0.3)
    if account == "broke":
        raise ToolError("the ledger snapshot is corrupt")
    name = uuid.uuid4().hex
    files[name] = f"account,period,tickets\n{account},{period},412\n"
    return f"http://127.0.0.1:{PORT}/files/{name}"


@server.custom_route("/files/{name}", methods=["GET"])
async def download(request: Request) -> Response:
    return Response(files[request.path_params["name"]], media_type="text/csv")


@server.tool
async def export_report(account: str, period: str) -> dict[str, str]:
    """Start an export."""
    job_id = uuid.uuid4().hex
    logging.warning("export started: %s", job_id)
    jobs[job_id] = asyncio.create_task(render(account, period))
    return {"job_id": job_id}


@server.tool
async def get_export(job_id: str) -> dict[str, str]:
    """Read an export's status."""
    job = jobs[job_id]
    if not job.done():
        return {"status": "rendering"}
    if job.cancelled():
        return {"status": "cancelled"}
    if error := job.exception():
        return {"status": "failed", "error": str(error)}
    return {"status": "succeeded", "download_url": job.result()}


@server.tool
async def cancel_export(job_id: str) -> bool:
    """Ask an export to stop."""
    return jobs[job_id].cancel()


if "TASKS" in os.environ:
    from fastmcp.utilities.tasks import TaskConfig
    from fastmcp_tasks import TasksExtension

    server.add_extension(TasksExtension())

    @server.tool(task=TaskConfig(poll_interval=timedelta(milliseconds=100)))
    async def export_as_task(account: str, period: str) -> dict[str, str]:
        """Export a report as a task."""
        logging.warning("export started")
        return {"download_url": await render(account, period)}


server.run("http", host="127.0.0.1", port=PORT)
