PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint docs train

install: .venv/.installed

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/decant demo

test: install
	$(BIN)/pytest -q

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright

docs: install
	$(BIN)/python -m decant.pipelines.reference docs

# An environment of its own keeps torch away from FAISS, with which it clashes on macOS.
train:
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/pip install --quiet --editable ".[train]"
	.venv-train/bin/python -m decant.datasets.training
