strict-keys: true
keyed-hosts: [ledger.example.com]
