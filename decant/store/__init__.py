"""Immutable Parquet tables behind one manifest."""
