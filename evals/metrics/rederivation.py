"""The re-derivation rate: work that memory could have saved and would not have."""

from collections.abc import Iterator

from ..evaluation import Day
from ..measures import HINDSIGHT
from ..observations import Observation, observed


def rederivation_rate(day: Day) -> Iterator[Observation]:
    """Whether the day's readings and statements found out again what memory should have served."""
    for answer in day.answers:
        if answer.setting == HINDSIGHT and answer.confirmed:
            question = answer.question
            lost = answer.should_be_found and not any(map(question.is_current, answer.served.items))
            yield observed("rederivation", answer, lost)
    for system in day.run.systems:
        for number in range(day.hindsight.novel):
            yield Observation("rederivation", HINDSIGHT, system, f"new {day.date} {number}", 0)
