policy-order: [breaker, retry]
