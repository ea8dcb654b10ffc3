# Every target installs what it needs; see internal/packaging/need.sh.

# These reach install.sh as they were typed, whatever characters they hold.
override PREFIX := $(value PREFIX)
override DESTDIR := $(value DESTDIR)
export PREFIX DESTDIR

VERSION := $(shell sed -n 's/^ *Version = "\(.*\)"/\1/p' FyneApp.toml)
PACKAGING := internal/packaging
NEED := sh $(PACKAGING)/need.sh
TOOLS := .tools
LINT_VERSION := v2.15.0
FYNE_TOOL_VERSION := v1.7.4
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := $(TOOLS)/apidiff-$(APIDIFF_VERSION)/apidiff
LINT := $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint
FYNE := $(TOOLS)/fyne-$(FYNE_TOOL_VERSION)/fyne

# Under the race detector, wazero would take ten times as long to compile PDFium.
UNWATCHED := -gcflags='github.com/tetratelabs/wazero/...=-race=false'

# Without this, Go would quietly build no window on a machine with no C compiler.
export CGO_ENABLED := 1

.PHONY: build run quick test test-full lint api-snapshot bench weights screenshots \
	stage install uninstall package package-windows package-macos clean

build:
	@$(NEED) build
	go build -o bin/edgewise .

run: build
	bin/edgewise $(FILES)

# Every package's tests, but fewer of the random cases, and no corpus, race detector or real window.
quick:
	CGO_ENABLED=0 EDGEWISE_CORPUS=absent go test -short -vet=off ./...

# Go's test cache sees no file outside the project, so this must say whether the corpus is there.
test: override export EDGEWISE_CORPUS := $(shell cd "$${EDGEWISE_CORPUS:-../shared/corpus}" 2>/dev/null && pwd || echo absent)
test:
	@$(NEED) build window-tests desktop-tests
	CGO_ENABLED=0 go build -o /dev/null .
	{ go test -v -race $(UNWATCHED) -timeout 40m ./... && \
		go test -v -run MemoryLevelsOff -timeout 20m ./app/internal/shell && \
		go test -v -tags window -skip Screenshots -count 1 -timeout 20m ./app/internal/windowtest && \
		echo PASSED; } | awk -f $(PACKAGING)/testlog.awk

# Adds the exhaustive checks that make test samples.
test-full:
	@$(NEED) build
	EDGEWISE_FULL=1 go test -timeout 2h ./...

lint: $(LINT) $(APIDIFF)
	@$(NEED) build
	go vet -tags window ./...
	$(LINT) run
	@for release in .ci/api/*.export; do \
		breaks=$$($(APIDIFF) -m -incompatible $$release edgewise 2>$(TOOLS)/apidiff.log) || { cat $(TOOLS)/apidiff.log; exit 1; }; \
		[ -z "$$breaks" ] || { echo "These changes break programs written against $$release:"; echo "$$breaks"; exit 1; }; \
		echo "apidiff: compatible with $$release"; \
	done

# Run this on the commit that is released.
api-snapshot: $(APIDIFF)
	GOFLAGS=-trimpath $(APIDIFF) -m -w .ci/api/$$(git rev-parse --short HEAD).export edgewise

bench:
	@$(NEED) build window-tests
	go test -tags window -p 1 -run '^$$' -bench . -timeout 1h ./...

weights:
	CGO_ENABLED=0 go run . weights fit --self-play 200000 --seed 1 -o assets/weights/fitted.json
	CGO_ENABLED=0 go test ./engine/weights -run Plot -update

screenshots:
	@$(NEED) build window-tests
	go test -tags window -count 1 -timeout 20m -run Screenshots ./app/internal/windowtest -screenshots

stage: build
	@$(NEED) notices
	sh $(PACKAGING)/stage.sh bin/stage

install: stage
	sh bin/stage/install.sh "$$PREFIX"

uninstall:
	sh $(PACKAGING)/install.sh --uninstall "$$PREFIX"

package: stage
	@$(NEED) deb
	sh $(PACKAGING)/linux.sh bin/stage $(VERSION)

package-windows: $(FYNE)
	@$(NEED) windows notices
	sh $(PACKAGING)/bundle.sh windows $(FYNE) $(VERSION)

package-macos: $(FYNE)
	sh $(PACKAGING)/bundle.sh darwin $(FYNE) $(VERSION)

clean:
	rm -rf bin dist

$(LINT):
	@$(NEED) build
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(APIDIFF):
	@$(NEED) build
	GOBIN="$(CURDIR)/$(@D)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(FYNE):
	@$(NEED) build
	GOBIN="$(CURDIR)/$(@D)" go install fyne.io/tools/cmd/fyne@$(FYNE_TOOL_VERSION)
