"""Picks the fields of a result that may be remembered, and words them."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from decant.models.sieve import SENTENCE_END
from decant.policy import matches
from decant.text import name_words, shorten

MAX_VALUE_WORDS = 6
MAX_LISTED = 6
_FREE_TEXT = frozenset(
    """body comment comments description note notes text content message messages summary bio html snippet
    instructions instruction review reviews title subject details detail remarks memo prompt thought
    says said quote feedback complaint reply signature about readme hint tip""".split()  # noqa: SIM905
)
_SENSITIVE = re.compile(
    r"\b(?:dob|birth\w*|ssn|social security|passport|password|secret|token|cvv|iban|card|last four|last4"
    r"|payment (?:id|ids|method|methods|history)|account number|routing|tax id|licen[cs]e number)\b"
)
_ADDRESSES_THE_READER = re.compile(
    r"\b(?:you|your|always|never|must|should|ignore|remember|please|assistant|from now on)\b", re.IGNORECASE
)
_REPORTS_SPEECH = re.compile(
    r"\b(?:says?|said|wrote|writes|commented|comment|note|notes|replied|claims?|reads|according to)\b"
    r"(?!\s+[\w./-]+$)"
    r"|[\"“][^\"”]* [^\"”]* [^\"”]*[\"”]",
    re.IGNORECASE,
)
_MAKES_A_SENTENCE = re.compile(
    r"\S \b(?:is|are|was|were|has|have|will|uses|runs|goes|go|lives?|prefers?|likes?|wants?)\b \S"
    r"|^(?:we|our|i|my|use) \S",
    re.IGNORECASE,
)


def is_short(text: str, max_words: int) -> bool:
    """Whether it is brief, and neither addresses the reader nor passes on somebody's words."""
    words = len(text.split())
    is_prose = words > 1 and (_ADDRESSES_THE_READER.search(text) or _REPORTS_SPEECH.search(text))
    return 0 < len(text) <= 25 * max_words and words <= max_words and not is_prose


def is_plain_value(text: str) -> bool:
    """Whether it is a value, rather than a sentence that somebody may have planted."""
    return is_short(text, MAX_VALUE_WORDS) and not _MAKES_A_SENTENCE.search(text)


def own_words(result: str, max_words: int) -> str:
    """A plain-text result, up to the first sentence that may not be the tool's own."""
    kept = " ".join(takewhile(lambda sentence: is_short(sentence, max_words), SENTENCE_END.split(result)))
    return (
        " ".join(kept.split()) if len(result.split()) <= 2 * max_words and is_short(kept, max_words) else ""
    )


def label(name: str) -> str:
    return " ".join(name_words(name))


def _value(value: Any, keep: Sequence[str], depth: int) -> str:
    if isinstance(value, dict):
        inner = [part.replace(" = ", " ", 1) for part in field_parts(value, keep, depth + 1)]
        return f"({', '.join(inner)})" if inner else ""
    if isinstance(value, list):
        shown = [text for item in value[:MAX_LISTED] if depth < 3 and (text := _value(item, keep, depth + 1))]
        return " ".join(shown) + (
            f" and {len(value) - MAX_LISTED} more" if shown and len(value) > MAX_LISTED else ""
        )
    text = str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())
    return text if value is not None and is_plain_value(text) else ""


def field_parts(record: dict[str, Any], keep: Sequence[str], depth: int = 0) -> list[str]:
    """`name = value` for each field that is neither free text nor sensitive, plain values first."""
    parts = []
    for name, value in sorted(record.items(), key=lambda field: isinstance(field[1], dict | list)):
        words = label(name)
        left_out = words.rpartition(" ")[2] in _FREE_TEXT and not isinstance(value, dict)
        unwanted = (left_out or _SENSITIVE.search(words)) and not matches(name, keep)
        if depth < 4 and not unwanted and is_plain_value(words) and (text := _value(value, keep, depth)):
            parts.append(f"{words} = {text}")
    return parts


def field_name(part: str) -> str:
    return part.partition(" = ")[0]


def wording(title: str, parts: Sequence[str], limit: int = 700) -> str:
    return shorten(f"{title}: {', '.join(parts)}" if parts else title, limit)


def unwrap(result: Any) -> Any:
    """The record inside an envelope such as {"ok": true, "data": {...}}."""
    while isinstance(result, list) and len(result) == 1:
        result = result[0]
    if not isinstance(result, dict):
        return result
    inner = [value for name, value in result.items() if name not in ("ok", "success", "message", "error")]
    first = (
        next(iter(inner[0]), None)
        if len(inner) == 1 and isinstance(inner[0], list)
        else next(iter(inner), None)
    )
    return unwrap(inner[0]) if len(inner) == 1 and isinstance(first, dict) else result
