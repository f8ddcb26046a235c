max-attempts: 6
