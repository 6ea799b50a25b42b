"""The tool that every Python server of the lab offers, and the settings that they share."""

import base64
import os

PORT = int(os.environ["PORT"])
MOUNT = os.environ.get("MOUNT", "/mcp")
STATELESS = "STATELESS" in os.environ


async def list_databases() -> list[str]:
    """List the databases."""
    endpoint = os.environ.get("COSMOS_ENDPOINT")
    if endpoint is None:
        return ["cases"]

    from azure.cosmos.aio import CosmosClient

    async with CosmosClient(endpoint, credential=base64.b64encode(b"made up").decode()) as cosmos:
        return [database["id"] async for database in cosmos.list_databases()]
