"""Joins newly read events with the archive, to the same result in any order of arrival."""

import polars as pl

from decant.store.tables import EVIDENCE


def merge_events(archived: pl.DataFrame, arrived: pl.DataFrame) -> pl.DataFrame:
    """All events of the conversations that changed. Of two copies of an event, the fuller one counts."""
    rest = [pl.col(name) for name in EVIDENCE.columns if name not in EVIDENCE.unique]
    merged = (
        pl.concat([archived, arrived])
        .sort(pl.col("content").str.len_bytes(), *rest, nulls_last=False)
        .unique(EVIDENCE.unique, keep="last")
    )
    changed = merged.join(archived, EVIDENCE.columns, "anti", nulls_equal=True)
    return merged.join(changed, "conversation", "semi").sort("conversation", "ts", "sequence", "event_id")
