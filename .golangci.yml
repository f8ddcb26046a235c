version: "2"

run:
  build-tags: [integration]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - misspell
    - modernize
    - nolintlint
    - resilvet
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting
  settings:
    custom:
      resilvet:
        type: module
        description: resilvet lints itself.
    modernize:
      # Messages and usage texts are short.
      disable: [stringsbuilder]
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # A test may go on after a failed check of an error, to show all its cases.
      disable: [require-error]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/resilvet/resilvet]

issues:
  uniq-by-line: false
  max-same-issues: 0
  max-issues-per-linter: 0
