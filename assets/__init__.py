"""Dagster assets and checks: thin calls into the library and the evals."""
