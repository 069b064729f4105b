"""Items as people see them: the latest version, in a state and a scope that have plain names."""

import json
from datetime import datetime
from typing import Any

import polars as pl

from decant.errors import DecantError
from decant.ids import is_shared
from decant.ledger.reasons import REASONS
from decant.store.snapshot import Snapshot
from decant.store.tables import CANDIDATES, ITEM_TABLES, LEDGER

Row = dict[str, Any]
SHORTEST_ID = 6
SUGGESTED = 200
_SHOWN = """item_id text state rule tenant memory_class lane kind source basis confidence authority risky
    confirmed_at expires_at falsified_by""".split()  # noqa: SIM905


def state_at(now: datetime | pl.Expr) -> pl.Expr:
    """usable, lapsed, doubted, held or retired."""
    standing = pl.col("standing")
    is_lapsed = (standing == "active") & (pl.col("expires_at") <= now).fill_null(False)
    named = standing.replace({"active": "usable", "contested": "retired"})
    return pl.when(is_lapsed).then(pl.lit("lapsed")).otherwise(named).alias("state")


def versions(store: Snapshot) -> pl.LazyFrame:
    return pl.concat(store.scan(table) for table in ITEM_TABLES)


def current(store: Snapshot, now: datetime, tenant: str | None = None) -> pl.LazyFrame:
    rows = versions(store).filter(pl.col("valid_to").is_null()).with_columns(state_at(now))
    return rows if tenant is None else rows.filter(tenant=tenant)


def latest(store: Snapshot, item_ids: list[str], now: datetime) -> dict[str, Row]:
    """Each item's last version. A project's own goes before a user's private copy of it."""
    rows = versions(store).filter(pl.col("item_id").is_in(item_ids)).with_columns(state_at(now)).collect()
    ordered = sorted(rows.to_dicts(), key=lambda row: (is_shared(row["scope"]), row["valid_from"]))
    return {row["item_id"]: row | ({"state": "superseded"} if row["valid_to"] else {}) for row in ordered}


def audience(scope: str) -> str:
    tenant, sort, name = json.loads(scope)
    whom = f"conversation {name}" if sort == "anonymous" else f"{sort} {name}"
    return whom if tenant == "default" else f"{whom} of {tenant}"


def shown(row: Row) -> Row:
    return {name: row[name] for name in _SHOWN} | {
        "seen_by": audience(row["scope"]),
        "because": REASONS.get(row["rule"], ""),
    }


def candidate_named(store: Snapshot, given: str, tenant: str | None = None) -> str | None:
    """The full id of an item or candidate, from it or its first characters."""
    if len(given) < SHORTEST_ID:
        return None
    rows = store.scan(CANDIDATES).filter(pl.col("candidate_id").str.starts_with(given.lower()))
    found = (rows if tenant is None else rows.filter(tenant=tenant)).select("candidate_id").collect()
    if found.height > 1:
        raise DecantError(f"{given}: {found.height} ids start like this; give more of it")
    return found.item() if found.height else None


def item_of(store: Snapshot, candidate_id: str) -> str | None:
    found = store.scan(LEDGER).filter(candidate_id=candidate_id).select("item_id").collect()
    return found.item() if found.height else None


def statements(store: Snapshot, item_ids: list[str]) -> pl.DataFrame:
    """The candidates that became or confirmed these items, each with its `item_id` and `outcome`."""
    entries = store.scan(LEDGER).filter(pl.col("item_id").is_in(item_ids))
    return (
        store.scan(CANDIDATES)
        .join(entries.select("candidate_id", "item_id", "outcome"), "candidate_id")
        .sort("ts", "sequence", "span_start")
        .collect()
    )


def askers(store: Snapshot) -> dict[str, list[str]]:
    """The tenants, users and projects that memory knows, the busiest first."""
    rows = versions(store).select("tenant", "project", user="user_id").collect()
    counted = (
        names.drop_nulls().value_counts().sort("count", names.name, descending=[True, False])
        for names in rows.get_columns()
    )
    return {counts.columns[0]: counts.to_series().head(SUGGESTED).to_list() for counts in counted}
