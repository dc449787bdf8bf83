# Needs Python 3.11 or later. Everything else is installed into .tools and .venv.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := $(CURDIR)/.venv/bin
DENO := cd client && PATH="$(BIN):$$PATH" deno task --quiet

.PHONY: run test check install types format screenshots

run: $(UV)  ## Start the game. Pass options like this: make run ARGS="--port 9000"
	@$(UV) sync --locked --no-dev --inexact --quiet
	@$(BIN)/ohhell $(ARGS)

test: check  ## Everything that must pass
	@scripts/install-test-programs
	$(DENO) test
	$(BIN)/python -c "import ohhell.bots; ohhell.bots.warm_up()"
	$(BIN)/pytest -q -n 2 --dist worksteal $(ARGS)

check: types  ## Linters and type checkers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DENO) check

install: $(UV)  ## The game and its development tools; rebuilds the client if it has changed
	$(UV) sync --locked

types: install  ## The client's types, from the API's description
	$(BIN)/python -m ohhell.web.openapi > client/openapi.json
	$(DENO) types

format: install
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	cd client && $(BIN)/deno fmt

screenshots: install  ## Remake the pictures in the README
	$(BIN)/python -m scripts.screenshots

$(UV):
	@echo "Installing the game. The first time takes a minute or two."
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Oh Hell needs Python 3.11 or later.')"
	@$(PYTHON) -m venv .tools
	@.tools/bin/pip install --quiet --disable-pip-version-check uv
