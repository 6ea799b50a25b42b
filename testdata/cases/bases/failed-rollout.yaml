# Over azure: revision 8 has failed, and revision 7 stays in service.
azure:
  app: {value: {latest_revision: ca-mcp--0000008}}
  revisions:
    value:
      - {name: ca-mcp--0000007, active: true, replica_count: 1, health_state: Healthy, running_state: Running}
      - {name: ca-mcp--0000008, active: true, traffic_weight: 100, health_state: Unhealthy, provisioning_state: Failed, running_state: Failed}
