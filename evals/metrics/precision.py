"""Retrieval precision by route."""

from collections.abc import Iterator

from ..evaluation import Day
from ..observations import Observation, observed


def retrieval_precision(day: Day) -> Iterator[Observation]:
    """How much of what was served answers the question, by route, and whether the route was right."""
    for answer in day.answers:
        question, served = answer.question, answer.served
        if answer.should_be_found:
            relevant = sum(map(question.is_current, served.items))
            yield observed("precision", answer, relevant, len(served.items), answer.route)
        if question.route and served.route:
            yield observed("route_accuracy", answer, served.route == question.route, group=question.route)
