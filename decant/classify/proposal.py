"""An event, and a candidate as classification proposes it to the gate."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from decant.ids import digest


class Outcome(StrEnum):
    """The kinds of candidate that do not come from a user's words."""

    READING = "reading"
    WRITE = "write"
    FAILURE = "failure"
    RECOVERY = "recovery"  # a call that works where it had failed
    SEQUENCE = "sequence"
    FETCHED = "fetched"
    SCRATCH = "scratch"
    UNUSABLE = "unusable"
    INFERENCE = "inference"
    REPLY = "reply"
    PROMPT = "prompt"


@dataclass(frozen=True, slots=True)
class Event:
    conversation: str
    event_id: str
    ts: datetime
    sequence: int
    tenant: str
    user_id: str | None
    project: str | None
    session_id: str
    role: str
    content: str
    tool_name: str | None
    tool_args: str | None
    status: str | None


Proposal = dict[str, Any]


def propose(
    event: Event, kind: str, source: str, span: tuple[int, int] | None = None, part: str = "", **known: Any
) -> Proposal:
    """The id binds to the span, whatever it is typed as. `part` tells apart what one tool call yields."""
    start, end = span or (0, len(event.content))
    return {
        "conversation": event.conversation,
        "candidate_id": digest(event.conversation, event.event_id, start, end, part),
        "event_id": event.event_id,
        "ts": event.ts,
        "sequence": event.sequence,
        "span_start": start,
        "span_end": end,
        "tenant": event.tenant,
        "user_id": event.user_id,
        "project": event.project,
        "session_id": event.session_id,
        "kind": str(kind),
        "source": source,
        "text": "",
        "context": "",
        "confidence": 1.0,
        "personal": True,
        "risky": False,
        "dependent": False,
        "keys": [],
        "parts": [],
        "evidence": [event.event_id],
    } | known
