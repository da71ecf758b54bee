# `make play` and `make test` set up all that they need in .venv.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NATIVE := $(wildcard native/*.cpp native/*.hpp tests/native/*.cpp)
CUDA := $(wildcard src/lilyflip/training/gpu/*.cu*)

# With a compiler, a failed build is an error. Without one, the plain-Python kernel is installed.
ifneq ($(shell command -v $(firstword $(CXX))),)
export LILYFLIP_REQUIRE_NATIVE := 1
endif

.PHONY: play site test slow browsers signature remake types lint sanitize libcxx arm64 clean

play: .venv/.installed
	$(BIN)/lilyflip

# Needs Node.
site: build/site/service-worker.js

build/site/service-worker.js: .venv/.installed .venv/.site node_modules $(shell find src -name __pycache__ -prune -o -type f -print)
	$(BIN)/python -m lilyflip.site.building build/site

test: .venv/.installed .venv/.test
	$(BIN)/pytest -n auto --dist worksteal -m 'not slow'

slow: .venv/.installed .venv/.test .venv/.slow build/site/service-worker.js
	$(BIN)/pytest -n auto --dist worksteal -m slow

# Needs Debian's webkit2gtk-driver, firefox-esr, xvfb and xauth.
browsers: .venv/.installed .venv/.test .venv/.browsers build/site/service-worker.js
	xvfb-run --auto-servernum $(BIN)/pytest -n 2 tests/other_browsers

# Records the search's node counts, after a change that is meant to alter them.
signature: .venv/.installed
	for kernel in portable python; do \
		LILYFLIP_KERNEL=$$kernel PYTHONPATH=tests $(BIN)/python tests/engine/search/test_signature.py || exit; done

# All that depends on the weights, or on the coach's search.
remake: signature .venv/.test
	$(BIN)/python -m lilyflip.training remake

# The scripts' types are the service's, by way of the API's schema.
types: .venv/.installed node_modules
	mkdir -p build
	$(BIN)/python -c 'import json, lilyflip.server.app as app; print(json.dumps(app.create_app().openapi()))' > build/openapi.json
	npm run --silent types

lint: .venv/.installed .venv/.test .venv/.lint types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(NATIVE) $(CUDA)
	npm run --silent lint
	npm run --silent ios

sanitize: build/address,undefined build/thread
	build/address,undefined
	build/thread

build/address,undefined build/thread: $(NATIVE)
	mkdir -p build
	$(CXX) -std=c++20 -O1 -g -march=native -pthread -Wall -Wextra -fsanitize=$(@F) -fno-sanitize-recover=all \
		-Inative tests/native/core_test.cpp native/core.cpp -o $@

# Older Macs have libc++ 14 or 15, which lack parts of C++20. Needs Debian's clang-14 and clang-15.
libcxx: build/libcxx-14/.checked build/libcxx-15/.checked

build/libcxx-%/.checked: build/libcxx-%/usr build/nanobind $(NATIVE)
	clang++-$* -std=c++20 -fsyntax-only -Wall -Wextra -Werror -march=native -DLILYFLIP_MODULE=_checked -nostdinc++ \
		-isystem $</lib/llvm-$*/include/c++/v1 -isystem build/nanobind/nanobind/include \
		-isystem "$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
		native/core.cpp native/bindings.cpp
	@touch $@

# Debian cannot install two versions of libc++ side by side, so their headers are only unpacked.
build/libcxx-14/usr build/libcxx-15/usr: build/libcxx-%/usr:
	mkdir -p $(@D)
	cd $(@D) && apt-get download -qq -o APT::Sandbox::User=root libc++-$*-dev && dpkg-deb --extract libc++-$*-dev_*.deb .

build/nanobind: | .venv/.created
	$(PIP) --target $@ nanobind

# Needs Debian's g++-aarch64-linux-gnu and qemu-user.
arm64:
	mkdir -p build
	aarch64-linux-gnu-g++ -std=c++20 -O3 -static -pthread -Wall -Wextra \
		-Inative tests/native/core_test.cpp native/core.cpp -o build/arm64
	qemu-aarch64 build/arm64

clean:
	rm -rf .venv build node_modules

.venv/.created:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Lilyflip needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.installed: .venv/.created pyproject.toml CMakeLists.txt $(filter native/%,$(NATIVE))
	@echo "Installing Lilyflip. The first time takes about a minute."
	$(PIP) --editable . || { echo "To install without the compiled kernel: make CXX=none"; exit 1; }
	@touch $@

.venv/.site .venv/.test .venv/.slow .venv/.browsers .venv/.lint: .venv/.%: .venv/.created pyproject.toml
	$(PIP) 'pip>=25.1'
	$(PIP) --group $*
	@touch $@

node_modules: package.json
	npm install --silent --no-package-lock
	@touch $@
