telling-names: [Mint]
