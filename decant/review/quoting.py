"""A candidate as evidence: the words that were logged, who logged them, and the gate's verdict."""

import polars as pl

from decant.ledger.reasons import REASONS
from decant.review.items import Row
from decant.store.decisions import EVENT
from decant.store.snapshot import Snapshot, key_in
from decant.store.tables import CANDIDATES, EVIDENCE, QUOTES
from decant.text import shorten

MAX_QUOTE = 1200
AROUND = 140
_SHOWN = [
    "candidate_id",
    "event_id",
    "tenant",
    "session_id",
    "user_id",
    "tool_name",
    "ts",
    "source",
    "kind",
    "confidence",
    "verdict",
    "rule",
]


def _words(row: Row) -> Row:
    content, start, end = row["content"], row["span_start"], row["span_end"]
    if content is None:
        return {"before": "", "quote": row["quote"] or "", "after": ""}
    if row["kind"] == "sequence":
        return {"before": "", "quote": row["text"], "after": ""}
    return {
        "before": shorten(content[:start][::-1], AROUND)[::-1],
        "quote": shorten(content[start:end], MAX_QUOTE),
        "after": shorten(content[end:], AROUND),
    }


def _speaker(row: Row) -> str:
    if row["tool"]:
        return f"tool {row['tool']}"
    if row["role"] == "user":
        return f"user {row['user_id']}" if row["user_id"] else "an anonymous user"
    return "the model" if row["role"] == "assistant" else "the system"


def quoted(store: Snapshot, candidates: pl.DataFrame) -> list[Row]:
    """In the order given. `is_archived` is false where only the quote has outlived the archive."""
    wanted = key_in(EVIDENCE, set(candidates["conversation"]))
    events = (
        store.scan(EVIDENCE).filter(wanted).select(*EVENT, "role", "content", "tool_args", tool="tool_name")
    )
    quotes = store.scan(QUOTES).filter(wanted).select("candidate_id", "event_id", "quote", was="role")
    rows = (
        candidates.lazy()
        .join(events, EVENT, "left", maintain_order="left")
        .join(quotes, ["candidate_id", "event_id"], "left", maintain_order="left")
        .with_columns(role=pl.coalesce("role", "was"), tool=pl.coalesce("tool", "tool_name"))
        .collect()
    )
    return [
        {name: row[name] for name in _SHOWN}
        | _words(row)
        | {
            "speaker": _speaker(row),
            "tool_args": row["tool_args"] and shorten(row["tool_args"], 300),
            "because": REASONS.get(row["rule"], ""),
            "outcome": row.get("outcome"),
            "is_archived": row["content"] is not None,
        }
        for row in rows.iter_rows(named=True)
    ]


def first_quotes(store: Snapshot, item_ids: list[str]) -> dict[str, Row]:
    """The statement that made each item."""
    origins = store.scan(CANDIDATES).filter(pl.col("candidate_id").is_in(item_ids)).collect()
    return {row["candidate_id"]: row for row in quoted(store, origins)}
