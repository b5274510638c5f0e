version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocognit
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The JSON library has this option, which staticcheck does not know.
      - linters: [staticcheck]
        text: "SA5008: .*unknown `embed` tag option"
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
