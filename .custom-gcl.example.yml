# Save this as .custom-gcl.yml and run "golangci-lint custom". It writes
# ./custom-gcl, which is golangci-lint with resilvet in it.
version: v2.16.0

plugins:
  - module: github.com/resilvet/resilvet
    import: github.com/resilvet/resilvet/plugin
    version: v0.1.0
    # To build from a clone, give its folder in place of the version:
    # path: ../resilvet
