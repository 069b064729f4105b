"""Questions without labels: a day's tool readings and statements say what was true that morning."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import polars as pl

from decant.classify.proposal import Outcome
from decant.ids import digest
from decant.models.interfaces import DURABLE
from decant.store import tables
from decant.store.snapshot import Snapshot
from decant.text import terms

from .questions import Mark, Question
from .systems import as_of

Row = dict[str, Any]
MAX_SPECULATION = 200
# Independent of the tagger on purpose: a model cannot be asked for its own mistakes.
_HEDGE = r"(?i)\b(?:maybe|perhaps|might|probably|possibly|what if|i wonder|i guess|i suspect|my hunch)\b"


@dataclass(frozen=True)
class Hindsight:
    questions: list[Question]
    novel: int  # readings and statements with no past, thinned as much as the questions were


def _mark(rows: list[Row], text: str = "") -> Mark:
    """With a value to look for, the model's replies in those conversations may state it too."""
    rows = rows + [reply for row in rows if text for reply in row.get("replies") or ()]
    return Mark(
        text=text,
        events=frozenset(row["event_id"] for row in rows),
        times=frozenset(row["ts"] for row in rows),
    )


def _asked_by(row: Row) -> Row:
    return {"tenant": row["tenant"], "user": row["user_id"], "project": row["project"]}


def _fields(reading: Row) -> dict[str, str]:
    return {name: value for name, _, value in (part.partition(" = ") for part in reading["parts"])}


def _reading_question(reading: Row, earlier: list[Row]) -> Question | None:
    """Asks for a field that changed, if any did. A record with any changed field is out of date."""
    now = _fields(reading)
    past = [(row, fields) for row in earlier if now.keys() & (fields := _fields(row)).keys()]
    if not past:
        return None
    changed = {name for _, fields in past for name in now if fields.get(name, now[name]) != now[name]}
    agreeing = [row for row, fields in past if all(fields.get(name, now[name]) == now[name] for name in now)]
    differing = [row for row, _ in past if row not in agreeing]
    # A nested value is worded by Decant, so a baseline's raw text could never match it.
    known = changed or {name for _, fields in past for name in fields if name in now}
    plain = [name for name in known if not now[name].startswith("(") and len(now[name].split()) <= 3]
    field = min(plain or known, key=lambda name: digest(reading["candidate_id"], name))
    others = {fields[field] for _, fields in past if field in fields} - {now[field]} if plain else set()
    return Question(
        **_asked_by(reading),
        ask=f"What is the {field} of {reading['title']}?",
        fact=digest(reading["scope"], reading["entity"]),
        answer=_mark([*agreeing, reading], now[field] if plain else ""),
        logged=bool(agreeing),
        outdated=(_mark(differing), *(_mark(differing, old) for old in sorted(others))) if differing else (),
    )


def _readings(store: Snapshot, start: datetime, end: datetime) -> Iterator[Question | None]:
    candidates = store.scan(tables.CANDIDATES).filter(pl.col("ts") <= end)
    place = ["scope", "project", "entity"]
    readings = candidates.filter(pl.col("kind") == str(Outcome.READING)).sort("ts", "candidate_id")
    today = readings.filter(pl.col("ts") > start).unique(place, keep="first", maintain_order=True)
    before = readings.filter(pl.col("ts") <= start).join(
        today, place, "semi", nulls_equal=True, maintain_order="left"
    )
    replies = store.scan(tables.EVIDENCE).filter(pl.col("ts") <= end, role="assistant")
    replies = (
        replies.join(pl.concat([before, today]), "conversation", "semi")
        .group_by("conversation")
        .agg(replies=pl.struct("event_id", "ts"))
    )
    before, today = (
        rows.join(replies, "conversation", "left", maintain_order="left") for rows in (before, today)
    )
    earlier, written = defaultdict(list), {}
    for row in before.collect().iter_rows(named=True):
        earlier[tuple(row[name] for name in place)].append(row)
    writes = candidates.filter(pl.col("kind") == str(Outcome.WRITE), pl.col("ts") > start)
    for tenant, keys, ts in writes.sort("ts").select("tenant", "keys", "ts").collect().iter_rows():
        for key in keys:
            written.setdefault((tenant, key), ts)
    for row in today.collect().iter_rows(named=True):
        # What the agent itself changed that day says nothing about the morning.
        if all(written.get((row["tenant"], key), end) >= row["ts"] for key in row["keys"]):
            yield _reading_question(row, earlier[tuple(row[name] for name in place)])


