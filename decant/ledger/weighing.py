"""How a new item bears on those held. The judge reads; these checks keep it from merging too much."""

import re
from collections.abc import Callable
from itertools import islice

from decant.classify.dates import without_anchors
from decant.classify.fields import wording
from decant.ledger.book import Book
from decant.ledger.item import Item
from decant.models.interfaces import Comparison, Kind, Relation
from decant.text import terms

JUDGED_NEIGHBOURS = 4
JUDGED_DISTANT_NEIGHBOURS = 2
CLOSE = 0.3
BARELY_CLOSE = 0.12  # an implied change may share nothing with what it replaces
CLOSE_TO_A_READING = 0.45
FIELDS_JUDGED = 5
SAME_SURE = 0.7
# The confidence that a contradiction needs, by how many neighbours were proposed. In a crowd of
# look-alikes most alarms are false, and each one would retire a true belief.
CONFLICT_SURE = (0.35, 0.4, 0.5, 0.6)
DISTANT_CONFLICT_SURE = 0.5  # where no neighbour is close
DOUBT_BAND = 0.05
_SPECIFIC = re.compile(
    r"[\w.:/-]*\d[\w.:/-]*\w|\d|\w*_\w*|\w+(?:[./]\w+)+|(?<=[a-z,] )[A-Z][\w-]+"
    r"|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice)\b"
)
Bearing = tuple[Item, Relation]


def adds_specifics(text: str, other: str) -> bool:
    """Whether `text` has a number, name or identifier that `other` lacks."""
    known = other.lower()
    return any(
        not re.search(rf"(?<![^\W_]){re.escape(found.lower())}(?![^\W_])", known)
        for found in _SPECIFIC.findall(text)
    )


def _wording(item: Item, other: Item) -> str:
    """A long reading is cut to the fields that the other text may be about."""
    if not item.is_reading or len(item.parts) <= FIELDS_JUDGED:
        return without_anchors(item.text)
    wanted = set(terms(other.text))
    closest = sorted(item.parts, key=lambda part: -len(wanted.intersection(terms(part))))[:FIELDS_JUDGED]
    return wording(item.title or "", [part for part in item.parts if part in closest], 300)


def _bare(text: str) -> list[str]:
    return [word.strip(".,!") for word in text.lower().split()]


def _may_meet(held: Item, new: Item) -> bool:
    if new.kind == Kind.RECIPE and held.kind != Kind.RECIPE:
        return False  # steps mention many things in passing, and settle none of them
    if held.is_reading and new.is_reading:
        # Readings of identified records are matched by their keys, not by language.
        return held.project == new.project and not (_has_id(held) or _has_id(new) or _same_call(held, new))
    if held.project is not None and new.project is not None:
        return held.project == new.project
    # A personal item meets only its owner's statements and their own tools.
    return held.user_id == new.user_id or bool(set(held.voices) & set(new.voices))


def _has_id(reading: Item) -> bool:
    return len(reading.keys) == 1 and (reading.entity or "").startswith(reading.keys[0])


def _same_call(held: Item, new: Item) -> bool:
    """One tool, asked about two different things."""
    return (held.title or "").split()[:1] == (new.title or "").split()[:1]


def _relation(found: Comparison, rank: int, needed: float) -> Relation:
    if found.relation in (Relation.SAME, Relation.COMPATIBLE):
        return found.relation if found.confidence >= SAME_SURE else Relation.COMPATIBLE
    if found.confidence >= needed:
        return found.relation
    return Relation.UNSURE if rank == 0 and found.confidence >= needed - DOUBT_BAND else Relation.COMPATIBLE


def weigh(book: Book, new: Item, among: Callable[[Item], bool]) -> list[Bearing]:
    def proposed(held: Item, closeness: float) -> bool:
        if held.is_reading or new.is_reading:
            is_close = closeness >= CLOSE_TO_A_READING and not set(terms(held.text)).isdisjoint(
                terms(new.text)
            )
        else:
            is_close = closeness >= BARELY_CLOSE
        return is_close and held.item_id != new.item_id and among(held) and _may_meet(held, new)

    nearest = ((book.items[item_id], closeness) for item_id, closeness in book.neighbours.nearest(new.text))
    found = list(islice(((held, near) for held, near in nearest if proposed(held, near)), JUDGED_NEIGHBOURS))
    close = [held for held, near in found if near >= CLOSE]
    neighbours = close or [held for held, _ in found[:JUDGED_DISTANT_NEIGHBOURS]]
    differing = [held for held in neighbours if _bare(held.text) != _bare(new.text)]
    judged = book.answers.compare([(_wording(held, new), _wording(new, held)) for held in differing])
    needed = CONFLICT_SURE[len(differing) - 1] if close else DISTANT_CONFLICT_SURE
    relations = {
        held.item_id: _relation(answer, rank, needed)
        for rank, (held, answer) in enumerate(zip(differing, judged, strict=True))
    }
    return [(held, relations.get(held.item_id, Relation.SAME)) for held in neighbours]
