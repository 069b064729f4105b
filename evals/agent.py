"""The agent that attempts tasks: a deterministic one, or the user's own."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from decant.errors import DecantError
from decant.text import terms

from .questions import names


@dataclass(frozen=True)
class Task:
    """All that an agent is given."""

    question: str
    options: tuple[str, ...]  # in an order that says nothing of which is right
    items: tuple[str, ...]
    verify: tuple[str, ...]
    prompt: str  # the items and those to verify, as a block for a prompt
    look_up: Callable[[], str | None]  # the true answer, if a tool has it. Each call is counted


Agent = Callable[[Task], str | None]


def built_in_agent(task: Task) -> str | None:
    """Trusts the first usable item that is about the question. Failing that it looks up, then guesses."""
    wanted = set(terms(task.question))

    def remembered(texts: tuple[str, ...]) -> str | None:
        offers = [
            (len(wanted.intersection(terms(text))), option)
            for text in texts
            # "From 20 to 22": of two values, the later is taken to be the news.
            for option in sorted(task.options, key=lambda option: -text.lower().rfind(option.lower()))
            if names(text, option)
        ]
        best = max((overlap for overlap, _ in offers), default=0)
        return next((option for overlap, option in offers if 2 * overlap >= best), None)

    guess = task.options[0] if len(task.options) > 1 else None
    return remembered(task.items) or task.look_up() or remembered(task.verify) or guess


def load_agent(name: str) -> Agent:
    if not name:
        return built_in_agent
    try:
        agent = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise DecantError(f"evals.agent: cannot import {name!r} as module:function: {error}") from error

    def guarded(task: Task) -> str | None:
        try:
            answer = agent(task)
        except Exception as error:
            # Only the type: the message may quote memory, and this one goes to Dagster's log.
            raise DecantError(f"evals.agent: {name} raised {type(error).__name__}") from error
        return None if answer is None else str(answer)

    return guarded
