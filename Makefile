SHELL := bash
.DEFAULT_GOAL := help
.NOTPARALLEL:

# One set of flags for every build, test and check, so that they share a cache. hack/lib.sh has the same.
export CGO_ENABLED := 0
export GOFLAGS := $(filter-out -trimpath,$(GOFLAGS)) -trimpath

VERSION ?= $(shell git describe --tags --match 'v*' 2>/dev/null || echo v0.0.0-dev)
COMMIT := $(shell git rev-parse --short HEAD 2>/dev/null)
STAMP := github.com/millrace-dev/millrace/pkg/internal/base/version
export LDFLAGS := -s -w -X $(STAMP).release=$(VERSION) -X $(STAMP).commit=$(COMMIT)

# The image to push, and to deploy on your own cluster. Without it, deploy uses the local cluster.
IMAGE ?=
ARCH ?= $(shell go env GOARCH)
export ARCH

.PHONY: help
help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

.PHONY: local
local: ## Run an example in one process, with no cluster, and show events arriving (only Go)
	@hack/local

.PHONY: demo
demo: cluster-up ## Start a local cluster, deploy, and show events arriving (Linux, root)
	@hack/deploy
	@hack/demo

.PHONY: demo-pipeline
demo-pipeline: cluster-up ## Run examples/pipeline there, with RabbitMQ and a stand-in for VPC Lattice
	@hack/deploy
	@hack/demo-pipeline

.PHONY: build
build: ## Build _output/bin/millrace and millrace-runtime
	go build -ldflags '$(LDFLAGS)' -o _output/bin/ ./cmd/...

.PHONY: test
test: ## Run the unit and in-process tests (only Go)
	go test ./...

.PHONY: race
race: ## Run them under the race detector (Go and a C compiler)
	CGO_ENABLED=1 go test -race ./...

.PHONY: verify
verify: ## Check formatting, vet, lint, generated code and vendor
	@hack/verify
	@hack/lint-go

.PHONY: generate
generate: ## Regenerate deep copies, clients and CRDs
	@hack/generate

.PHONY: image
image: ## Build the OCI image _output/millrace.tar, without Docker
	@hack/image millrace $(IMAGE)

.PHONY: image-push
image-push: ## Build the image and push it as IMAGE=...
	@hack/image --push millrace $(IMAGE)

.PHONY: dist
dist: ## Build a release in _output/dist: the command's archives, the image and install.yaml; IMAGE=... names the image
	@hack/dist $(VERSION) $(IMAGE)

.PHONY: deploy
deploy: ## Deploy on the local cluster, or IMAGE=... on kubectl's current one
	@hack/deploy $(IMAGE)

.PHONY: cluster-up
cluster-up: ## Start the local cluster (Linux, root)
	@hack/cluster up

.PHONY: cluster-down
cluster-down: ## Stop the local cluster and remove its state
	@hack/cluster down

# The test files that need an installed broker and no cluster. Their packages' other tests have run in `make test`.
BROKER_FILES = $(shell grep -rlx '//go:build e2e' pkg)
BROKER_PACKAGES = $(sort $(addprefix ./,$(dir $(BROKER_FILES))))
BROKER_TESTS = $(shell grep -ohE '^func Test\w+' $(BROKER_FILES) | cut -c6- | grep -E '$(RUN)' | paste -sd '|')

.PHONY: test-kafka
test-kafka: ## Run the tests of Kafka on a real broker, with no cluster (Go, Java and Maven); RUN=pattern picks some
	@hack/brokers kafka
	@hack/test-kafka '$(RUN)'

.PHONY: test-sdks
test-sdks: ## Send events between the official CloudEvents SDKs, with no cluster (Go, Node, Python, Java and Maven)
	@hack/sdks
	go test -tags sdks -count=1 ./test/sdks

.PHONY: e2e
e2e: cluster-up ## Run the end-to-end tests on the local cluster and real brokers; RUN=pattern picks some
	@hack/deploy
	@hack/brokers
	@$(MAKE) --no-print-directory build
	$(if $(BROKER_TESTS),go test -tags e2e -count=1 -run '^($(BROKER_TESTS))$$' $(BROKER_PACKAGES))
	hack/test-kafka '$(RUN)'
	hack/cluster exec go test -tags e2e -count=1 -parallel 4 -timeout 30m -v -run '$(RUN)' ./test/e2e

.PHONY: stress
stress: cluster-up ## Run the long tests on the local cluster: thousands of channels, minutes of faults
	@hack/deploy
	@hack/brokers
	@$(MAKE) --no-print-directory build
	go test -tags stress -count=1 -timeout 30m -v -run '^TestStress$(RUN)' ./pkg/runtime/internal/bus/kafkastress ./pkg/runtime/eventsource
	go test -tags e2e,stress -count=1 -timeout 30m -v -run '^TestStress$(RUN)' ./pkg/runtime/internal/bus
	hack/cluster exec go test -tags e2e,stress -count=1 -timeout 120m -v -run '^TestStress$(RUN)' ./test/e2e

.PHONY: bench
bench: ## Measure the data plane against its targets; SUITE=channels, durable, brokers, sources, local, replicas or exports picks some; BENCH_IMAGE=... for kubectl's current cluster
	@hack/bench $(BENCH_IMAGE) -- $(BENCH_FLAGS)
