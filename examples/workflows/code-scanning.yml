# Save as .github/workflows/resilvet.yml. It blocks new findings, and also lists
# every finding under the repository's code scanning alerts.
name: resilvet

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  resilvet:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - uses: resilvet/resilvet@v0.1.0
        with:
          sarif-file: resilvet.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('resilvet.sarif') != '' }}
        with:
          sarif_file: resilvet.sarif
          category: resilvet
