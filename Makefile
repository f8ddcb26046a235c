# TAGS=integration adds the tests that need programs other than Go and git.
# .ci/run installs those programs and sets it.
TAGS ?=

MODULES := . runtime e2e
# The race detector needs a C compiler, and Go turns cgo off where there is none.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)

.PHONY: build test lint vet tidy

build:
	go build -o bin/ ./cmd/resilvet

# analysistest reads the fixtures with the proxy off, so their libraries come
# first. The packages of e2e share one resilvet, which is built before they
# start, and which Go's test cache cannot see.
test:
	go -C testdata/src mod download
	go test -tags='$(TAGS)' ./...
	go -C runtime test $(RACE) ./...
	go tool -n resilvet >/dev/null
	go -C e2e test -tags='$(TAGS)' -count=1 -timeout=30m ./...

lint:
	lint=$$(go -C e2e tool -n golangci-lint) && \
	for module in $(MODULES); do (cd $$module && "$$lint" run ./...) || exit; done

vet:
	for module in $(MODULES); do go -C $$module vet -tags=integration ./... || exit; done

tidy:
	for module in $(MODULES); do go -C $$module mod tidy || exit; done
