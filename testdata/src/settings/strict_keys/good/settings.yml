keyed-hosts: [ledger.example.com]
