#!/bin/sh
# Fails the deploy unless the MCP server is healthy. azd passes its environment's values as variables.
exec mcpdoctor check --call="${MCP_CALL-}" --wait="${MCP_WAIT:-3m}" ${MCP_AUDIENCE:+"--audience=$MCP_AUDIENCE"} -- "${MCP_URL-}"
