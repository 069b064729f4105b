"""What recall returns."""

from dataclasses import dataclass
from datetime import datetime
from html import escape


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


@dataclass(frozen=True)
class Recalled:
    items: list[RecalledItem]
    verify: list[RecalledItem]
    route: str
    framing: str
    as_of: datetime

    def prompt(self) -> str:
        """A block for the agent's prompt. An item is one escaped line, so it cannot close the block."""
        lines = ["<decant-memory>", f"Memory, current as of {self.as_of:%Y-%m-%d %H:%M} UTC."]
        lines += (
            [self.framing, *map(_line, self.items)]
            if self.items
            else ["Nothing usable is remembered about this."]
        )
        if self.verify:
            lines += ["Lapsed or in doubt. Check before use:", *map(_line, self.verify)]
        return "\n".join([*lines, "</decant-memory>"])


def _line(item: RecalledItem) -> str:
    text = escape(" ".join(item.text.split()), quote=False)
    kind = "instruction" if item.is_instruction else item.kind
    return f"- [{kind} from {item.source}, {item.confirmed_at:%Y-%m-%d}, id {item.id}] {text}"
