# goreleaser release --snapshot --clean
version: 2
project_name: mcpdoctor

before:
  hooks:
    # The folder ignores itself, so that the binaries are not stamped as built from a changed tree.
    - sh -ec 'mkdir -p completions; echo "*" > completions/.gitignore'
    - sh -c 'go run ./cmd/mcpdoctor completion bash > completions/mcpdoctor.bash'
    - sh -c 'go run ./cmd/mcpdoctor completion zsh > completions/_mcpdoctor'
    - sh -c 'go run ./cmd/mcpdoctor completion fish > completions/mcpdoctor.fish'
    - sh -c 'go run ./cmd/mcpdoctor completion powershell > completions/mcpdoctor.ps1'

builds:
  - main: ./cmd/mcpdoctor
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README*, CHANGELOG.md, docs, completions/*mcpdoctor*]

checksum:
  name_template: checksums.txt

# The archives stay in dist/: the project has no place to publish them yet.
release:
  disable: true
changelog:
  disable: true
