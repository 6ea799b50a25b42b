- name: an open range in two parts
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - {dir: mcp, requirements: [{name: fastmcp, kind: declared, text: "fastmcp>=2.0", at: "mcp/requirements.txt:1", lowest_major: 2}]}
          - {dir: jobs, requirements: [{name: fastmcp, kind: declared, text: fastmcp, at: "jobs/pyproject.toml:6"}]}
  want: {unbounded-pin: warning}
  verdict: healthy
  says: ["mcp/requirements.txt:1", "jobs/pyproject.toml:6", "fastmcp<3"]

- name: bounded, locked, constrained or from a URL
  from: [healthy]
  evidence:
    project:
      value:
        parts:
          - {dir: bounded, requirements: [{name: mcp, kind: declared, lowest_major: 1, highest_major: 1}]}
          - {dir: locked, lock_file: locked/uv.lock, requirements: [{name: mcp, kind: declared}]}
          - {dir: constrained, requirements: [{name: mcp, kind: declared}, {name: mcp, kind: constraint, highest_major: 1}]}
          - {dir: direct, requirements: [{name: mcp, kind: declared, direct: true}]}

- name: another package, and a constraint on one that is not required
  from: [healthy]
  evidence:
    project: {value: {parts: [{dir: mcp, requirements: [{name: mcp-proxy, kind: declared}, {name: fastmcp, kind: constraint}]}]}}
