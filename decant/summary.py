"""Counts over a publish, for the people who run it."""

from datetime import datetime
from typing import Any

import polars as pl

from decant.store import tables
from decant.store.columns import COLUMNS
from decant.store.snapshot import Snapshot


def intake_counts(store: Snapshot, since: datetime) -> dict[str, Any]:
    """What the runs from this time on read, by format and author, and the files that they skipped."""
    files = store.scan(tables.RAW_LOGS).filter(pl.col("read_at") >= since).collect()
    authors = {role: pl.col(f"{role}_events").sum() for role in COLUMNS["role"].values}
    read = files.drop_nulls("format").group_by("format").agg(files=pl.len(), **authors)
    unowned = store.scan(tables.EVIDENCE).filter(pl.col("role") == "user", pl.col("user_id").is_null())
    return {
        "read": read.sort("format").to_dicts(),
        "skipped": files.select("path", reason="skipped").drop_nulls().sort("path").to_dicts(),
        "anonymous_messages": unowned.select(pl.len()).collect().item(),
    }


def memory_counts(store: Snapshot, now: datetime) -> dict[str, Any]:
    lapsed = (pl.col("expires_at") <= now).fill_null(False)
    standing = pl.when((pl.col("standing") == "active") & lapsed).then(pl.lit("lapsed")).otherwise("standing")
    latest = pl.concat(store.scan(table) for table in tables.ITEM_TABLES).filter(pl.col("valid_to").is_null())
    items: dict[str, dict[str, int]] = {}
    for name, state, count in (
        latest.group_by("memory_class", standing).len().sort(pl.all()).collect().iter_rows()
    ):
        items.setdefault(name, {})[state] = count
    held = latest.filter(pl.col("standing") == "held").group_by("rule").len().sort("rule")
    return {
        "version": store.manifest.version,
        "files": store.scan(tables.RAW_LOGS).select(pl.col("format").count()).collect().item(),
        "events": store.rows(tables.EVIDENCE),
        "set_aside": store.scan(tables.SET_ASIDE)
        .group_by("path", "reason")
        .agg(rows=pl.len(), first_row=pl.col("row").min())
        .sort(pl.all())
        .collect()
        .to_dicts(),
        "items": items,
        "held": dict(held.collect().iter_rows()),
        "conflicts": store.rows(tables.CONFLICTS),
    }


def tool_typing(store: Snapshot, tenant: str | None) -> pl.DataFrame:
    """One row for each way in which a tool was typed. A shell has one for each sort of command."""
    calls = store.scan(tables.CANDIDATES).filter(pl.col("tool_kind").is_not_null())
    return (
        (calls if tenant is None else calls.filter(pl.col("tenant") == tenant))
        .group_by(tool="tool_name", kind="tool_kind", because="tool_reason")
        .agg(
            calls=pl.len(),
            remembered=pl.col("kind").is_in(["reading", "write"]).sum(),
            failed=(pl.col("kind") == "failure").sum(),
        )
        .sort("tool", "kind", "because")
        .collect()
    )
