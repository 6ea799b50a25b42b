- name: only another part has aiohttp
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - {dir: agent, requirements: [{name: aiohttp, kind: declared}]}
          - {dir: mcp, requirements: [{name: azure-cosmos, kind: declared, text: "azure-cosmos>=4.7", at: "mcp/requirements.txt:2"}, {name: aiohttp, kind: constraint}]}
  want: {aiohttp-not-declared: warning}
  verdict: healthy
  says: ["mcp/requirements.txt:2", azd deploy]

- name: declared, locked, brought by an extra, or not needed
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - {dir: declared, requirements: [{name: azure-cosmos, kind: declared}, {name: aiohttp, kind: declared}]}
          - {dir: locked, requirements: [{name: azure-cosmos, kind: declared}, {name: aiohttp, kind: locked}]}
          - {dir: extra, requirements: [{name: azure-cosmos, kind: declared}, {name: azure-core, kind: declared, extras: [aio]}]}
          - {dir: blocking, sync_cosmos_only: true, requirements: [{name: azure-cosmos, kind: declared}]}
