# Fetches the tokens that postdeploy.ps1 needs. A federated sign-in expires during the deploy; tokens in az's cache do not.
if (-not (Get-Command az -ErrorAction Ignore)) { exit 0 }
az account show --output none 2>$null
if ($LASTEXITCODE -ne 0) { exit 0 }

foreach ($resource in $env:MCP_AUDIENCE, 'https://management.core.windows.net/', 'https://api.loganalytics.io') {
    if ($resource) { az account get-access-token --resource $resource --output none }
}
exit 0 # The check says what it lacks.
