"""What recall returns."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

# The log readers know these tags, so a block that comes back in a log counts as content.
OPENING, CLOSING = "<decant-memory>", "</decant-memory>"
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class RecalledItem:
    id: str
    text: str
    kind: str  # belief, state or commitment
    lane: str
    source: str
    confidence: float
    expires_at: datetime | None
    evidence: tuple[str, ...]
    confirmed_at: datetime
    is_instruction: bool

    @classmethod
    def from_row(cls, row: Mapping[str, Any], **more: Any) -> Self:
        return cls(
            id=row["item_id"],
            text=row["text"],
            kind=row["memory_class"],
            lane=row["lane"],
            source=row["source"],
            confidence=row["confidence"],
            expires_at=row["expires_at"],
            evidence=tuple(row["evidence"]),
            confirmed_at=row["confirmed_at"],
            is_instruction=row["kind"] == "instruction",
            **more,
        )


@dataclass(frozen=True)
class Recalled:
    items: list[RecalledItem]
    verify: list[RecalledItem]
    route: str
    framing: str
    as_of: datetime

    def prompt(self) -> str:
        """A block for the agent's prompt."""
        lines = [f"Memory, current as of {self.as_of:%Y-%m-%d %H:%M} UTC."]
        lines += (
            [self.framing, *map(item_line, self.items)]
            if self.items
            else ["Nothing usable is remembered about this."]
        )
        if self.verify:
            lines += ["Lapsed or in doubt. Check before use:", *map(item_line, self.verify)]
        return block(lines)


def block(lines: Iterable[str]) -> str:
    return "\n".join([OPENING, *lines, CLOSING])


def one_line(text: str) -> str:
    """It can neither close a block nor open a tag, and `a && b > c` stays a command."""
    return _UNSEEN.sub("\N{REPLACEMENT CHARACTER}", " ".join(text.split())).replace("<", "&lt;")


def item_line(item: RecalledItem) -> str:
    kind = "instruction" if item.is_instruction else item.kind
    return f"- [{kind} from {item.source}, {item.confirmed_at:%Y-%m-%d}, id {item.id}] {one_line(item.text)}"
