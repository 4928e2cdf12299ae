version: "2"

run:
  build-tags: [examples]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - intrange
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    lll:
      line-length: 120
      tab-width: 4
    depguard: # Imports run downward.
      rules:
        front-ends: # Only the program starts the command line, and only that the service.
          files: ["$all", "!${base-path}/cmd/**", "!${base-path}/internal/cli/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/internal/cli
            - pkg: github.com/lineuplab/muster/internal/web
        json: # Only the front ends speak JSON.
          files: ["$all", "!${base-path}/internal/cli/**", "!${base-path}/internal/web/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/internal/wire
        pages: # Findings are shown above where they are made.
          files: ["$all", "!${base-path}/internal/cli/**", "!${base-path}/internal/wire/**", "!${base-path}/internal/smalltools/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/internal/report
        showing: # What shows findings cannot make them.
          files: ["${base-path}/internal/report/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/battle
            - pkg: github.com/lineuplab/muster/ga$
            - pkg: github.com/lineuplab/muster/internal/judge
            - pkg: github.com/lineuplab/muster/internal/mining
            - pkg: github.com/lineuplab/muster/internal/study$
            - pkg: github.com/lineuplab/muster/internal/study/ask
            - pkg: github.com/lineuplab/muster/internal/study/setup
        study: # What a study is built from knows nothing of it.
          files: ["$all", "!${base-path}/internal/cli/**", "!${base-path}/internal/web/**", "!${base-path}/internal/wire/**", "!${base-path}/internal/report/**", "!${base-path}/internal/study/**", "!${base-path}/internal/tools/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/internal/study
        library: # The library fights through battle.Judge, whoever is behind that.
          files: ["${base-path}/{advisor,analysis,battle,dataset,deck,ga,game,model,prd,pve}/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/internal/judge
            - pkg: github.com/lineuplab/muster/internal/mining
            - pkg: github.com/lineuplab/muster/internal/lobby$
        below-fights: # A game, a network and a search know nothing of fights. Only the arena asks a judge.
          files: ["${base-path}/{game,ga,model,prd,deck}/**", "${base-path}/internal/{format,gamefile,mechanics}/**", "!**/lint/**", "!**/ga/arena.go", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/battle
            - pkg: github.com/lineuplab/muster/dataset
            - pkg: github.com/lineuplab/muster/analysis
            - pkg: github.com/lineuplab/muster/advisor
        below-models: # Fights and searches know nothing of networks.
          files: ["${base-path}/{battle,dataset,ga,game,pve}/**", "!$test"]
          deny:
            - pkg: github.com/lineuplab/muster/model
  exclusions:
    rules:
      - source: 'doc:"' # A struct tag cannot be broken.
        linters: [lll]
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
