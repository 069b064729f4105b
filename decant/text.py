"""Keyword terms, shared by the ledger's proposals and by recall."""

import re
import threading

import Stemmer

STOP_WORDS = frozenset(
    """a about after again all also am an and any anything are as at be been before being but by can could
    d did do does doing for from get got had has have he her here him his how i if in into is it its just
    know ll m me my need now of on or our out please re really s she should so some t than that the their
    them then there these they this those to too up us use used user using ve very was we were what when
    where which while who whom why will with would you your""".split()  # noqa: SIM905
)
_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_local = threading.local()  # a stemmer must not be shared between threads


def name_words(name: str) -> list[str]:
    """The words of an identifier in any case style."""
    return _WORD.findall(_HUMP.sub(" ", name).lower())


def terms(text: str) -> list[str]:
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english")
    return _local.stemmer.stemWords([word for word in _WORD.findall(text.lower()) if word not in STOP_WORDS])


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
