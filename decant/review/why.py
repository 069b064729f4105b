"""Answers "why is this remembered?" for an id, and "why was this not remembered?" for words."""

import re
from datetime import UTC, datetime

import polars as pl

from decant.errors import DecantError
from decant.review.items import Row, candidate_named, latest, shown
from decant.review.provenance import decisions_on, provenance
from decant.review.quoting import quoted
from decant.store.decisions import EVENT
from decant.store.snapshot import Snapshot
from decant.store.tables import CANDIDATES, EVIDENCE, IMPORTS, LEDGER, SET_ASIDE
from decant.text import terms
from decant.upkeep.retention import SPAN

MATCHES = 8
SHORTLIST = 300
LEAST_SHARE = 0.5  # of the words asked about


def _share(words: pl.Expr, text: str) -> pl.Expr:
    """The share of the text's terms that start a word here. The exact phrase counts once more."""
    stems = {stem.removesuffix("i") or stem for stem in terms(text)}  # "citi" is in "city" and "cities"
    held = [words.str.contains(rf"(?i)(?:\b|_){re.escape(stem)}") for stem in sorted(stems)[:40]]
    phrase = words.str.to_lowercase().str.contains(text.lower(), literal=True)
    return phrase.cast(pl.Float64) + (pl.sum_horizontal(held) / len(held) if held else 0)


def _matching(store: Snapshot, text: str, among: dict[str, str]) -> pl.DataFrame:
    """Candidates by their quoted span, or by their own text where the event has expired."""
    candidates = store.scan(CANDIDATES).filter(pl.col("kind") != "sequence", **among)
    score, enough = pl.col("score"), pl.col("score") >= LEAST_SHARE
    whole = pl.concat_str("tool_name", "tool_args", "content", separator=" ", ignore_nulls=True)
    events = (
        store.scan(EVIDENCE)
        .join(candidates, EVENT, "semi")
        .select(*EVENT, "ts", "content", whole=whole, is_call=pl.col("role") == "tool")
        .with_columns(score=_share(pl.col("whole"), text) + (pl.col("event_id") == text))
        .filter(enough)
        .top_k(SHORTLIST, by=["score", "ts"])
    )
    own = _share(pl.when("is_call").then("whole").otherwise(SPAN), text) + (pl.col("event_id") == text)
    spans = candidates.join(events.drop("ts"), EVENT).with_columns(own=own)
    # Words that run across statements name the closest of them.
    spans = spans.filter((pl.col("own") >= LEAST_SHARE) | (pl.col("own") == pl.col("own").max().over(EVENT)))
    worded = candidates.with_columns(score=_share(pl.col("text"), text)).filter(enough)
    names = [*CANDIDATES.columns, "score"]
    found = pl.concat(
        [spans.with_columns(score=(score + pl.col("own")) / 2).select(names), worded.select(names)]
    )
    return (
        found.sort(score, pl.col("source") == "user", "ts", "candidate_id", descending=True)
        .unique("candidate_id", keep="first", maintain_order=True)
        .filter(score > score.max() / 2)
        .head(MATCHES)
        .collect()
    )


def _fates(store: Snapshot, text: str, among: dict[str, str], now: datetime) -> Row:
    found = _matching(store, text, among)
    entries = store.scan(LEDGER).join(found.lazy(), "candidate_id", "semi").collect()
    item_of = dict(entries.select("candidate_id", "item_id").drop_nulls().iter_rows())
    items = {name: shown(row) for name, row in latest(store, list(item_of.values()), now).items()}
    return {
        "asked": text,
        "matches": [
            match | {"item": items.get(item_of.get(match["candidate_id"], ""))}
            for match in quoted(store, found)
        ],
        "decisions": decisions_on(store, found),
        # Where else the words may have gone.
        "set_aside": store.rows(SET_ASIDE),
        "expired": store.scan(IMPORTS).select(pl.col("expired").sum()).collect().item(),
    }


def why(
    store: Snapshot,
    asked: str,
    tenant: str | None = None,
    user: str | None = None,
    now: datetime | None = None,
) -> Row:
    """An item's provenance, or under `matches` what became of the logged words closest to these."""
    if not (asked := asked.strip()):
        raise DecantError("give an item's id, or some of the words that were said")
    if candidate_id := candidate_named(store, asked, tenant):
        return provenance(store, candidate_id, now)
    among = {name: value for name, value in (("tenant", tenant), ("user_id", user)) if value is not None}
    fates = _fates(store, asked, among, now or datetime.now(UTC))
    if not fates["matches"] and re.fullmatch("[0-9a-f]{16}", asked):
        raise DecantError(f"{asked}: no item has this id. It may have been erased")
    return fates
