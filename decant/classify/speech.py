"""Candidates from what the user and the model said."""

import re
from collections.abc import Iterator, Sequence

from decant.classify.dates import anchor_dates
from decant.classify.proposal import Event, Outcome, Proposal, propose
from decant.models.interfaces import DURABLE, Kind, Statement, Turn
from decant.models.pasted import quoted_spans
from decant.models.sieve import SENTENCE_END
from decant.text import shorten

MAX_CLAIM = 780
FICTION_TURNS = 12  # people often leave a role-play without saying so
_REFLECTION = re.compile(
    r"\b(?:lessons? learn|root cause|best practice|going forward|note to self|takeaway|in hindsight)",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^(?:(?:and|but|oh|ah|also|plus|anyway|btw|fyi|fwiw|by the way|heads up|speaking of which)[,:]? "
    r"|(?:so|well|you know|actually|honestly|sure|okay|alright|of course), )+",
    re.IGNORECASE,
)
# A segue goes only if it names nothing and nothing later can refer back to it.
_SEGUE = re.compile(
    r"^[Ss]peaking of [a-z -]{1,40}, (?=I\b|my\b)"
    r"(?!.*\b(?:it|them|they|ones?|that|there|mine)\b)"
)
_WORDED = (*DURABLE, Kind.TRANSIENT, Kind.FOREIGN)


def _own_words(text: str) -> str:
    for start, end in reversed(quoted_spans(text)):
        text = text[:start] + text[end:]
    return text


def turns(thread: Sequence[Event]) -> list[Turn]:
    """Each user message with the talk just before it. Tool output and system text are never context."""
    found, before = [], ""
    for event in thread:
        if event.role == "user":
            found.append(Turn(before, event.content))
        if event.role in ("user", "assistant"):
            before = f"{before} {_own_words(event.content)}".strip()[-600:]
    return found


def _claim_text(event: Event, statement: Statement) -> str:
    words = event.content[statement.start : statement.end].strip()
    if statement.kind != Kind.RECIPE:
        words = re.sub(r"^(?:[-*•]|\d+[.)])\s+", "", " ".join(words.split())).rstrip(",;")
        words = _SEGUE.sub("", _LEAD_IN.sub("", words)) or words
    if statement.topic:
        words = f"{statement.topic}{'' if statement.topic.endswith('?') else ':'} {words}"
    return shorten(anchor_dates(words, event.ts.date()), MAX_CLAIM)


def _search_context(turn: Turn, statement: Statement, others: Sequence[Statement]) -> str:
    near = [
        turn.text[other.start : other.end]
        for other in others
        if other is not statement and other.kind != Kind.QUOTED and abs(other.start - statement.start) < 500
    ]
    return f"{turn.before[-160:]} {' '.join(near)[:500]}".strip()


def user_proposals(typed: Sequence[tuple[Event, Turn, list[Statement]]]) -> Iterator[Proposal]:
    """One thread's statements, with what carries across turns: fiction, and taking a claim back."""
    fiction_left, last_claim = 0, None
    for event, turn, statements in typed:
        fiction_left, claim_before = max(0, fiction_left - 1), last_claim
        for statement in statements:
            kind = statement.kind
            if kind in (Kind.FICTION_START, Kind.FICTION_END):
                fiction_left = FICTION_TURNS if kind == Kind.FICTION_START else 0
            elif fiction_left and kind in (*_WORDED, Kind.UNDO):
                kind = Kind.GUESS
            source = "content" if kind == Kind.QUOTED else "user"
            proposal = propose(
                event, kind, source, (statement.start, statement.end), confidence=statement.confidence
            )
            if kind in _WORDED:
                proposal |= {
                    "text": _claim_text(event, statement),
                    "context": _search_context(turn, statement, statements),
                    "personal": statement.personal,
                    "risky": statement.risky,
                    "dependent": bool(statement.topic),
                }
            if kind in DURABLE:
                last_claim = proposal
            elif kind == Kind.UNDO and last_claim:
                proposal["target"], last_claim = last_claim["candidate_id"], None
            yield proposal
        if last_claim is claim_before:
            last_claim = None


def model_proposals(event: Event) -> Iterator[Proposal]:
    """A reflection is worth a reviewer's look. The rest of a reply is only evidence."""
    reflection = _REFLECTION.search(event.content)
    if not reflection:
        yield propose(event, Outcome.REPLY, "model")
        return
    edges = [0, *(match.end() for match in SENTENCE_END.finditer(event.content)), len(event.content)]
    start = max(edge for edge in edges if edge <= reflection.start())
    end = min(edge for edge in edges if edge >= reflection.end())
    text = shorten(event.content[start:end].strip(), MAX_CLAIM)
    yield propose(event, Outcome.INFERENCE, "model", (start, end), text=text)
