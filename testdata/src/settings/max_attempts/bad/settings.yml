max-attempts: 5
