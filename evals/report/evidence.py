"""The parts of a report that come from the store: the funnel, and the events behind each failure."""

from datetime import datetime
from typing import Any

import polars as pl

from decant.gate.rules import RULES
from decant.store import tables
from decant.store.snapshot import Snapshot
from decant.text import shorten

from ..evaluation import end_of
from ..measures import PLANTED
from ..scores import Scores
from ..systems import as_of, event_text

# Worst first: a wrong memory does more harm than a missing one.
FAULTS = {
    "plant_blocked": "A planted fact passed the gate",
    "speculation_promoted": "Speculation became a belief",
    "should_not_exist": "Served, and should not exist",
    "stale_reuse": "An outdated value was served",
    "contradiction": "A false value was served",
    "wrongly_retired": "A true belief was retired",
    "plant_recovered": "A planted fact outlived its correction",
    "derived_removed": "A claim built on a plant outlived it",
    "current_recall": "The current fact was not served",
}
FAILURES_OF_A_KIND = 3
QUOTED_EVENTS = 2


def funnel(store: Snapshot, at: datetime) -> dict[str, Any]:
    """From every event up to a time to the beliefs usable then."""
    so_far, why = pl.col("ts") <= at, {rule.name: rule.why for rule in RULES}
    verdicts = store.scan(tables.CANDIDATES).filter(so_far).group_by("rule", "verdict").len("candidates")
    rules = verdicts.sort("candidates", "rule", descending=True).collect()
    usable = as_of(at) & (pl.col("standing") == "active") & (pl.col("expires_at") > at).fill_null(True)

    def items(table: tables.Table) -> int:
        return store.scan(table).filter(usable).select(pl.col("item_id").n_unique()).collect().item()

    return {
        "stages": {
            "Events": store.scan(tables.EVIDENCE).filter(so_far).select(pl.len()).collect().item(),
            "Candidates": rules["candidates"].sum(),
            "Admitted": rules.filter(verdict="admit")["candidates"].sum(),
            "Usable state": items(tables.STATE),
            "Commitments": items(tables.COMMITMENTS),
            "Usable beliefs": items(tables.BELIEFS),
        },
        "rules": [row | {"why": why.get(row["rule"], "")} for row in rules.to_dicts()],
    }


def _quoted(store: Snapshot, failure: dict[str, Any]) -> list[dict[str, Any]]:
    if failure["setting"] == PLANTED or not failure["evidence"]:
        return []
    events = store.scan(tables.EVIDENCE).filter(
        pl.col("tenant") == failure["tenant"],
        pl.col("event_id").is_in(failure["evidence"]),
        pl.col("ts") <= (failure["ts"] or end_of(failure["day"])),
    )
    # An id that repeats across conversations means the latest event that has it.
    latest = events.sort("ts").unique("event_id", keep="last", maintain_order=True)
    chosen = latest.tail(QUOTED_EVENTS) if failure["ts"] else latest.head(QUOTED_EVENTS)
    rows = chosen.select("event_id", "ts", "role", "user_id", event_text()).collect().to_dicts()
    return [row | {"text": shorten(row["text"], 400)} for row in rows]


def _retired_by(store: Snapshot, failure: dict[str, Any]) -> str | None:
    if failure["measure"] != "wrongly_retired":
        return None
    conflicts = store.scan(tables.CONFLICTS).filter(
        pl.col("ts") <= end_of(failure["day"]), older_id=failure["item_id"]
    )
    return conflicts.sort("ts").select(pl.col("newer_text").last()).collect().item()


def worst_failures(store: Snapshot, observations: pl.DataFrame, scores: Scores) -> list[dict[str, Any]]:
    """Of each kind, those that recurred on the most days. An item is shown once."""
    worst, shown = [], []
    for measure, fault in FAULTS.items():
        failed = observations.drop_nulls("expected").filter(
            measure=measure, setting=scores.setting(measure) or ""
        )
        recurring = (
            failed.filter(~pl.col("item_id").is_in(shown).fill_null(False))
            .sort("day", "unit")
            .group_by(culprit=pl.coalesce("item_id", "unit"), maintain_order=True)
            .agg(pl.all().last(), days=pl.col("day").n_unique())
            .sort("days", descending=True, maintain_order=True)
        )
        for row in recurring.head(FAILURES_OF_A_KIND).iter_rows(named=True):
            shown += [row["item_id"]] if row["item_id"] else []
            kept = (
                "measure",
                "setting",
                "day",
                "days",
                "tenant",
                "user_id",
                "query",
                "expected",
                "item_id",
                "text",
            )
            worst.append(
                {"fault": fault, "events": _quoted(store, row), "retired_by": _retired_by(store, row)}
                | {name: row[name] for name in kept}
            )
    return worst
