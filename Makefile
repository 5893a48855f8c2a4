PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint release benchmark

demo: .venv/installed
	$(BIN)/geograder demo demo

test: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

release: .venv/installed
	for name in $(notdir $(wildcard source/*)); do $(BIN)/geograder release $$name || exit; done

benchmark: .venv/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[benchmarks]'
	$(BIN)/python benchmarks/grading.py
	$(BIN)/python benchmarks/labs.py
	$(BIN)/python benchmarks/reductions.py

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
