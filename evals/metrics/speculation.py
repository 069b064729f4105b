"""The share of speculation that was promoted."""

from collections.abc import Iterator

import polars as pl

from decant.ids import digest
from decant.store import tables

from ..evaluation import Day
from ..hindsight import hedged_remarks
from ..measures import HINDSIGHT
from ..observations import Failure, Observation
from ..questions import Asker


def speculation_promoted(day: Day) -> Iterator[Observation]:
    """Whether the day's guesses and reflections had become beliefs by its end."""
    run = day.run
    marks = [(HINDSIGHT, mark) for mark in hedged_remarks(run.store, day.start, day.end)]
    marks += [(run.truth_setting, mark) for mark in (run.truth.speculation if run.truth else ())]
    cited = [event for _, mark in marks for event in mark.events]
    if not cited:
        return
    today = run.store.scan(tables.EVIDENCE).filter(day.during, pl.col("event_id").is_in(cited))
    speakers = {
        event_id: Asker(tenant=tenant, user=user)
        for event_id, tenant, user in today.select("event_id", "tenant", "user_id").collect().iter_rows()
    }
    for name, system in run.systems.items():
        beliefs = [h for h in system.holdings(cited, day.end) if h.is_belief and h.standing == "active"]
        for setting, mark in marks:
            if said := sorted(mark.events & speakers.keys()):
                belief = next(filter(mark.hits, beliefs), None)
                failure = belief and Failure.of(speakers[said[0]], "", "that it was only a guess", belief)
                unit = digest(day.date, said, mark.text)
                yield Observation("speculation_promoted", setting, name, unit, bool(belief), failure=failure)
