"""Fills an attribute's wordings with its subjects and values, so that the labels follow by construction."""

import random
from collections import defaultdict
from collections.abc import Iterator

from .formats import Attribute

Pair = tuple[str, str, str]  # held, later, mark


def fill(wording: str, subject: str, value: str, old: str) -> str:
    return wording.replace("{S}", subject).replace("{V}", value).replace("{OLD}", old)


def statements(attribute: Attribute, chance: random.Random, count: int) -> Iterator[str]:
    """Wordings that stand alone, for the tagger."""
    whole = [
        text for mark in "=>-" for text in attribute.wordings[mark] if ": " not in text and "? " not in text
    ]
    for wording in chance.sample(whole, min(count, len(whole))):
        yield fill(wording, chance.choice(attribute.subjects), *chance.sample(attribute.values, 2))


def _answered(attribute: Attribute, chance: random.Random) -> Pair:
    """The held value put as a question, and confirmed or corrected."""
    subject, (value, other) = chance.choice(attribute.subjects), chance.sample(attribute.values, 2)
    held, asked = (fill(chance.choice(attribute.wordings["="]), subject, value, other) for _ in range(2))
    mark = chance.choice("=>>")
    answers = {
        "=": ("yes", "yep, still", "that's right"),
        ">": ("no, {}", "nope, it's {} these days", "{} now"),
    }
    return held, f"{asked.rstrip('.!?')}? {chance.choice(answers[mark]).format(other)}", mark


def crossed_pairs(attribute: Attribute, chance: random.Random) -> Iterator[Pair]:
    words = attribute.wordings
    plain, changes, readings = words["="], words[">"], words["t"]
    swaps = [wording for wording in changes if "{OLD}" in wording]

    def pair(held: list[str], later: list[str] | None, mark: str, how: str) -> Iterator[Pair]:
        """`how` says what the later claim has. With no wordings of its own, it repeats the held one's."""
        subject, *others = chance.sample(attribute.subjects, len(attribute.subjects))
        value, second, third = chance.sample(attribute.values, 3)
        if not held or later == []:
            return
        first = chance.choice(held)
        wording = chance.choice(later) if later else first
        if how == "other subject" and not (others and "{S}" in first and "{S}" in wording):
            return
        filling = {
            "same value": (subject, value, second),
            "new value": (subject, third, value),
            "former value": (subject, second, value),
            "two other values": (subject, third, second),
            "other subject": (next(iter(others), ""), *chance.choice([(value, second), (third, value)])),
        }[how]
        texts = fill(first, subject, value, second), fill(wording, *filling)
        if texts[0] != texts[1]:
            yield *texts, mark

    another = ">" if attribute.single else "+"
    yield from pair(plain, None, another, "new value")
    yield from pair(plain + changes, plain, another, "new value")
    yield from pair(plain, changes if attribute.single else swaps, ">", "new value")
    yield from pair(swaps, swaps, ">", chance.choice(["former value", "new value"]))
    yield from pair(plain + changes, plain + changes, "=", "same value")
    yield from pair(plain + changes, words["-"], "-", "same value")
    yield from pair(plain, None, "+", "other subject")
    yield from pair(plain + changes, plain + changes + words["-"], "+", "other subject")
    yield from pair(plain + changes, words["+"], "+", chance.choice(["same value", "new value"]))
    yield from pair(words["+"], plain + changes, "+", "new value")
    if chance.random() < 0.4:
        yield from pair(words["-"], plain, ">", "same value")
    if attribute.single:
        yield _answered(attribute, chance)
        for _ in range(4 if attribute.personal else 2):
            yield from pair(plain, plain, ">", "new value")
        yield from pair(plain, readings, *chance.choice([("=", "same value"), ("+", "other subject")]))
        yield from pair(plain, readings, ">", "new value")
        yield from pair(words["+"], readings, "+", "new value")
    else:
        yield from pair(plain, swaps, "+", "two other values")
        yield from pair(plain + swaps, words["-"], "+", "new value")
        yield from pair(plain, words["-"], "-", "same value")


def sibling_pairs(one: Attribute, other: Attribute, chance: random.Random) -> Iterator[Pair]:
    """Two attributes of the same subjects never conflict, however alike their wording."""
    subject = chance.choice(one.subjects)
    subjects = subject, chance.choice([subject, chance.choice(one.subjects)])
    held, later = (
        fill(chance.choice(side.wordings["="] + side.wordings[">"]), name, *chance.sample(side.values, 2))
        for side, name in zip((one, other), subjects, strict=True)
    )
    yield held, later, "+"


def all_crossed(attributes: list[Attribute], chance: random.Random) -> Iterator[Pair]:
    """An attribute with more subjects and wordings has more distinct pairs, and is drawn more often."""
    families = defaultdict(list)
    for attribute in attributes:
        families[*attribute.subjects].append(attribute)
    for family in families.values():
        for attribute in family:
            siblings = [other for other in family if other is not attribute and len(other.subjects) > 4]
            for _ in range(max(1, len(attribute.subjects) * len(attribute.wordings["="]) // 7 - 2)):
                yield from crossed_pairs(attribute, chance)
                for _ in range(6 if siblings else 0):
                    yield from sibling_pairs(attribute, chance.choice(siblings), chance)
