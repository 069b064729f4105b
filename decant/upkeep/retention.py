"""The archive keeps an event for a time from its import. What passed the gate outlives it, with its quote."""

from datetime import datetime, timedelta

import polars as pl

from decant.ids import digest
from decant.store.columns import TIME
from decant.store.decisions import EVENT, IS_UNIQUE_ID
from decant.store.draft import Draft
from decant.store.snapshot import key_in
from decant.store.tables import CANDIDATES, EVIDENCE, IMPORTS, QUOTES

# A revoked candidate is kept too, so that `why` can explain it and the revocation can be undone.
PASSED = (pl.col("verdict") != "archive") | ((pl.col("rule") == "revoked") & (pl.col("text") != ""))
SPAN = pl.col("content").str.slice(pl.col("span_start"), pl.col("span_end") - pl.col("span_start"))


def record_imports(draft: Draft, events: pl.DataFrame, now: datetime) -> None:
    """Starts the clock of each event that is new to the archive."""
    new = events.lazy().select("tenant", *EVENT).join(draft.scan(IMPORTS), EVENT, "anti").collect()
    if new.height:
        batch = digest(now, draft.manifest.version)
        stamps = {"batch": pl.lit(batch), "imported_at": pl.lit(now).cast(TIME), "expired": pl.lit(False)}
        draft.replace(IMPORTS, {batch}, new.with_columns(**stamps))


def without_expired(draft: Draft, arriving: pl.DataFrame) -> pl.DataFrame:
    """A file that still grows is read again each night, which must not bring its old events back."""
    expired = draft.scan(IMPORTS).filter("expired")
    anywhere = expired.filter(IS_UNIQUE_ID).select("tenant", "event_id", portable=True)
    return (
        arriving.lazy()
        .join(expired, EVENT, "anti", maintain_order="left")
        .join(anywhere, ["tenant", "event_id", "portable"], "anti", maintain_order="left")
        .collect()
    )


def thinned(draft: Draft, conversations: set[str]) -> set[str]:
    """Those of these conversations that have lost events to retention."""
    expired = draft.scan(IMPORTS).filter("expired", key_in(EVIDENCE, conversations))
    return set(expired.select("conversation").unique().collect().to_series())


def _quotes(candidates: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """A tool's result is quoted by the fields that were kept of it, and a runbook's step by its tool."""
    cited = candidates.filter(PASSED).select(
        "conversation", "candidate_id", "kind", "text", "span_start", "span_end", event_id="evidence"
    )
    quote = (
        pl.when(pl.col("kind") == "sequence")
        .then(pl.col("tool_name").fill_null(""))
        .when(pl.col("role") == "tool")
        .then("text")
        .otherwise(SPAN)
    )
    rows = cited.explode("event_id", empty_as_null=False).join(events, EVENT)
    return rows.with_columns(quote=quote).select(QUOTES.columns)


def expire(draft: Draft, days: float, now: datetime) -> None:
    is_due = ~pl.col("expired") & (pl.col("imported_at") <= now - timedelta(days))
    due = draft.scan(IMPORTS).filter(is_due).collect()
    if due.is_empty():
        return
    conversations = set(due["conversation"])
    events = draft.read(EVIDENCE, conversations)
    quotes = _quotes(draft.read(CANDIDATES, conversations), events.join(due, EVENT, "semi"))
    draft.replace(QUOTES, conversations, pl.concat([draft.read(QUOTES, conversations), quotes]))
    draft.replace(EVIDENCE, conversations, events.join(due, EVENT, "anti", maintain_order="left"))
    draft.replace(IMPORTS, set(due["batch"]), due.with_columns(expired=True))


def surviving(draft: Draft, candidates: pl.DataFrame) -> pl.DataFrame:
    """Those whose event is still archived, and those that are quoted, less their neighbouring words."""
    conversations = set(candidates["conversation"])
    events = draft.scan(EVIDENCE).filter(key_in(EVIDENCE, conversations)).select(EVENT).collect()
    quoted = candidates.join(events, EVENT, "anti").join(
        draft.read(QUOTES, conversations), ["candidate_id", "event_id"], "semi"
    )
    # A runbook's request is part of its text: it says when to use it.
    context = pl.when(pl.col("kind") == "sequence").then("context").otherwise(pl.lit(""))
    return pl.concat([candidates.join(events, EVENT, "semi"), quoted.with_columns(context=context)])
