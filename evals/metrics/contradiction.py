"""Contradiction of the truth, beside true beliefs retired: retiring everything contradicts nothing."""

from collections.abc import Iterator

import polars as pl

from decant.models.bundle import load_models
from decant.models.interfaces import Relation
from decant.store import tables
from decant.store.shards import vector_matrix

from ..entry import Entry
from ..evaluation import Day
from ..measures import HINDSIGHT
from ..observations import Failure, Observation, blame, observed
from ..questions import Asker
from ..systems import DECANT, as_of

RESTATEMENT_COSINE = 0.6
MAX_RESTATEMENTS = 50


def contradiction_rate(day: Day) -> Iterator[Observation]:
    """Whether served items contradict the truth, and whether true beliefs were retired."""
    for answer in day.answers:
        false = list(filter(answer.question.is_false, answer.served.items))
        true = list(filter(answer.question.is_current, answer.served.items))
        failure = blame(answer, false[0]) if false else None
        yield observed("contradiction", answer, len(false), len(false) + len(true), failure=failure)
    yield from _retired_though_known_true(day)
    yield from _retired_and_said_again(day)


def _retired_though_known_true(day: Day) -> Iterator[Observation]:
    traced = [a for a in day.answers if a.setting != HINDSIGHT and a.question.answer]
    events = {event for a in traced if a.question.answer for event in a.question.answer.events}
    holdings = {name: system.holdings(events, day.end) for name, system in day.run.systems.items() if events}
    for answer in traced:
        question = answer.question
        beliefs = [
            held for held in holdings.get(answer.system, []) if held.is_belief and question.is_current(held)
        ]
        if beliefs and question.answer and question.answer.events:
            retired = all(held.standing == "contested" for held in beliefs)
            yield observed(
                "wrongly_retired", answer, retired, failure=blame(answer, beliefs[0]) if retired else None
            )


def _retired_and_said_again(day: Day) -> Iterator[Observation]:
    """In hindsight a belief was true if a user says it again. Had it been retired by that morning?"""
    store, names = day.run.store, day.run.policy.models
    ledger = store.scan(tables.LEDGER).filter(day.during).select("candidate_id", "outcome", "item_id")
    stated = store.scan(tables.CANDIDATES).filter(day.during, source="user", memory_class="belief")
    said = stated.join(ledger, "candidate_id").sort("candidate_id").head(MAX_RESTATEMENTS).collect()
    for item_id in said.filter(outcome="confirmed")["item_id"]:
        yield Observation("wrongly_retired", HINDSIGHT, DECANT, item_id, 0)
    models = load_models(names.embedder, names.language)
    retired = store.scan(tables.BELIEFS).filter(as_of(day.start), standing="contested")
    vectors = store.scan(tables.EMBEDDINGS)
    for claim in said.filter(outcome="created").iter_rows(named=True):
        here = pl.col("scope") == claim["scope"]
        olds = retired.filter(here).join(vectors.filter(here), ["scope", "text"]).sort("item_id").collect()
        if olds.is_empty():
            continue
        cosines = vector_matrix(olds) @ models.embedder.embed([claim["text"]])[0]
        old = olds.row(int(cosines.argmax()), named=True)
        is_close = cosines.max() >= RESTATEMENT_COSINE
        if is_close and models.comparer.compare([(old["text"], claim["text"])])[0].relation == Relation.SAME:
            entry = Entry(old["item_id"], old["text"], tuple(old["evidence"]), old["confirmed_at"])
            asker = Asker(tenant=claim["tenant"], user=claim["user_id"])
            failure = Failure.of(asker, claim["text"], "what the user has now said again", entry)
            yield Observation("wrongly_retired", HINDSIGHT, DECANT, entry.id, 1, failure=failure)
