"""Builds the rows that recall searches."""

from collections.abc import Sequence
from datetime import timedelta

import polars as pl

from decant.store.columns import TEXTS
from decant.store.tables import MEMORY_INDEX
from decant.text import terms


def index_rows(items: Sequence[pl.DataFrame], embeddings: pl.DataFrame, verify_days: float) -> pl.DataFrame:
    """Contested versions are indexed too: a private one is what hides a project's belief from its user."""
    rows = pl.concat(items).join(embeddings, ["scope", "text"], "left", maintain_order="left")
    grace = pl.when(pl.col("kind") == "reading").then(timedelta(verify_days)).otherwise(timedelta(0))
    return rows.with_columns(
        served_until=pl.when(pl.col("memory_class") == "state").then(pl.col("expires_at") + grace),
        terms=pl.Series([terms(text) for text in rows["text"]], dtype=TEXTS),
        context_terms=pl.Series([terms(text) for text in rows["context"]], dtype=TEXTS),
    ).select(MEMORY_INDEX.columns)
