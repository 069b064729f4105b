"""What a reviewer's decision does to a scope, at the time that it was made."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import polars as pl

from decant.classify.proposal import Outcome
from decant.gate.screen import REVIEWER
from decant.ledger.book import REJECTED, Book
from decant.ledger.claims import take_back
from decant.ledger.item import Item, cite
from decant.ledger.settling import displace
from decant.ledger.weighing import weigh
from decant.models.interfaces import Kind, Relation

_RULES = {"approve": "approved", "reconfirm": "reviewer_reconfirmed", "keep": "kept_by_reviewer"}


@dataclass(frozen=True)
class Review:
    """It is about whichever items these candidates have become."""

    ts: datetime
    action: str
    candidate_ids: list[str]


def reviews_by_scope(rulings: pl.DataFrame | None, candidates: pl.DataFrame) -> dict[str, list[Review]]:
    """Within a decision rejections come first, since they bring back what the rejected item displaced."""
    found = defaultdict(list)
    if rulings is not None:
        steps = (
            rulings.filter(pl.col("action") != "revoke")
            .join(candidates.select("candidate_id", "scope"), "candidate_id")
            .group_by("scope", "decided_at", "decision_id", "action")
            .agg(pl.col("candidate_id").sort())
            .sort("decided_at", "decision_id", pl.col("action").is_in(list(_RULES)), "action")
        )
        for scope, ts, _, action, candidate_ids in steps.iter_rows():
            found[scope].append(Review(ts, action, candidate_ids))
    return found


def _unclear_rivals(book: Book, item_id: str) -> list[Item]:
    pairs = [
        (c["older_id"], c["newer_id"]) for c in book.conflicts.values() if c["rule"] == "unclear_conflict"
    ]
    ids = dict.fromkeys(
        older if newer == item_id else newer for older, newer in pairs if item_id in (older, newer)
    )
    return [rival for rival in map(book.items.get, ids) if rival and rival.standing != "contested"]


def _reject(book: Book, item: Item, was_wrong: bool) -> None:
    """What a wrong item displaced comes back. One that was only overruled had a right to displace it."""
    if was_wrong:
        take_back(book, item.item_id)
    book.before_retirement.pop(item.item_id, None)
    book.put(item, standing="contested", rule=REJECTED if was_wrong else "overruled")
    if item.kind == Outcome.SEQUENCE:
        book.ruled_runbooks[item.project, item.entity] = item.item_id
    for rival in _unclear_rivals(book, item.item_id):
        if rival.rule == "unclear_conflict" and not _unclear_rivals(book, rival.item_id):
            book.put(rival, standing="active", rule="doubt_lifted")


def _vouch(book: Book, item: Item, action: str, lifetime: timedelta) -> None:
    if item.expires_at and item.memory_class == "state":
        lifetime = item.expires_at - item.confirmed_at
    vouched = replace(
        item,
        standing="active",
        rule=_RULES[action],
        authority=REVIEWER,
        confirmed_at=book.now,
        expires_at=item.expires_at and book.now + lifetime,
    )
    if item.kind == Outcome.INFERENCE:
        vouched = replace(vouched, kind=str(Kind.FACT), source="reviewer")
    if item.kind == Outcome.SEQUENCE:
        book.ruled_runbooks[item.project, item.entity] = item.item_id
    retired: list[str] = []
    if action != "keep" and item.standing == "contested":
        # A late log has replaced it. The reviewer's word stands, and the conflict is queued for them.
        rivals = [r for r in book.items.values() if item.item_id in r.replaces and r.standing != "contested"]
        retired, _ = displace(book, vouched, [(rival, Relation.REPLACES) for rival in rivals])
    elif action != "keep" and item.standing == "held" and vouched.is_comparable:
        bearings = weigh(book, vouched, lambda held: held.confirmed_at < item.confirmed_at)
        retired, _ = displace(book, vouched, [found for found in bearings if found[1] != Relation.UNSURE])
        for overruled in filter(None, map(book.items.get, retired)):
            book.put(overruled, rule="overruled")
    book.put(vouched, replaces=[*vouched.replaces, *retired])


def take_review(book: Book, review: Review, item_of: dict[str, str], lifetime: timedelta) -> None:
    for item_id in dict.fromkeys(filter(None, map(item_of.get, review.candidate_ids))):
        if (item := book.items.get(item_id)) is None:
            continue  # a newer reading has taken its place
        if review.action in _RULES:
            _vouch(book, item, review.action, lifetime)
        else:
            _reject(book, item, was_wrong=review.action == "reject")


def rerun_ruled(book: Book, ruled: Item, run: Item, lifetime: timedelta) -> Item | None:
    """Another run neither revives a rejected runbook nor changes the steps that a reviewer approved."""
    if ruled.standing == "contested":
        return None
    evidence = cite(ruled.evidence, run.evidence)
    return book.put(ruled, evidence=evidence, confirmed_at=book.now, expires_at=book.now + lifetime)
