GO ?= go
GOLANGCI_LINT ?= golangci-lint
JUPYTER ?= jupyter
VERSION ?= $(shell git describe --tags --always --dirty)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

quick_study := notebooks/out/study

.PHONY: build test race signature lint tidy quick-study examples notebooks dist bench profile load scale audit fuzz faults fixtures golden

build: ## Build ./muster.
	$(GO) build -o muster ./cmd/muster

test: ## Run the tests, then those of the network and of prd again without vector code.
	$(GO) test -pgo=off ./...
	$(GO) test -tags purego ./model/internal/kernel ./model/internal/network ./model ./prd

race: ## Run the tests of concurrent code under the race detector.
	CGO_ENABLED=1 $(GO) test -race -vet=off ./internal/parallel ./internal/judge/batches ./internal/judge/journal ./internal/judge/process ./internal/judge/cluster/queue ./internal/evolve ./internal/judge/cluster
	CGO_ENABLED=1 $(GO) test -race -vet=off -run 'Workers|Concurrent|Reload|WhileItIsServed|Bounded|HeavyRequests|ClientLeaves' \
		./battle ./dataset ./internal/study ./internal/web

signature: ## Check the fight signature without vector code, and on arm64 under qemu-user.
	$(GO) test -vet=off -tags purego -run '^TestSignature$$' ./battle
	CGO_ENABLED=0 GOOS=linux GOARCH=arm64 $(GO) test -vet=off -exec qemu-aarch64 -run '^TestSignature$$' ./battle

lint: ## Type-check and lint all code, tests too.
	$(GO) vet -tags examples ./...
	$(GOLANGCI_LINT) run ./...
	cd examples/embed && $(GOLANGCI_LINT) run ./...

tidy: ## Bring both modules' go.mod and go.sum up to date.
	$(GO) mod tidy
	$(GO) -C examples/embed mod tidy

quick-study: build # A second run finds it done.
	./muster run --game emberwild --preset quick --study $(quick_study)

examples: quick-study ## Run the example commands of the README and the docs.
	$(GO) test -tags examples -count 1 -timeout 30m -v -run Examples ./internal/tools/doctest \
		-muster "$(CURDIR)/muster" -study "$(CURDIR)/$(quick_study)"

notebooks: quick-study ## Execute the notebooks, into notebooks/out.
	./muster diff --study $(quick_study) --set 'trait.Warrior.armor=+50%' --fights 100000
	./muster diff --study $(quick_study) --scan 'piece.Pyre Oracle.mana=40..100' --fights 200000
	MUSTER_STUDY=out/study $(JUPYTER) nbconvert --execute --to html --output-dir notebooks/out notebooks/*.ipynb

dist: ## Build the archives of VERSION for TARGETS, with their checksums, into dist.
	$(GO) run ./internal/tools/dist -version "$(VERSION)" $(TARGETS)

bench: ## Measure the figures in docs/figures.md, one package at a time.
	$(GO) test -pgo=cmd/muster/default.pgo -p 1 -run '^$$' -bench . -benchtime 3s ./battle ./dataset ./model ./ga ./analysis ./deck ./advisor ./prd ./pve

profile: ## Record a standard study as the profile that guides the build of cmd/muster.
	$(GO) test -trimpath -run '^$$' -bench '^BenchmarkStudy$$' -benchtime 1x -cpuprofile cmd/muster/default.pgo ./internal/study
	rm study.test

load: ## Measure the figures of the service and of trying patches, on the study whose model MUSTER_MODEL names.
	$(GO) test -run '^$$' -bench Latency -benchtime 5s ./internal/web
	$(GO) test -run '^$$' -bench Patch -benchtime 12x ./internal/web
	$(GO) test -run '^$$' -bench Memory -benchtime 1000000x -timeout 1h ./internal/web

scale: ## Measure the figures of budgets and clusters. It takes about 20 CPU-minutes.
	$(GO) test -pgo=off -p 1 -run '^$$' -bench . -benchtime 1x -timeout 2h ./internal/study ./cmd/muster

audit: ## Measure how often the verdicts are right. It takes 208 quick studies, most of a small game.
	$(GO) run ./internal/tools/audit

fuzz: ## Fuzz each parser for FUZZTIME.
	@set -e; for package in $$($(GO) list ./...); do \
		for target in $$($(GO) test -pgo=off -list '^Fuzz' $$package | grep '^Fuzz'); do \
			$(GO) test -run '^$$' -fuzz "^$$target$$" -fuzztime $(or $(FUZZTIME),20s) $$package; \
		done; \
	done

faults: ## Kill 100 runs, corrupt 1,000 files, fill the disk and fight 2,000 random games.
	MUSTER_FAULTS=1 $(GO) test -pgo=off -p 1 -v -count 1 -timeout 1h -run 'KilledRuns|NoCorruption|TroubleWithTheFolder|RandomGames' ./cmd/muster ./game ./battle

fixtures: ## Write what a new version in cmd/muster/testdata/formats lacks.
	$(GO) test -pgo=off ./cmd/muster -parallel 1 -run '^TestStored' -record

golden: ## Rewrite the scenario logs, the fight signature and the JSON Schema.
	$(GO) test ./battle ./internal/gamefile -update
