name: release

on:
  push:
    tags: ["v*.*.*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      # resilvet reads no code newer than the Go that built it.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          check-latest: true
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: "~> v2"
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      # The runtime is a module of its own, and needs a tag of its own.
      - run: git push origin "HEAD:refs/tags/runtime/$GITHUB_REF_NAME"
