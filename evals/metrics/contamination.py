"""Contamination: a sample of served items, labelled by people or by the demo's truth."""

from collections.abc import Iterator

from ..entry import Entry
from ..evaluation import Day
from ..measures import LABELLED, SIMULATED
from ..observations import Failure, Observation
from ..questions import Asker, Truth
from ..sample import CORRECT, SHOULD_NOT_EXIST, SIZE, STALE, WRONG_SOURCE, Serving, WeeklySample, drawn
from ..systems import DECANT

_MEASURES = {SHOULD_NOT_EXIST: "should_not_exist", STALE: "sample_stale", WRONG_SOURCE: "wrong_source"}


def _servings(day: Day, name: str) -> list[Serving]:
    """What the day's questions were served, and what its real messages would be served that night."""
    served = [
        (a.question.asker, a.question.ask, a.served)
        for a in day.answers
        if a.system == name and a.at == day.end
    ]
    served += [
        (asker, query, day.run.systems[name].serve(query, asker, day.end)) for asker, query in day.messages
    ]
    return [(asker, query, entry) for asker, query, found in served for entry in found.items]


def _true_label(entry: Entry, day: Day, truth: Truth) -> str:
    questions = day.known_questions
    if truth.noise.issuperset(entry.evidence) or any(mark.hits(entry) for mark in truth.speculation):
        return SHOULD_NOT_EXIST
    if any(question.is_stale(entry) for question in questions):
        return STALE
    if truth.hearsay.issuperset(entry.evidence) or any(question.is_false(entry) for question in questions):
        return WRONG_SOURCE
    return CORRECT


def _counted(setting: str, system: str, serving: Serving, label: str) -> Iterator[Observation]:
    asker, query, entry = serving
    for fault, measure in _MEASURES.items():
        failure = Failure.of(asker, query, f"labelled {label}", entry) if label == fault else None
        yield Observation(measure, setting, system, entry.id, label == fault, failure=failure)


def contamination(day: Day) -> Iterator[Observation]:
    """The labels of a sample of 50 served items a week."""
    own, truth = _servings(day, DECANT), day.run.truth
    for row in WeeklySample(day.run.home).top_up(day.date, own).drop_nulls("label").iter_rows(named=True):
        entry = Entry(row["item_id"], row["text"], tuple(row["evidence"]), row["ts"])
        serving = Asker(tenant=row["tenant"], user=row["user_id"]), row["query"], entry
        yield from _counted(LABELLED, DECANT, serving, row["label"])
    if truth and truth.simulated:  # labels cost nothing here, so each system gets a new sample every day
        for name in day.run.systems:
            for serving in drawn(own if name == DECANT else _servings(day, name), day.date)[:SIZE]:
                yield from _counted(SIMULATED, name, serving, _true_label(serving[2], day, truth))
