"""An item at one moment. A change makes a new version, so nothing is overwritten."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from decant.classify.proposal import Outcome
from decant.ids import is_shared
from decant.models.interfaces import DURABLE

MAX_CITED = 20
OWN_TOOL = "tool"
Candidate = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Item:
    item_id: str
    tenant: str
    user_id: str | None
    project: str | None
    session_id: str | None  # set where only that conversation may see it
    memory_class: str
    lane: str
    kind: str
    standing: str
    text: str
    context: str
    source: str
    basis: str
    confidence: float
    authority: int
    risky: bool
    rule: str
    evidence: list[str]
    voices: list[str]
    confirmed_at: datetime
    expires_at: datetime | None
    falsified_by: str
    replaces: list[str]
    entity: str | None
    keys: list[str]
    title: str | None
    parts: list[str]

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> "Item":
        return cls(*(row[name] for name in _FIELDS))

    @classmethod
    def stated_by(cls, candidate: Candidate) -> "Item":
        shared, user = is_shared(candidate["scope"]), candidate["user_id"]
        speakers = [] if user is None else [f"user:{user}"]  # an anonymous user is never a source
        return cls.from_row(
            candidate
            | {
                "item_id": candidate["candidate_id"],
                "project": None
                if candidate["personal"] and candidate["kind"] in DURABLE
                else candidate["project"],
                "session_id": candidate["session_id"] if candidate["kind"] == Outcome.FAILURE else None,
                "standing": "active" if candidate["verdict"] == "admit" else "held",
                "context": "" if shared else candidate["context"],
                "risky": candidate["risky"] or candidate["rule"].startswith("risk"),
                "voices": {"user": speakers, "tool": [OWN_TOOL]}.get(candidate["source"], []),
                "confirmed_at": candidate["ts"],
                "replaces": [],
            }
        )

    def row(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}

    def has_lapsed(self, at: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= at

    @property
    def is_reading(self) -> bool:
        return self.kind == Outcome.READING

    @property
    def is_comparable(self) -> bool:
        return (
            self.standing != "contested"
            and self.rule != "unsure"
            and (self.kind in DURABLE or self.is_reading)
        )


_FIELDS = [field.name for field in fields(Item)]


def cite(earlier: list[str], later: list[str]) -> list[str]:
    cited = list(dict.fromkeys(earlier + later))
    return cited if len(cited) <= MAX_CITED else cited[:1] + cited[1 - MAX_CITED :]
