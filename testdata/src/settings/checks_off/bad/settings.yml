checks: [-bareclient]
