# Every target installs what it needs. Rust, Node and make must be there already.

PORT ?= 8062

WASM_PACK_VERSION := 0.14.0
# The command-line tool has to match the library.
WASM_BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
# Outside the checkout, so that a second clone or an npm install from git builds them no more.
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/ionah
WASM_PACK := $(TOOLS)/wasm-pack-$(WASM_PACK_VERSION)/bin
WASM_BINDGEN := $(TOOLS)/wasm-bindgen-cli-$(WASM_BINDGEN_VERSION)/bin
# A tool of the right version on the PATH saves minutes of compiling.
unless-on-path = $(if $(filter $(2),$(shell $(1) --version 2>/dev/null)),,$(3)/$(1))
MISSING_TOOLS := $(call unless-on-path,wasm-pack,$(WASM_PACK_VERSION),$(WASM_PACK)) \
	$(call unless-on-path,wasm-bindgen,$(WASM_BINDGEN_VERSION),$(WASM_BINDGEN))
# GNU Make 4.3 does not search an exported PATH.
WITH_TOOLS := env PATH="$(WASM_PACK):$(WASM_BINDGEN):$(CURDIR)/node_modules/.bin:$$PATH"

# Cargo counts its own jobs, and would warn of make's.
export CARGO_MAKEFLAGS :=
CARGO_HOME ?= $(HOME)/.cargo
PACKAGES := node_modules/.package-lock.json
# QUICK=1 builds in seconds and ships nothing: the wasm is large and slow.
PROFILE := $(if $(QUICK),dev,release)
# Calls compress better than inlined code, plain loops than strength-reduced ones, and
# addresses below 1 MB are a byte shorter.
SMALL := $(if $(QUICK),, -Cllvm-args=-inline-threshold=0 -Cllvm-args=-inline-max-stacksize=256 \
	-Cllvm-args=-disable-lsr -Clink-arg=-zstack-size=524288)
# The sources import these two. The build swaps in the third for pages.
IMPORTED_WASM := www/wasm/tower/$(PROFILE) www/wasm/extras/$(PROFILE)
WASM := $(IMPORTED_WASM) www/wasm/whole/$(PROFILE)

# Runs a TypeScript tool, which Node 20 cannot do by itself.
run-tool = $(WITH_TOOLS) esbuild www/tools/$(1).ts --bundle --platform=node --format=esm \
	--packages=external --log-level=warning | $(WITH_TOOLS) node --input-type=module - $(2)
# The set-up imports www/tools, whose imports name no file extension.
VITEST := $(WITH_TOOLS) VITE_CONFIG_NATIVE_IGNORE_WARNING=true vitest run
need = command -v $(1) >/dev/null || { echo "$(1) is missing: $(2)" >&2; exit 1; }

.PHONY: run build site test lint format test-rust test-unit test-chromium test-package test-browsers
.PHONY: release test-soak lint-php test-wordpress
.PHONY: bench soak fuzz atlas pictures chromium prerequisites wasm-target
.DELETE_ON_ERROR:

run: build
	@$(call run-tool,serve,$(PORT))

build: $(WASM) $(PACKAGES)
	@$(call run-tool,build)

# .nojekyll has GitHub Pages serve the files as they are.
site: build
	@rm -rf site && cp -R dist site && find site -name '*.d.ts' -delete && touch site/.nojekyll
	@echo "The site is in site/. docs/lesson.md says how to publish it."

release: site
	@rm -rf release && mkdir release && cp dist/ionah-wordpress.zip release
	@$(call run-tool,zip-site,release/ionah-site.zip)
	@npm pack --silent --ignore-scripts --pack-destination release

# Linking a wasm keeps one core busy, so the checks that need no browser run beside it.
test:
	@$(MAKE) --jobs=2 --output-sync --no-print-directory build test-rust chromium lint test-unit
	@$(MAKE) --no-print-directory --assume-old=build test-chromium

# With --release, clippy finds the macros that the wasm build has compiled.
lint: $(IMPORTED_WASM) $(PACKAGES)
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --release --workspace --target wasm32-unknown-unknown --all-features -- -D warnings
	@$(WITH_TOOLS) biome ci --error-on-warnings --colors=off
	@$(WITH_TOOLS) tsc

lint-php:
	@sh tests/wordpress/install.sh php-codesniffer
	phpcs --standard=PSR12 --extensions=php www/src/pages/wordpress tests/wordpress

format: $(PACKAGES)
	cargo fmt --all
	@$(WITH_TOOLS) biome check --write

test-rust: | prerequisites
	cargo test --locked

