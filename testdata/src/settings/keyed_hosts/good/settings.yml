strict-keys: true
keyed-hosts: [Pay.Example.com]
