checks: [-endlessretry]
