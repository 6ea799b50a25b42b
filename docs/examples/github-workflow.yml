# Save as .github/workflows/deploy.yml, with a copy of mcpdoctor's source in tools/mcpdoctor.
name: Deploy

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write

jobs:
  deploy:
    runs-on: ubuntu-latest
    env:
      AZURE_CLIENT_ID: ${{ vars.AZURE_CLIENT_ID }}
      AZURE_TENANT_ID: ${{ vars.AZURE_TENANT_ID }}
      AZURE_SUBSCRIPTION_ID: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      AZURE_ENV_NAME: ${{ vars.AZURE_ENV_NAME }}
      AZURE_LOCATION: ${{ vars.AZURE_LOCATION }}
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true

      - uses: Azure/setup-azd@v2
      - name: Deploy
        run: |
          azd auth login --client-id "$AZURE_CLIENT_ID" --tenant-id "$AZURE_TENANT_ID" --federated-credential-provider github
          azd up --no-prompt

      # Keep these two steps together: the action fetches its tokens first, while the sign-in is fresh.
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - id: gate
        uses: ./tools/mcpdoctor
        with:
          url: ${{ vars.MCP_URL }}
          audience: ${{ vars.MCP_AUDIENCE }}
          call: list_databases

      - if: failure() && steps.gate.outputs.reports
        uses: actions/upload-artifact@v4
        with:
          name: mcpdoctor
          path: ${{ steps.gate.outputs.reports }}
