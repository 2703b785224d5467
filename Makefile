# These need only Python 3.11 or later, and make.
PYTHON ?= python3
UV := .tools/uv/bin/uv
BIN := .venv/bin
READY := .venv/.synced
SCRIPT_TOOLS := node_modules/.package-lock.json
WITH_PROGRAMS := env PATH="$$($(BIN)/python -m tests.support.programs)"
# The sample has a bank of its own, and no broker, whatever the environment says.
SAMPLE := GRIDMILL_DATABASE_URL=sqlite:///out/sample.db GRIDMILL_BROKER_URL= $(BIN)/gridmill

.PHONY: run test quick bounds soak lowest bench lint messages programs kernels

run: kernels
	$(SAMPLE) generate numberlink --size 7x7 --count 2
	$(SAMPLE) generate slitherlink --size 7x7 --count 2
	$(SAMPLE) pack sampler --file config/book.toml -o out/book.pdf -o out/play.html
	@echo "Now open out/book.pdf, and play out/play.html. The command is $(BIN)/gridmill."

# Many tests wait for a server, a lease or a browser, so three processes keep two cores busy.
test: programs kernels
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(TESTS)

quick: kernels
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not server and not slow" $(TESTS)

# Both kinds, compiled to raise IndexError at any index outside an array.
bounds: export NUMBA_BOUNDSCHECK = 1
bounds: kernels
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/engine/bounds.py

# Eight workers under faults, for SOAK_SECONDS on each of SOAK_SEEDS. It needs Linux, and root.
SOAK_SEEDS ?= 1 2 3
SOAK_SECONDS ?= 600
soak: kernels
	$(BIN)/python -m tests.support.install --soak
	$(BIN)/pytest --quiet tests/soak/self_check.py
	$(BIN)/python -m tests.soak --seconds $(SOAK_SECONDS) $(SOAK_SEEDS)

# Tests an install at the lowest versions that pyproject.toml allows. These tests run every command,
# output format and route, and a Celery worker. TESTS names others.
LOWEST := out/lowest
LOWEST_TESTS := tests/released tests/install tests/cli tests/jobs/test_commands.py \
	tests/monitoring/test_metrics.py tests/packs/test_book.py tests/study/test_command.py
lowest: programs
	$(UV) venv --quiet --clear --python $(PYTHON) $(LOWEST)
	$(UV) pip install --quiet --python $(LOWEST) --resolution lowest-direct \
		--reinstall-package gridmill ".[audit]"
	$(UV) pip freeze --quiet --python $(LOWEST) --exclude gridmill > $(LOWEST)/versions.txt
	$(UV) pip install --quiet --python $(LOWEST) --group dev --constraints $(LOWEST)/versions.txt
	$(MAKE) --no-print-directory kernels BIN=$(LOWEST)/bin
	$(LOWEST)/bin/pytest --numprocesses 2 --dist worksteal -k "not locked_libraries" \
		$(or $(TESTS),$(LOWEST_TESTS))

# By itself, this runs the benchmarks that need no server, in under five minutes. pipeline, fleet,
# bank and dashboard run only by name, or with --full: make bench BENCH="--full generation"
bench: programs kernels
	$(BIN)/python -m bench $(BENCH)

lint: $(READY) $(SCRIPT_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(WITH_PROGRAMS) node_modules/.bin/biome check --error-on-warnings
	$(WITH_PROGRAMS) node_modules/.bin/tsc

# Collects the text that books and pages translate, and updates the catalogues to match.
messages: $(READY)
	$(BIN)/python -m tests.support.messages

# Postgres, Redis, Chromium and the other programs that tests run.
programs: $(READY) $(SCRIPT_TOOLS)
	$(BIN)/python -m tests.support.install

# Compiles the kinds side by side. With a warm cache it takes a second.
kernels: $(READY)
	@$(BIN)/python -c 'from gridmill.kinds import KINDS; print(*KINDS)' | xargs -n 1 -P 2 $(BIN)/python -c \
		'import sys; from gridmill.kinds import solver_for; solver_for(sys.argv[1])'

$(SCRIPT_TOOLS): package-lock.json | $(READY)
	$(BIN)/python -m tests.support.install node npm
	$(WITH_PROGRAMS) npm ci --silent --ignore-scripts --no-audit --no-fund

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet --disable-pip-version-check uv

$(READY): pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --python $(PYTHON)
	$(BIN)/python -m compileall -q gridmill pipeline workers db config monitoring bank cli
	touch $@
