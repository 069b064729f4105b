"""Candidates from a thread's tool calls: each call's outcome, and the sequences that worked."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from decant.classify import vocabulary
from decant.classify.calls import Call
from decant.classify.proposal import Event, Outcome, Proposal, propose
from decant.policy import Tools
from decant.text import name_words, shorten

MAX_STEPS = 12
_OUTPUT_TRIMMING = re.compile(r"\s*(?:2>&1|\|\s*(?:head|tail|grep|tee)\b[^|&;]*)")
_VARIABLE = re.compile(
    r"\"[^\"]*\"|'[^']*'|<<.*|\S+@\S+|(?<![\w-])(?!-)[^\s=]*(?:\d{2}|\d\.\d)\S*", re.DOTALL
)


def _step(call: Call) -> str:
    """The call without its particulars, which differ between runs and may be private."""
    return (
        shorten(" ".join(_VARIABLE.sub("<value>", _OUTPUT_TRIMMING.sub("", call.command)).split()), 100)
        if call.command
        else call.name
    )


def is_dangerous(steps: Sequence[str]) -> bool:
    """Whether a step moves money or destroys data. Looking at an order does neither."""
    named = (name_words(step) for step in steps)
    return any(
        vocabulary.DANGEROUS.intersection(words) and words[0] not in vocabulary.READS for words in named
    )


def _sequence(calls: Sequence[Call], request: str) -> Iterator[Proposal]:
    steps = [step for step, _ in groupby(map(_step, calls))][-MAX_STEPS:]
    if len(steps) > 1:
        yield propose(
            calls[-1].event,
            Outcome.SEQUENCE,
            "tool",
            part=Outcome.SEQUENCE,
            text=" → ".join(steps),
            context=request,
            personal=False,
            risky=is_dangerous(steps),
            entity=" → ".join(steps[-2:]),
            parts=steps,
            evidence=[call.event.event_id for call in calls[-MAX_STEPS:]],
        )


def work_proposals(thread: Sequence[Event], tools: Tools) -> Iterator[Proposal]:
    """A sequence ends at the last write or passing check before the user speaks again."""
    steps: list[Call] = []
    failures: dict[str, str] = {}
    request, task, proven = "", "", 0
    for event in thread:
        if event.role == "user":
            yield from _sequence(steps[:proven], task)
            steps, task, proven = steps[proven:], "" if proven else task, 0
            request = f"{event.content[:200]} {request[:200] if len(event.content) < 60 else ''}".strip()
            task = task or event.content[:200]
        elif event.role == "tool":
            call = Call(event, tools)
            proposal, *further_rows = call.proposals(request)
            if proposal["kind"] == Outcome.FAILURE:
                failures[call.attempt] = proposal["candidate_id"]
            elif not call.failed:
                proposal["target"] = failures.pop(call.attempt, None)
                if proposal["target"] and proposal["kind"] == Outcome.SCRATCH:
                    proposal["kind"] = str(Outcome.RECOVERY)
                if call.typing.is_step:
                    steps.append(call)
                    proven = len(steps) if call.is_proven else proven
            yield from (proposal, *further_rows)
    yield from _sequence(steps[:proven], task)
