"""Which outside record a call is about."""

import re
from dataclasses import dataclass
from typing import Any

from decant.classify import vocabulary
from decant.text import name_words

_ID_WORDS = {
    "id",
    "identifier",
    "number",
    "key",
    "ref",
    "reference",
    "code",
    "sku",
    "confirmation",
    "sid",
    "arn",
}
_NOT_THE_RECORD = {"payment", "zip", "postal", "country", "currency", "status", "request", "exit", "phone"}
_PRESENTATION = {
    "limit",
    "page",
    "fields",
    "format",
    "verbose",
    "expand",
    "include",
    "timeout",
    "description",
}
_ID_IN_TEXT = re.compile(r"https?://\S+|#\d+|\b[A-Za-z][\w]*[-_][\w-]*\d[\w-]*|\b[A-Z]{1,4}\d{3,}\w*")


@dataclass(frozen=True)
class RecordId:
    value: str
    noun: str

    @property
    def key(self) -> str:
        """A bare number names different records in different systems, so it carries its noun."""
        value = self.value.lower().lstrip("#")
        return f"{self.noun} {value}" if value.isdigit() else value


def is_id_field(name: str) -> bool:
    words = name_words(name)
    return bool(words) and words[-1] in _ID_WORDS and not _NOT_THE_RECORD & set(words)


def scalars(record: Any) -> dict[str, str]:
    fields = record.items() if isinstance(record, dict) else ()
    fields = [(name, value) for name, value in fields if not isinstance(value, bool)]
    return {
        name: str(value) for name, value in fields if isinstance(value, str | int | float) and value != ""
    }


def subject_arguments(arguments: dict[str, Any]) -> dict[str, str]:
    return {
        name: value for name, value in scalars(arguments).items() if not _PRESENTATION & set(name_words(name))
    }


def tool_noun(words: list[str]) -> str:
    nouns = [
        word
        for word in words[1:] or words
        if word not in vocabulary.READS and word not in ("by", "for", "id")
    ]
    return nouns[-1].removesuffix("s") if nouns else ""


def ids_in(record: Any, words: list[str]) -> list[RecordId]:
    def noun(field: str) -> str:
        return " ".join(word for word in name_words(field) if word not in _ID_WORDS) or tool_noun(words)

    found = scalars(record).items()
    return [
        RecordId(value, noun(name)) for name, value in found if is_id_field(name) and len(value.split()) == 1
    ]


def _named(ids: list[RecordId], words: list[str]) -> RecordId | None:
    stems = {word.removesuffix("s") for word in words}
    return next((found for found in ids if found.noun.rpartition(" ")[2] in stems), None)


def read_id(words: list[str], arguments: dict[str, Any], result: Any) -> RecordId | None:
    asked, returned = ids_in(arguments, words), ids_in(result, words)
    return _named(asked, words) or next(reversed(asked), None) or _named(returned, words)


def written_id(words: list[str], arguments: dict[str, Any], result: Any, text: str) -> RecordId | None:
    """The record that the write made or changed: never merely the customer whom it was for."""
    asked, returned = ids_in(arguments, words), ids_in(result, words)
    given = set(scalars(arguments).values())
    new = [found for found in returned if found.value not in given]
    mentioned = [RecordId(match.rstrip(".,)"), tool_noun(words)) for match in _ID_IN_TEXT.findall(text)]
    echoed_first = [found for found in returned[:1] if found.value in given]
    choices = [
        _named(returned, words),
        _named(asked, words),
        *(new if not echoed_first else []),
        *(found for found in mentioned if found.value not in given),
        *(found for found in reversed(asked) if found.noun not in ("user", "customer", "account", "channel")),
        *new,
    ]
    return next(filter(None, choices), None)
