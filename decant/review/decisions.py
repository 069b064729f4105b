"""Stores a person's decision, and derives the memory that follows from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.ids import digest
from decant.logs.secrets import masked
from decant.review.effect import effect
from decant.review.items import SHORTEST_ID, Row
from decant.store.decisions import person
from decant.store.draft import Draft, open_draft, open_trial
from decant.store.snapshot import Snapshot
from decant.store.tables import DECISIONS

Edit = Callable[[Draft, datetime], str | None]  # changes a draft's inputs, and names its decision


@dataclass(frozen=True)
class Signature:
    reviewer: str
    reason: str

    def __post_init__(self) -> None:
        if not self.reviewer.strip() or not self.reason.strip():
            raise DecantError("a decision needs a reviewer's name and a reason")

    @property
    def note(self) -> str:
        return masked(pl.Series([self.reason.strip()])).item()


@dataclass(frozen=True)
class Outcome:
    decision_id: str | None
    changes: list[Row]
    is_applied: bool


def about_event(event: Row, action: str, subject: str = "span") -> Row:
    """A decision's row about a candidate's span, or about a whole event."""
    names = ("tenant", "conversation", "event_id", "ts", "kind", "span_start", "span_end", "item_id")
    known = {"action": action, "subject": subject, "person": person(event["tenant"], event["user_id"])}
    return {name: event.get(name) for name in names} | known


def record(draft: Draft, rows: Iterable[Row], signature: Signature, now: datetime) -> str:
    decision_id = digest(draft.manifest.version, now)
    signed = {"decision_id": decision_id, "decided_at": now, "note": signature.note}
    signed["reviewer"] = signature.reviewer.strip()
    frame = DECISIONS.frame(row | signed | {"binding": str(number)} for number, row in enumerate(rows))
    draft.replace(DECISIONS, {decision_id}, frame)
    return decision_id


def carry_out(
    home: Home,
    edit: Edit,
    *,
    preview: bool = False,
    policy_file: Path | None = None,
    now: datetime | None = None,
    before_publish: Callable[[Draft], None] = lambda _: None,
    after_publish: Callable[[Draft], None] = lambda _: None,
) -> Outcome:
    """Reads no logs. A preview derives the same memory outside the home, and publishes nothing."""
    from decant.consolidation import Consolidation  # late: `why` lists decisions, and needs no models

    Snapshot.published(home)
    with (open_trial if preview else open_draft)(home) as draft:
        before, now = Snapshot(home), now or datetime.now(UTC)
        run = Consolidation(draft, (), policy_file, now, reads_logs=False)
        decision_id = edit(draft, now)
        _ = run.reconciled
        changes = effect(before, draft, now)
        if not preview:
            run.require_sound()
            before_publish(draft)
            run.publish()
            after_publish(draft)
    return Outcome(None if preview else decision_id, changes, not preview)


def policy_diff(home: Home, policy_file: Path, now: datetime | None = None) -> Outcome:
    """What this policy would make of the archive."""
    return carry_out(home, lambda *_: None, preview=True, policy_file=policy_file, now=now)


def undo(
    home: Home, decision_id: str, signature: Signature, *, preview: bool = False, now: datetime | None = None
) -> Outcome:
    """Memory becomes what it would be had the decision never been made. Its record stays."""

    def edit(draft: Draft, now: datetime) -> str:
        rows = draft.read(DECISIONS).filter(pl.col("decision_id").str.starts_with(decision_id))
        if len(decision_id) < SHORTEST_ID or rows["decision_id"].n_unique() != 1:
            raise DecantError(f"{decision_id}: no such decision; `decant review log` lists them")
        if rows["undone"][0]:
            raise DecantError(f"{decision_id}: already undone by {rows['undone'][0]}")
        undone = f"{signature.reviewer.strip()} on {now:%Y-%m-%d}: {signature.note}"
        draft.replace(DECISIONS, set(rows["decision_id"]), rows.with_columns(undone=pl.lit(undone)))
        return rows["decision_id"][0]

    return carry_out(home, edit, preview=preview, now=now)


def decision_log(decisions: pl.DataFrame) -> list[Row]:
    """One entry a decision, latest first."""
    source = pl.when(pl.col("action") == "erase").then(pl.lit("a person"))
    about = pl.coalesce(source, pl.format("{} {}", "subject", "name"), "item_id")
    return (
        decisions.group_by("decision_id", "decided_at", "reviewer", "note", "undone")
        .agg(actions=pl.col("action").unique().sort(), about=about.drop_nulls().unique().sort())
        .sort("decided_at", "decision_id", descending=True)
        .to_dicts()
    )
