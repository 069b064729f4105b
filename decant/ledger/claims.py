"""What users state: new beliefs, confirmations, and taking a claim back."""

from dataclasses import replace
from datetime import timedelta

from decant.ledger.book import Book
from decant.ledger.item import Item
from decant.ledger.settling import confirm, displace, enter
from decant.ledger.weighing import adds_specifics, weigh
from decant.models.interfaces import Kind, Relation
from decant.text import terms


def bears_out(book: Book, reading: Item, claim: Item) -> bool:
    """A tool supports a claim with what it measured. Reading back the agent's own write is no support."""
    own_write = bool(reading.keys) and book.written.issuperset(reading.keys)
    measured = {term for part in reading.parts for term in terms(part.partition(" = ")[2])}
    claimed = set(terms(claim.text))
    # Naming the same record is not enough to release a risky claim: the reading must cover what it says.
    covered = not claim.risky or 2 * len(claimed.intersection(terms(reading.text))) >= len(claimed)
    return covered and not own_write and not reading.has_lapsed(book.now) and not measured.isdisjoint(claimed)


def _restated(held: Item, new: Item) -> Item | None:
    """The held belief in the wording to keep, unless merging would lose something."""
    if held.is_reading or (new.kind == Kind.INSTRUCTION and held.kind != new.kind):
        return None
    if held.project is not None and new.project is None:
        return None  # a personal statement must follow its speaker to other projects
    # A second source rarely uses the same words. It must cover the first, whose wording stays.
    covers = held.standing == "held" and not adds_specifics(held.text, new.text)
    if covers or not adds_specifics(new.text, held.text):
        return held
    if held.risky or new.risky or new.authority < held.authority or adds_specifics(held.text, new.text):
        return None
    return replace(held, text=new.text)


def state_claim(book: Book, new: Item, dependent: bool, lifetime: timedelta) -> Item:
    def said_apart(held: Item) -> bool:
        """Claims made in one breath hold together, unless the later one refers back."""
        return dependent or held.confirmed_at != book.now or held.text == new.text

    bearings = weigh(book, new, said_apart)
    same = [held for held, relation in bearings if relation == Relation.SAME]
    if known := next(filter(None, (_restated(held, new) for held in same)), None):
        confirmed = confirm(book, known, new, lifetime)
        if confirmed.standing == "active" and new.standing == "active":
            still_held = [(book.items[h.item_id], r) for h, r in bearings if book.items.get(h.item_id) is h]
            displace(book, new, [(held, r) for held, r in still_held if r != Relation.UNSURE])
        return confirmed
    entered = enter(book, new, bearings)
    reading = next((held for held in same if held.is_reading and bears_out(book, held, new)), None)
    if reading and entered.standing == "held" and entered.risky:
        return confirm(book, entered, reading, lifetime)
    return entered


def take_back(book: Book, item_id: str) -> Item | None:
    """Withdraws an item that one statement made, and brings back what it had displaced."""
    item = book.items.get(item_id)
    if item is None or item.standing == "contested":
        return None
    for displaced in filter(None, map(book.items.get, item.replaces)):
        if displaced.standing == "contested" and (before := book.before_retirement.get(displaced.item_id)):
            book.put(before)
    return book.put(item, standing="contested", rule="taken_back")


def meet_project_claim(book: Book, shared: Item, lifetime: timedelta) -> None:
    """A project's new word bears on this user's own items, as their own would."""
    bearings = weigh(book, shared, lambda held: book.owns(held.item_id) and held.confirmed_at < book.now)
    if shared.standing == "active":
        displace(
            book, shared, [(held, relation) for held, relation in bearings if relation != Relation.UNSURE]
        )
        return
    for held, relation in bearings:
        if relation == Relation.SAME and shared.risky and held.is_reading and bears_out(book, held, shared):
            confirm(book, shared, held, lifetime)
            return
