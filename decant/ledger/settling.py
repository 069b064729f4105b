"""Confirmation and contradiction: what happens to held items when a new one bears on them."""

from dataclasses import replace
from datetime import timedelta

from decant.gate.screen import TRUSTED
from decant.ledger.book import Book
from decant.ledger.item import Item, cite
from decant.ledger.weighing import Bearing, weigh
from decant.models.interfaces import Relation

CONTRADICTIONS = (Relation.REPLACES, Relation.RETRACTS, Relation.UNSURE)


def confirm(book: Book, held: Item, support: Item, lifetime: timedelta) -> Item:
    """Adds support to a belief and renews it. A second independent source releases a held one."""
    earlier = [] if held.standing == "held" and held.has_lapsed(book.now) else held.voices
    voices = sorted({*earlier, *support.voices})
    changes = {"voices": voices, "evidence": cite(held.evidence, support.evidence), "confirmed_at": book.now}
    if held.expires_at:
        changes["expires_at"] = book.now + lifetime
    if support.source == "user":
        changes["authority"] = max(held.authority, support.authority)
    renewed = replace(held, **changes)
    if held.standing == "active":
        return book.put(renewed)
    if held.standing == "held" and held.risky and len(voices) < 2 and not is_vouched(support):
        return book.put(renewed)
    rule = "second_source" if held.standing == "held" and held.risky else "reconfirmed"
    released = replace(renewed, standing="active", rule=rule)
    return enter(book, released, weigh(book, released, lambda _: True))


def is_vouched(item: Item) -> bool:
    """Whether it may change what steers money, access or customer messages."""
    return item.authority >= TRUSTED or len(item.voices) > 1 or item.is_reading


def _retire(book: Book, older: Item, newer: Item, rule: str) -> None:
    if older.is_reading and book.owns(older.item_id):
        book.close(older.item_id)  # replaced state queues nothing
        return
    book.before_retirement[older.item_id] = older
    book.put(older, standing="contested", rule=rule)
    if older.standing != "held":
        book.queue_conflict(older, newer, rule)


def _in_force(book: Book, item: Item) -> bool:
    return item.standing != "held" and not item.has_lapsed(book.now)


def displace(book: Book, new: Item, bearings: list[Bearing]) -> tuple[list[str], bool]:
    """The ids of what `new` retired, and whether it left any doubt."""
    retired, doubt = [], False
    for older, relation in bearings:
        if relation not in CONTRADICTIONS or (_in_force(book, older) and older.authority > new.authority):
            continue
        if relation != Relation.UNSURE:
            _retire(book, older, new, "retracted" if relation == Relation.RETRACTS else "replaced")
            retired.append(older.item_id)
        elif _in_force(book, older) and not (older.is_reading or new.is_reading):
            book.put(older, standing="doubted", rule="unclear_conflict")
            book.queue_conflict(older, new, "unclear_conflict")
            doubt = True
    return retired, doubt


def enter(book: Book, new: Item, bearings: list[Bearing]) -> Item:
    """Puts an item in the book, and settles what it contradicts."""
    opposed = [
        older
        for older, r in bearings
        if r in (Relation.REPLACES, Relation.RETRACTS) and _in_force(book, older)
    ]
    # However it is worded, a claim that would change a risky item steers the same thing.
    changes_risky = any(older.risky and (older, Relation.REPLACES) in bearings for older in opposed)
    if new.standing == "active" and changes_risky and not is_vouched(new):
        new = replace(new, standing="held", risky=True, rule="risk_needs_second_source")
    if new.standing == "active" and any(older.authority > new.authority for older in opposed):
        new = replace(new, standing="doubted" if new.is_reading else "held", rule="outranked")
    if new.standing != "active":
        for older in opposed:
            book.queue_conflict(older, new, new.rule)
        own_and_held = [(o, r) for o, r in bearings if o.standing == "held" and o.voices == new.voices]
        return book.put(new, replaces=[*new.replaces, *displace(book, new, own_and_held)[0]])
    retired, doubt = displace(book, new, bearings)
    if doubt:
        new = replace(new, standing="doubted", rule="unclear_conflict")
    return book.put(new, replaces=[*new.replaces, *retired])
