version: "2"

run:
  build-tags: [examples]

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
      - path: examples/embed/ # It is kept as short as can be, and docs/tasks.md describes it.
        text: package-comments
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
