#Requires -Version 7.3
# Fails the deploy unless the MCP server is healthy. azd passes its environment's values as variables.
# Before 7.3, PowerShell drops an empty argument and the quotes in a call's JSON.
$ErrorActionPreference = 'Stop' # Otherwise a missing mcpdoctor would end in exit code 0.

$wait = if ($env:MCP_WAIT) { $env:MCP_WAIT } else { '3m' }
$flags = "--call=$env:MCP_CALL", "--wait=$wait"
if ($env:MCP_AUDIENCE) { $flags += "--audience=$env:MCP_AUDIENCE" }

mcpdoctor check @flags '--' "$env:MCP_URL"
exit $LASTEXITCODE
