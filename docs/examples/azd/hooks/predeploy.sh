#!/bin/sh
# Fetches the tokens that postdeploy.sh needs. A federated sign-in expires during the deploy; tokens in az's cache do not.
az account show --output none 2>/dev/null || exit 0
for resource in ${MCP_AUDIENCE:+"$MCP_AUDIENCE"} https://management.core.windows.net/ https://api.loganalytics.io; do
  az account get-access-token --resource "$resource" --output none || true # The check says what it then lacks.
done
