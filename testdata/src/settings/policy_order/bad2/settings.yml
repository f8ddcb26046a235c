checks: [policyorder]
policy-order: [breaker, retry]
