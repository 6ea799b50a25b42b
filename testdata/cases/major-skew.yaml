- name: the agent's lock holds 2 and the server needs 3
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - dir: agent
            lock_file: agent/uv.lock
            requirements:
              - {name: fastmcp, kind: declared, text: fastmcp, at: "agent/pyproject.toml:5"}
              - {name: fastmcp, kind: locked, text: fastmcp==2.14.7, at: "agent/uv.lock:88", lowest_major: 2, highest_major: 2}
          - {dir: mcp, requirements: [{name: fastmcp, kind: declared, text: "fastmcp>=3.1,<4", at: "mcp/requirements.txt:1", lowest_major: 3, highest_major: 3}]}
  want: {major-skew: warning}
  says: [agent stays on fastmcp 2 while mcp needs 3, "agent/uv.lock:88", "fastmcp>=3.1,<4"]

- name: ranges that overlap
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - {dir: agent, requirements: [{name: fastmcp, kind: declared, lowest_major: 2, highest_major: 3}]}
          - {dir: mcp, requirements: [{name: fastmcp, kind: declared, lowest_major: 3, highest_major: 3}]}

- name: different packages
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - {dir: agent, requirements: [{name: mcp, kind: declared, lowest_major: 1, highest_major: 1}]}
          - {dir: mcp, requirements: [{name: fastmcp, kind: declared, lowest_major: 3, highest_major: 3}]}
