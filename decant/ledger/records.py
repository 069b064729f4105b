"""What tools report about outside records: readings become state, and writes commitments."""

from dataclasses import replace
from datetime import timedelta

from decant.classify.fields import field_name, wording
from decant.classify.proposal import Outcome
from decant.ledger.book import Book
from decant.ledger.claims import bears_out
from decant.ledger.item import Item, cite
from decant.ledger.settling import confirm, enter
from decant.ledger.weighing import weigh
from decant.models.interfaces import Relation
from decant.text import shorten

MAX_COMMITMENT = 780
EARLIER_WRITE = 130


def _supersede(book: Book, new: Item) -> Item:
    """A newer reading of a record takes over its fields. Those that only another tool read remain."""
    read = set(map(field_name, new.parts))
    for older in book.labelled(new.project, new.entity or ""):
        if not older.is_reading or older.entity != new.entity:
            continue
        if older.text == new.text:
            new = replace(new, item_id=older.item_id, evidence=cite(older.evidence, new.evidence))
            continue
        remaining = [
            part for part in older.parts if field_name(part) not in read and older.title != new.title
        ]
        if not remaining:
            book.close(older.item_id)
            new = replace(new, replaces=[*new.replaces, older.item_id])
        elif remaining != older.parts:
            book.put(older, parts=remaining, text=wording(older.title or "", remaining))
    return new


def take_reading(book: Book, new: Item, lifetime: timedelta) -> Item:
    new = _supersede(book, new)
    bearings = weigh(book, new, lambda _: True)
    entered = enter(book, new, bearings)
    for held, relation in bearings:
        if relation == Relation.SAME and not held.is_reading and bears_out(book, new, held):
            confirm(book, book.items[held.item_id], new, lifetime)
    return entered


def _outdate_readings(book: Book, write: Item) -> None:
    for key in write.keys:
        for reading in book.labelled(write.project, key):
            if not reading.is_reading or not set(write.keys).issuperset(reading.keys):
                continue
            if write.entity in (None, *reading.keys) or len(reading.keys) > 1:
                book.close(reading.item_id)
            else:  # the write names this record but changed another, as a booking does its customer
                book.put(reading, standing="doubted", rule="outdated_by_write")


def take_write(book: Book, new: Item) -> Item:
    """Writes to one outside record form one item, latest first."""
    _outdate_readings(book, new)
    book.written.update(new.keys)
    same_record = book.labelled(new.project, new.entity) if new.entity else []
    earlier = next((item for item in same_record if item.kind == Outcome.WRITE), None)
    if earlier is None:
        return book.put(new, parts=[new.text])
    before = "; ".join(shorten(part, EARLIER_WRITE) for part in earlier.parts)
    return book.put(
        earlier,
        text=shorten(f"{new.text}. Before that: {before}", MAX_COMMITMENT),
        parts=[new.text, *earlier.parts][:20],
        context=f"{new.context} {earlier.context}"[:800],
        evidence=cite(earlier.evidence, new.evidence),
        confirmed_at=book.now,
    )
