version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - intrange
    - misspell
    - nilerr
    - revive
    - unconvert
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
  exclusions:
    rules:
      - path: _test\.go # Tests misspell on purpose, to get suggestions.
        linters: [misspell]
    presets:
      - std-error-handling # Closing a file that was only read, and printing to a terminal.

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/lineuplab/muster]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
