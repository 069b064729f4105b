"""Requests repeat their conversation so far. Its messages get ids by which the copies are found."""

from collections.abc import Iterable, Sequence

from decant.ids import digest
from decant.logs.parts import Part

HISTORY = "#history-"


def history_id(name: str, occurrence: int) -> str:
    return f"{name}{HISTORY}{occurrence}"


def exchange(parts: Iterable[Part]) -> list[Part]:
    """From the person's first message on, without prompts and context, which vary between requests."""
    said = [part for part in parts if part.role in ("user", "assistant", "tool")]
    return said[next((n for n, part in enumerate(said) if part.role == "user"), 0) :]


def signature(part: Part) -> str:
    return digest(part.gist, part.call_id)


def opening_length(said: Sequence[Part]) -> int:
    """Up to the model's first answer. That much names a conversation that the log does not name."""
    return next((n for n, part in enumerate(said, 1) if n > 1 and part.role != "user"), len(said))
