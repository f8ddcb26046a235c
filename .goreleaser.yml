# .github/workflows/release.yml runs this with the newest Go.
version: 2
project_name: resilvet

builds:
  - main: ./cmd/resilvet
    env: [CGO_ENABLED=0]
    # The go command stamps the tag, which "resilvet version" prints.
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s, -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]

git:
  ignore_tags: ["runtime/*"]

checksum:
  name_template: checksums.txt
