"""Task success, paired: one agent attempts the same tasks with each memory and with none."""

from collections.abc import Iterator

from decant.ids import digest

from ..agent import Agent, Task
from ..evaluation import Answer, Day
from ..observations import Observation, observed
from ..questions import names
from ..systems import OFF


def _attempt(agent: Agent, answer: Answer, right: str) -> tuple[bool, int]:
    """Whether the agent succeeded, and the look-ups that it spent."""
    question, served, lookups = answer.question, answer.served, 0
    others = {*question.options, *(mark.text for mark in (*question.outdated, *question.wrong))} - {right, ""}

    def look_up() -> str | None:
        nonlocal lookups
        lookups += question.lookup
        return right if question.lookup else None

    options = sorted({right, *others}, key=lambda option: digest(answer.at, question.ask, option))
    items, verify = (tuple(entry.text for entry in found) for found in (served.items, served.verify))
    said = agent(Task(question.ask, tuple(options), items, verify, served.prompt, look_up)) or ""
    # An answer that lists every option is no answer.
    hedged = any(names(said, other) and not names(right, other) for other in others)
    return names(said, right) and not hedged, lookups


def task_success(day: Day) -> Iterator[Observation]:
    """Whether an agent that sees only what is served gets tasks right, and at what cost in look-ups."""
    attempts = [
        (answer, *_attempt(day.run.agent, answer, answer.question.answer.text))
        for answer in day.answers
        if answer.confirmed and answer.question.answer and answer.question.answer.text
    ]
    unaided = {answer.question: succeeded for answer, succeeded, _ in attempts if answer.system == OFF}
    for answer, succeeded, lookups in attempts:
        group = "a tool can tell" if answer.question.lookup else "no tool can tell"
        yield observed("task_success", answer, succeeded, group=group)
        yield observed("lookups", answer, lookups)
        if answer.system != OFF:
            yield observed("task_gain", answer, succeeded - unaided[answer.question])
