"""Names and values as exporters write them: any case style, JSON inside strings, numbers for ids."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic_core import from_json

MAX_NESTING = 200  # the parser's own limit
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|[ -]+")
_SURROGATES = re.compile(rb"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)


@lru_cache(maxsize=8192)
def snake(name: str) -> str:
    return _HUMP.sub("_", name.strip("\ufeff \t")).lower()


def snake_keys(record: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that have a value. Of two spellings of a name, the exact one counts."""
    return {
        snake(name): value
        for name, value in record.items()
        if value is not None and (snake(name) == name or record.get(snake(name)) is None)
    }


def parse_json(data: bytes) -> Any:
    try:
        return from_json(data)
    except ValueError as error:
        if "surrogate" not in str(error) and "hex escape" not in str(error):
            raise
    # JavaScript writers cut long text in the middle of an emoji.
    return from_json(_SURROGATES.sub(lambda found: found[1] or rb"\ufffd", data))


def decoded(value: Any) -> Any:
    """The value inside a string of JSON, however often it was encoded. Any other text stays text."""
    while isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"'):
        try:
            value = parse_json(value.encode())
        except ValueError:
            break
    return value


def is_broken_json(value: Any) -> bool:
    """Tracing systems cut long values short."""
    value = decoded(value)
    return isinstance(value, str) and bool(re.match(r'\s*"?[\[{][\s\[{]*\\?"', value))


def as_record(value: Any) -> dict[str, Any]:
    """A JSON object, a Parquet struct or a Parquet map. Anything else is empty."""
    value = decoded(value)
    if isinstance(value, list) and all(isinstance(pair, dict) and "key" in pair for pair in value):
        return {pair["key"]: pair.get("value") for pair in value}
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def as_text(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict | list | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, float):  # a column of ids with gaps comes out of pandas as floats
        return None if value != value else str(int(value) if value.is_integer() else value)
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def first(record: Mapping[str, Any], *names: str) -> Any:
    """The first of these fields that is filled."""
    return next((value for name in names if (value := record.get(name)) not in (None, "")), None)


def dig(record: Mapping[str, Any], path: str) -> Any:
    """A field by its dotted path, through structs and strings of JSON."""
    if path in record or "." not in path:
        return record.get(path)
    head, _, rest = path.partition(".")
    return dig(snake_keys(as_record(record.get(head))), rest)
