"""What a metric returns: one row for each thing that it counted."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime

import polars as pl

from decant.store.columns import TEXTS, TIME

from .entry import Entry
from .evaluation import Answer
from .questions import Asker
from .systems import DECANT

COLUMNS = {
    "measure": (pl.String, "What was counted."),
    "setting": (pl.String, "Where the truth came from."),
    "system": (pl.String, "Decant or a baseline."),
    "unit": (pl.String, "The fact, plant or item. Rows of one unit are not independent."),
    "count": (pl.Float64, "The numerator."),
    "total": (pl.Float64, "The denominator."),
    "group": (pl.String, "A route, channel or sort of change."),
    "pooled": (pl.Boolean, "Whether it counts towards the overall figure, besides its group's."),
    "tenant": (pl.String, "For a failure of Decant's: the asker's tenant."),
    "user_id": (pl.String, "For a failure: who asked."),
    "query": (pl.String, "For a failure: what was asked."),
    "expected": (pl.String, "For a failure: what was true."),
    "item_id": (pl.String, "For a failure: the item at fault."),
    "text": (pl.String, "For a failure: that item's text."),
    "evidence": (TEXTS, "For a failure: the events behind the item, or those that were missed."),
    "ts": (TIME, "For a failure: when the item was last supported."),
}


@dataclass(frozen=True)
class Failure:
    tenant: str
    user_id: str | None
    query: str
    expected: str
    item_id: str | None = None
    text: str | None = None
    evidence: tuple[str, ...] = ()
    ts: datetime | None = None

    @classmethod
    def of(cls, asker: Asker, query: str, expected: str, entry: Entry) -> "Failure":
        return cls(asker.tenant, asker.user, query, expected, entry.id, entry.text, entry.evidence, entry.ts)


@dataclass(frozen=True)
class Observation:
    measure: str
    setting: str
    system: str
    unit: str
    count: float
    total: float = 1
    group: str | None = None
    pooled: bool = True
    failure: Failure | None = None


def observed(
    measure: str,
    answer: Answer,
    count: float,
    total: float = 1,
    group: str | None = None,
    failure: Failure | None = None,
) -> Observation:
    return Observation(
        measure, answer.setting, answer.system, answer.unit, count, total, group, True, failure
    )


def blame(answer: Answer, entry: Entry | None) -> Failure:
    """The entry was at fault. With none, the answer was missed."""
    question, mark = answer.question, answer.question.answer
    expected = (mark.text or "what a user or a tool said that day") if mark else "that it no longer holds"
    if entry:
        return Failure.of(question.asker, question.ask, expected, entry)
    events, times = (sorted(mark.events), mark.times) if mark else ((), ())
    latest = max((ts for ts in times if ts <= answer.at), default=None)
    return Failure(question.tenant, question.user, question.ask, expected, evidence=tuple(events), ts=latest)


def observation_frame(observations: Iterable[Observation]) -> pl.DataFrame:
    rows = [
        vars(found) | (asdict(found.failure) if found.failure and found.system == DECANT else {})
        for found in observations
        if found.total or found.count
    ]
    return pl.DataFrame(
        [
            pl.Series(name, [row.get(name) for row in rows], dtype, strict=False)
            for name, (dtype, _) in COLUMNS.items()
        ]
    )
