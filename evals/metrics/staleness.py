"""Stale reuse, beside recall of the current fact: an empty memory is never stale."""

from collections.abc import Iterator

from ..evaluation import Day
from ..observations import Observation, blame, observed


def stale_reuse(day: Day) -> Iterator[Observation]:
    """Whether outdated values were served as usable, and whether current ones were."""
    for answer in day.answers:
        question, items, verify = answer.question, answer.served.items, answer.served.verify
        if question.outdated:
            stale = next(filter(question.is_stale, items), None)
            change = "the logs had shown it" if question.logged else "the logs had not shown it"
            yield observed("stale_reuse", answer, bool(stale), 1, change, stale and blame(answer, stale))
        if answer.should_be_found:
            found = any(map(question.is_current, items))
            history = "fact has changed" if question.outdated else "fact never changed"
            yield observed(
                "current_recall", answer, found, 1, history, None if found else blame(answer, None)
            )
        yield observed("verify_share", answer, len(verify), len(items) + len(verify))
