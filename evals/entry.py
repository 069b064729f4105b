"""What any memory holds and serves, in one shape so that all are scored alike."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Entry:
    id: str
    text: str
    evidence: tuple[str, ...]
    ts: datetime  # of the latest event that supports it


@dataclass(frozen=True)
class Holding(Entry):
    standing: str = "active"
    is_belief: bool = True


@dataclass(frozen=True)
class Served:
    items: tuple[Entry, ...] = ()
    verify: tuple[Entry, ...] = ()
    prompt: str = ""
    route: str | None = None
