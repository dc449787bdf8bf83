# Needs Python 3.11 or later. Everything else is installed into .tools and .venv.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := $(CURDIR)/.venv/bin
DENO := cd client && PATH="$(BIN):$$PATH" deno task --quiet
SIDE_BY_SIDE = +@$(MAKE) --no-print-directory --jobs 2 --assume-old install

# Where this is set, as in many containers, each Python that a test starts compiles its libraries again.
unexport PYTHONDONTWRITEBYTECODE

# Each takes the folder of a Python environment's programs. Tests wait much, so four workers fill two cores.
PYTEST = OPENBLAS_NUM_THREADS=1 $(1)/python -m pytest -q -n 4 --dist worksteal $(ARGS)

QUICK_TESTS := tests/rules tests/table tests/pad tests/coach tests/docs tests/service tests/api \
	--ignore tests/api/test_openapi.py -k "not postgresql"
SERVER_TESTS := tests/api tests/cli tests/faults tests/formats
SYSTEMS := x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc \
	x86_64-manylinux_2_28 aarch64-manylinux_2_28
PYTHONS := 3.11 3.12 3.13 3.14 3.15

.PHONY: run test quick test-python test-client test-lowest test-asyncio check check-python check-client
.PHONY: wheels programs install types messages format screenshots tour

run: $(UV)  ## Start the game. Pass options like this: make run ARGS="--port 9000"
	@$(UV) sync --locked --no-dev --inexact --quiet
	@$(BIN)/ohhell $(ARGS)

test: programs install  ## Everything that must pass
	$(SIDE_BY_SIDE) types .tools/compiled
	$(SIDE_BY_SIDE) test-python check-python check-client test-client wheels

test-python:
	$(call PYTEST,$(BIN))

# Or each of the workers would compile the same tests and libraries. They report any failure.
.tools/compiled:
	@$(BIN)/python -m pytest --collect-only > $@ || true

quick: install  ## For everyday work: about a minute of the tests, with no browser
	$(call PYTEST,$(BIN)) $(QUICK_TESTS)

test-lowest: programs $(UV)  ## The tests, with the oldest release of each library that pyproject.toml allows
	$(UV) venv --quiet --clear --python $(PYTHON) .tools/lowest
	$(UV) pip compile --quiet --python .tools/lowest --resolution lowest-direct pyproject.toml > .tools/lowest.txt
	$(UV) pip install --quiet --python .tools/lowest --constraints .tools/lowest.txt --editable . --group test
	$(call PYTEST,.tools/lowest/bin)

test-asyncio: programs $(UV)  ## The server's tests on asyncio's own loop, as Windows has no uvloop
	UV_PROJECT_ENVIRONMENT=.tools/asyncio $(UV) sync --quiet --locked --no-install-package uvloop
	$(call PYTEST,.tools/asyncio/bin) $(SERVER_TESTS)

check: types  ## Linters and type checkers
	$(SIDE_BY_SIDE) check-python check-client wheels

check-python:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

check-client:
	$(DENO) check

test-client:  ## The client's unit and component tests; only some, like this: make test-client ONLY=board
	$(DENO) test $(ONLY)

wheels: install  ## That no system needs a compiler to install the game, with any Python
	$(UV) export --quiet --frozen --no-emit-project --no-dev --group build --output-file .tools/pylock.toml
	@for python in $(PYTHONS); do for system in $(SYSTEMS); do \
		$(UV) pip install --quiet --offline --dry-run --no-build --python .venv --target .tools/wheels \
			--python-version $$python --python-platform $$system --requirements .tools/pylock.toml \
			|| { echo "Python $$python on $$system would need a compiler."; exit 1; }; \
	done; done

programs:
	@PYTHON=$(PYTHON) scripts/install-test-programs

install: $(UV)  ## The game and its development tools; rebuilds the client if it has changed
	$(UV) sync --locked

types: install  ## The client's types, from the API's description
	$(BIN)/python -m ohhell.web.openapi > client/openapi.json
	$(DENO) types

messages: install  ## Add new sentences to the files in languages/. Begin one like this: make messages ARGS=it
	$(BIN)/python -m scripts.messages $(ARGS)

format: install
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	cd client && $(BIN)/deno fmt

screenshots: install  ## Remake the pictures in the README
	$(BIN)/python -m scripts.screenshots

tour: install  ## Pictures of every screen in one language, in tour/: make tour ARGS=de
	$(BIN)/python -m scripts.tour $(ARGS)

$(UV):
	@echo "Installing the game. The first time takes a minute or two."
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Oh Hell needs Python 3.11 or later.')"
	@$(PYTHON) -m venv .tools
	@.tools/bin/pip install --quiet --disable-pip-version-check uv