test-unit: $(IMPORTED_WASM) $(PACKAGES)
	@$(VITEST) $(ONLY)

test-chromium: build chromium
	@$(WITH_TOOLS) playwright test --config tests/support --project=chromium $(ONLY)

test-soak: build chromium
	@$(WITH_TOOLS) playwright test --config tests/support --project=soak $(ONLY)

test-package: build chromium
	@$(WITH_TOOLS) playwright test --config tests/support --project=package

test-browsers: build
	@sh tests/engines/install.sh "$(TOOLS)"
	@env PATH="$(TOOLS)/geckodriver/bin:$$PATH" xvfb-run -a node --test --test-reporter=spec \
		--test-concurrency=1 tests/engines/*.test.js

test-wordpress: build chromium
	@sh tests/wordpress/install.sh wordpress wordpress-l10n wordpress-theme-twentytwentythree \
		mariadb-server-core php-cli php-mysql php-xml
	@$(WITH_TOOLS) playwright test --config tests/support --project=wordpress

# BESIDE=<commit> also builds and measures that release.
EARLIER := $(if $(BESIDE),target/releases/$(BESIDE)/dist/)
bench: build chromium $(EARLIER)
	@BESIDE=$(EARLIER) node tests/bench/run.js $(ONLY)
	@cargo bench --locked --quiet --bench hint

target/releases/%/dist/:
	@mkdir -p target/releases/$* && git archive $* | tar -x -C target/releases/$*
	@$(MAKE) -C target/releases/$* build

soak: build chromium
	@$(WITH_TOOLS) SOAK=1 playwright test --config tests/support --reporter=list soak/ package

FUZZ_CASES ?= 200000
fuzz: build chromium
	@seed=$$(date +%s); echo "Seed $$seed"; \
		PROPTEST_CASES=$(FUZZ_CASES) PROPTEST_RNG_SEED=$$seed cargo test --locked --lib -- notation fuzz && \
		export FUZZ_SEED=$$seed FUZZ_CASES=$$(($(FUZZ_CASES) / 20)) && \
		$(VITEST) fuzz && \
		$(WITH_TOOLS) playwright test --config tests/support --project=chromium fuzz

# Proves every three-post law, and writes the table that the lab ships.
atlas: | prerequisites
	WRITE_ATLAS=1 cargo test --locked --lib the_shipped_atlas

pictures: build chromium
	@node tests/support/pictures.js

chromium: $(PACKAGES)
	@$(WITH_TOOLS) sh tests/support/install-chromium.sh

# In no-install mode wasm-pack downloads nothing.
# The remapping keeps this machine's paths out of the panic messages.
$(WASM): www/wasm/%/$(PROFILE): Cargo.toml Cargo.lock $(shell find src wasm -type f) www/tools/shrink.ts \
		$(PACKAGES) | wasm-target $(MISSING_TOOLS)
	@rm -rf $(@D)
	@$(WITH_TOOLS) RUSTFLAGS="--remap-path-prefix=$(CARGO_HOME)/registry/src=$(SMALL)" \
		wasm-pack --quiet build --mode no-install --target web --no-pack --$(PROFILE) \
		--out-dir ../$(@D) --out-name ionah wasm -- --locked --features $*
	@$(if $(QUICK),,$(call run-tool,shrink,$(@D)))
	@touch $@

# Each of them writes the same file in target/.
www/wasm/extras/$(PROFILE): | www/wasm/tower/$(PROFILE)
www/wasm/whole/$(PROFILE): | www/wasm/extras/$(PROFILE)

# Scripts are off because `prepare` is this build.
$(PACKAGES): package-lock.json | prerequisites
	npm ci --ignore-scripts --include=dev

$(WASM_PACK)/wasm-pack: | prerequisites
	cargo install --locked --debug --root "$(dir $(WASM_PACK))" wasm-pack@$(WASM_PACK_VERSION)

$(WASM_BINDGEN)/wasm-bindgen: | prerequisites
	cargo install --locked --debug --root "$(dir $(WASM_BINDGEN))" wasm-bindgen-cli@$(WASM_BINDGEN_VERSION)

wasm-target: | prerequisites
	@test -d "$$(rustc --print target-libdir --target wasm32-unknown-unknown)" || { \
		$(call need,rustup,get it from https://rustup.rs or add Rust's wasm32-unknown-unknown target yourself); \
		rustup target add wasm32-unknown-unknown; }

prerequisites:
	@$(call need,cargo,install a current Rust from https://rustup.rs)
	@$(call need,npm,install Node 20 or later from https://nodejs.org)
