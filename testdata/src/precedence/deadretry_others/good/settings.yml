checks: [all, -deadretry]
