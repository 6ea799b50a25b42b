# Over azure: settings that admit the token of refused.
azure:
  auth:
    value:
      enabled: true
      client_id: 33333333-3333-4333-8333-333333333333
      issuer: https://login.microsoftonline.com/22222222-2222-4222-8222-222222222222/v2.0
      audiences: [33333333-3333-4333-8333-333333333333]
      limits_callers: true
      callers: [44444444-4444-4444-8444-444444444444]
