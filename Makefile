# `make play` and `make test` set up all that they need in .venv.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NATIVE := $(wildcard native/*.cpp native/*.hpp tests/native/*.cpp)

# With a compiler, a failed build is an error. Without one, the plain-Python kernel is installed.
ifneq ($(shell command -v $(firstword $(CXX))),)
export LILYFLIP_REQUIRE_NATIVE := 1
endif

.PHONY: play test lint sanitize arm64 clean

play: .venv/.installed
	$(BIN)/lilyflip

test: .venv/.installed .venv/.test
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.installed .venv/.test .venv/.lint node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(NATIVE)
	npm run --silent lint

sanitize: build/address,undefined build/thread
	build/address,undefined
	build/thread

build/address,undefined build/thread: $(NATIVE)
	mkdir -p build
	$(CXX) -std=c++20 -O1 -g -march=native -pthread -Wall -Wextra -fsanitize=$(@F) -fno-sanitize-recover=all \
		-Inative tests/native/core_test.cpp native/core.cpp -o $@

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

.venv/.test .venv/.lint: .venv/.%: .venv/.created pyproject.toml
	$(PIP) 'pip>=25.1'
	$(PIP) --group $*
	@touch $@

node_modules: package.json
	npm install --silent --no-package-lock
	@touch $@
