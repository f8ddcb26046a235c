# Save as .github/workflows/resilvet.yml. A pull request fails on the findings
# that it adds, and they are shown beside its code.
name: resilvet

on:
  pull_request:
  merge_group:
  push:
    branches: [main] # fills the cache that pull requests start from

permissions:
  contents: read

jobs:
  resilvet:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # to reach the merge base
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - uses: resilvet/resilvet@v0.1.0
