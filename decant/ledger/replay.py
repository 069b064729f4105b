"""Replays one scope's candidates in log order. The result depends on nothing but its inputs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from decant.classify.proposal import Outcome
from decant.ledger.book import Book
from decant.ledger.claims import meet_project_claim, state_claim, take_back
from decant.ledger.item import Candidate, Item
from decant.ledger.records import take_reading, take_write
from decant.ledger.reviews import Review, rerun_ruled, take_review
from decant.ledger.runbooks import take_sequence
from decant.models.interfaces import Kind


@dataclass(frozen=True)
class Change:
    """A step in a project's history. `item` is None where state was closed."""

    ts: datetime
    item_id: str
    item: Item | None


def changes(versions: Sequence[dict[str, Any]]) -> Iterator[Change]:
    starts = {(version["item_id"], version["valid_from"]) for version in versions}
    for version in versions:
        yield Change(version["valid_from"], version["item_id"], Item.from_row(version))
        if version.get("valid_to") and (version["item_id"], version["valid_to"]) not in starts:
            yield Change(version["valid_to"], version["item_id"], None)


def _follow(book: Book, change: Change, lifetime: timedelta) -> None:
    item = change.item
    if item is None:
        book.close(change.item_id)
    elif item.standing != "held" or not book.owns(item.item_id):  # a copy that a tool bore out stays
        book.borrow(item)
        if item.is_comparable and item.confirmed_at == change.ts and book.has_own_items:
            meet_project_claim(book, item, lifetime)


def _apply(book: Book, candidate: Candidate, lifetime: timedelta) -> Item | None:
    kind, target, new = candidate["kind"], candidate["target"], Item.stated_by(candidate)
    if kind == Kind.UNDO:
        return take_back(book, target)
    if target:
        book.close(target)  # the failure of a call that has now worked
    if kind == Outcome.RECOVERY:
        return None
    if kind == Outcome.READING:
        return take_reading(book, new, lifetime)
    if kind == Outcome.WRITE:
        return take_write(book, new)
    if kind == Outcome.SEQUENCE:
        if ruled := book.ruled_runbooks.get((new.project, new.entity)):
            return rerun_ruled(book, book.items[ruled], new, lifetime)
        return take_sequence(book, new, candidate["conversation"], lifetime)
    if new.is_comparable:
        return state_claim(book, new, candidate["dependent"], lifetime)
    return book.put(new)


def _entry(candidate: Candidate, item: Item | None) -> dict[str, Any]:
    if item is None:
        return candidate | {"outcome": "ignored"}
    if item.standing != "active":
        outcome = {"contested": "withdrew"}.get(item.standing, item.standing)
    elif item.item_id == candidate["candidate_id"]:
        outcome = "created"
    else:
        outcome = "extended" if item.kind == Outcome.WRITE else "confirmed"
    return candidate | {"outcome": outcome, "rule": item.rule, "item_id": item.item_id}


def replay(
    book: Book,
    candidates: Sequence[Candidate],
    project_changes: Sequence[Change],
    lifetime: timedelta,
    reviews: Sequence[Review] = (),
) -> list[dict[str, Any]]:
    """Fills the book, and returns the ledger's rows.

    At equal times reviews come first, so that a project item that was kept beside a private one does
    not displace it. Then come the project's changes.
    """
    steps = [(step.ts, step) for step in (*reviews, *project_changes)] + [(c["ts"], c) for c in candidates]
    entries, item_of = [], {}
    for ts, step in sorted(steps, key=lambda timed: timed[0]):
        book.now = ts
        if isinstance(step, Change):
            _follow(book, step, lifetime)
        elif isinstance(step, Review):
            take_review(book, step, item_of, lifetime)
        else:
            entries.append(_entry(step, _apply(book, step, lifetime)))
            item_of[step["candidate_id"]] = entries[-1].get("item_id")
    return entries
