"""What differs between two memories, for whoever must decide on the change."""

from datetime import datetime

import polars as pl

from decant.review.items import Row, audience, current
from decant.store.snapshot import Snapshot

CHANGES = ("admit", "hold", "drop", "verify", "weaken")
_SERVED = ("usable", "lapsed", "doubted")


def _change(before: str | None, after: str | None) -> str:
    if before == after:
        return "weaken"
    if after in (None, "retired"):
        return "drop"
    if after == "held":
        return "hold"
    return "verify" if before in _SERVED and after != "usable" else "admit"


def _live(store: Snapshot, now: datetime) -> pl.DataFrame:
    """Matched by wording, since an item takes a new id when it loses its first statement."""
    return (
        current(store, now)
        .sort(pl.col("state") != "retired", "valid_from", "item_id")
        .select(
            "scope",
            "project",
            "text",
            "tenant",
            "item_id",
            "state",
            "rule",
            cited=pl.col("evidence").list.len(),
        )
        .unique(["scope", "project", "text"], keep="last")
        .collect()
    )


def effect(before: Snapshot, after: Snapshot, now: datetime) -> list[Row]:
    """Each item that is admitted, held, dropped, moved under verify, or kept with less evidence."""
    both = _live(before, now).join(
        _live(after, now),
        ["scope", "project", "text", "tenant"],
        "full",
        suffix="_now",
        coalesce=True,
        nulls_equal=True,
    )
    was, will_be = (pl.col(name).replace("retired", None) for name in ("state", "state_now"))
    is_weaker = will_be.is_not_null() & (pl.col("cited_now") < pl.col("cited"))
    differing = both.filter(was.ne_missing(will_be) | is_weaker)
    rows = [
        {
            "change": _change(row["state"], row["state_now"]),
            "item_id": row["item_id_now"] or row["item_id"],
            "text": row["text"],
            "tenant": row["tenant"],
            "seen_by": audience(row["scope"]),
            "before": row["state"],
            "after": row["state_now"],
            "rule": row["rule_now"],
        }
        for row in differing.iter_rows(named=True)
    ]
    return sorted(rows, key=lambda row: (CHANGES.index(row["change"]), row["seen_by"], row["text"]))
