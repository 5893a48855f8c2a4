PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint browser release benchmark

demo: .venv/installed
	$(BIN)/geograder demo demo

test: lint browser
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# The pages are tested in Chromium: the system's, Debian's if we may install it, or else Playwright's own.
browser: .venv/installed
	command -v chromium >/dev/null \
	|| { test "$$(id -u)" = 0 && apt-get update -qq && apt-get install -qq --no-install-recommends chromium >/dev/null; } \
	|| $(BIN)/playwright install chromium

release: .venv/installed
	for name in $(notdir $(wildcard source/*)); do $(BIN)/geograder release $$name || exit; done

benchmark: browser
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[benchmarks]'
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python benchmarks/labs.py
	$(BIN)/python benchmarks/thresholds.py
	$(BIN)/python benchmarks/desk.py
	$(BIN)/python benchmarks/reductions.py
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/pip install --quiet geometric_kernels==1.0.1 networkx otter-grader==7.0.0 ipykernel
	PYTHONPATH=. .venv/peers/bin/python benchmarks/kernels.py
	$(BIN)/python benchmarks/otter_grader.py .venv/peers/bin/otter
	$(BIN)/python benchmarks/grading.py

# pip would compile on one core. Like pip, we pass over the few files that do not compile.
.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	$(BIN)/python -W ignore -m compileall -qq -j 0 .venv/lib || true
	touch $@
