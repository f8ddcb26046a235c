# resilvet inside golangci-lint. Merge this into your .golangci.yml, and build
# the binary that holds the plugin with .custom-gcl.example.yml.
version: "2"

linters:
  enable:
    - resilvet
  settings:
    custom:
      resilvet:
        type: module
        description: Finds unsafe retries, missing timeouts and misordered resilience policies.
        original-url: github.com/resilvet/resilvet
        # The keys are those of .resilvet.yml: see docs/configuration.md. The
        # resilvet command and the editor read them from here too.
        settings:
          checks: [default]

# golangci-lint's defaults hide findings: all but one on a line, all but three
# with one text, and all but fifty of a linter.
issues:
  uniq-by-line: false
  max-same-issues: 0
  max-issues-per-linter: 0
