tests: true
