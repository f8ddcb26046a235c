# Save as .github/workflows/golangci-lint.yml, with .custom-gcl.yml and
# .golangci.yml at the root. The action finds the first and builds the plugin in.
name: golangci-lint

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      # Leave only-new-issues off: it goes by changed lines, and so misses the
      # caller of a function that became unsafe. Use resilvet's baseline.
      - uses: golangci/golangci-lint-action@v9
        with:
          version: v2.16.0
