"""Finds the candidates that people's decisions are about.

A decision names an event and a span of it, never a candidate: a retrained model cuts spans differently.
"""

import polars as pl

from decant.ids import digest
from decant.store.snapshot import Snapshot
from decant.store.tables import DECISIONS, EVIDENCE, QUOTES

EVENT = ["conversation", "event_id"]
# A short id may be a counter, which names the same event elsewhere only at the same time.
IS_UNIQUE_ID = pl.col("event_id").str.len_bytes() >= 16
_RULING = ["decision_id", "action", "decided_at"]


def person(tenant: str, user: str | None) -> str | None:
    """Stands for a user where their id must not be kept."""
    return None if user is None else digest("person", tenant, user)


def with_person(rows: pl.DataFrame) -> pl.DataFrame:
    users = rows.select("tenant", "user_id").unique()
    users = users.with_columns(person=pl.Series([person(*row) for row in users.iter_rows()], dtype=pl.String))
    return rows.join(users, ["tenant", "user_id"], "left", maintain_order="left")


def known_events(store: Snapshot) -> pl.LazyFrame:
    """The archive's events, and those of which a quote outlives it."""
    names = [*EVENT, "tenant", "user_id", "ts", "role"]
    return pl.concat(store.scan(table).select(names) for table in (EVIDENCE, QUOTES))


def located(store: Snapshot) -> pl.DataFrame:
    """All decisions, each with the conversation that holds its event now, since events can move."""
    decisions = store.read(DECISIONS)
    ids = decisions["event_id"].drop_nulls()
    if ids.is_empty():
        return decisions
    events = with_person(known_events(store).filter(pl.col("event_id").is_in(ids.implode())).collect())
    moved = (
        decisions.join(events, EVENT, "anti")
        .join(events, ["tenant", "event_id"], suffix="_now")
        .filter(IS_UNIQUE_ID | (pl.col("ts") == pl.col("ts_now")))
        .filter((pl.col("role") != "user") | pl.col("person").eq_missing(pl.col("person_now")))
        .with_columns(conversation="conversation_now")
    )
    return pl.concat([decisions, moved.select(DECISIONS.columns)])


def in_force(decisions: pl.DataFrame) -> pl.DataFrame:
    return decisions.filter(pl.col("undone").is_null())


def bound(decisions: pl.DataFrame, candidates: pl.LazyFrame) -> pl.DataFrame:
    """One row for each decision and each candidate that it is about."""

    def about(subject: str, *names: str, **renamed: str) -> pl.LazyFrame:
        rows = decisions.filter(pl.col("subject") == subject, pl.col("action") != "erase")
        return rows.select(*_RULING, *names, **renamed).lazy()

    is_sequence, so_far = pl.col("kind") == "sequence", pl.col("ts") <= pl.col("decided_at")
    start, end = pl.col("span_start"), pl.col("span_end")
    # A call is one candidate, however much of its result has arrived.
    overlaps = ((start < pl.col("to")) & (pl.col("since") < end)) | pl.col("tool_name").is_not_null()
    spans = about("span", *EVENT, since="span_start", to="span_end", was="kind")
    calls = candidates.join(about("tool", "tenant", tool_name="name"), ["tenant", "tool_name"]).filter(so_far)
    steps = candidates.filter(is_sequence).select("candidate_id", "conversation", event_id="evidence")
    found = [
        candidates.join(spans, EVENT).filter(
            is_sequence == (pl.col("was") == "sequence"), overlaps | is_sequence
        ),
        candidates.join(about("event", *EVENT), EVENT),
        candidates.join(about("conversation", "conversation"), "conversation"),
        candidates.filter(source="user")
        .join(about("user", "tenant", user_id="name"), ["tenant", "user_id"])
        .filter(so_far),
        calls,
        steps.explode("event_id", empty_as_null=False).join(calls.select(*EVENT, *_RULING), EVENT),
    ]
    return (
        pl.concat(rows.select(*_RULING, "candidate_id", "conversation") for rows in found).unique().collect()
    )