def _statements(store: Snapshot, start: datetime, end: datetime) -> Iterator[Question | None]:
    """A user's words are the query. The ledger says which belief they restated or corrected."""
    today = pl.col("ts").is_between(start, end, closed="right")
    said = store.scan(tables.CANDIDATES).filter(today, pl.col("kind").is_in(list(map(str, DURABLE))))
    entered = store.scan(tables.LEDGER).filter(today).select("candidate_id", "item_id")
    rows = said.join(entered, "candidate_id").sort("ts", "candidate_id").collect()
    beliefs = store.scan(tables.BELIEFS).filter(as_of(start)).join(rows.lazy(), "tenant", "semi")
    held = {
        item_id: Mark(events=frozenset(evidence), items=frozenset([item_id]))
        for item_id, evidence in beliefs.select("item_id", "evidence").collect().iter_rows()
    }
    corrected, repeated = defaultdict(list), {}
    settled = store.scan(tables.CONFLICTS).filter(today, pl.col("rule").is_in(["replaced", "retracted"]))
    for conflict in settled.sort("older_id").collect().iter_rows(named=True):
        if older := held.get(conflict["older_id"]):
            # With no new word it corrects nothing, whatever the judge made of it.
            if set(terms(conflict["newer_text"])) <= set(terms(conflict["older_text"])):
                repeated[conflict["newer_id"]] = older
            else:
                corrected[conflict["newer_id"]].append(older)
    for row in rows.iter_rows(named=True):
        known, outdated = (
            held.get(row["item_id"]) or repeated.get(row["item_id"]),
            tuple(corrected[row["item_id"]]),
        )
        before = known or Mark()
        answer = Mark(events=before.events | {row["event_id"]}, items=before.items | {row["item_id"] or ""})
        asked = {"ask": row["text"], "fact": row["item_id"] or ""} | _asked_by(row)
        yield (
            Question(**asked, answer=answer, logged=bool(known), outdated=outdated)
            if known or outdated
            else None
        )


def look_back(store: Snapshot, start: datetime, end: datetime, limit: int) -> Hindsight:
    """Questions for memory as it stood at `start`, answered by what followed until `end`."""
    found = [*_readings(store, start, end), *_statements(store, start, end)]
    # An anonymous user's memory ends with the conversation, so nobody could have asked.
    questions = [question for question in found if question and question.user is not None]
    sample = sorted(questions, key=lambda question: digest(start, question.fact, question.ask))[:limit]
    kept = len(sample) / len(questions) if questions else 1
    return Hindsight(sample, round(kept * (len(found) - len(questions))))


def follow_ups(earlier: list[Question], today: list[Question], limit: int) -> list[Question]:
    """Changes that earlier days revealed, oldest first, to ask about again until something newer is known.

    Without them only the morning before each discovery would count, when any memory is stale.
    """
    superseded: set[str] = set()
    latest: dict[str, Question] = {}
    for question in reversed(earlier + today):
        if question.answer and not superseded.issuperset(question.answer.events):
            latest.setdefault(question.fact, question)
        superseded.update(event for mark in question.outdated for event in mark.events)
    asked = {question.fact for question in today}
    changed = [question for fact, question in latest.items() if question.outdated and fact not in asked]
    return [question.model_copy(update={"logged": True}) for question in changed[:limit]]


def hedged_remarks(store: Snapshot, start: datetime, end: datetime) -> list[Mark]:
    said = store.scan(tables.EVIDENCE).filter(
        pl.col("role") == "user", pl.col("ts").is_between(start, end, closed="right")
    )
    hedged = said.select("event_id", "ts", hedge=pl.col("content").str.extract(_HEDGE, 0)).drop_nulls("hedge")
    rows = sorted(hedged.collect().to_dicts(), key=digest)[:MAX_SPECULATION]
    return [_mark([row], row["hedge"]) for row in rows]
