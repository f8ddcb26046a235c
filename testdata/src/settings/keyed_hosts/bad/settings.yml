strict-keys: true
