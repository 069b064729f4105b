"""The month's truth, as a questions file such as any user may write."""

from datetime import timedelta
from typing import Any

from .month import DAYS, Month
from .story import Fact


def _question(month: Month, fact: Fact, day: int) -> dict[str, Any]:
    def is_logged(value: str) -> bool:
        return month.first_logged.get((fact.key, value), DAYS) <= day

    def mark(value: str) -> dict[str, Any]:
        return {"text": value, "events": month.mentions.get((fact.key, value), [])}

    *earlier, current = fact.values_until(day) or [""]
    false = [beat.value for beat in fact.beats if not beat.is_true]
    people, date = month.story.people, (month.first_day + timedelta(day)).isoformat()
    turn = day + month.facts.index(fact)  # so that each day has a mix of wordings and askers
    return {
        "ask": fact.ask[turn % len(fact.ask)],
        "fact": fact.key,
        "user": fact.owner or people[turn // 2 % len(people)],
        "project": fact.project,
        "route": fact.route,
        "since": date,
        "until": date,
        "answer": mark(current) if current else None,
        "logged": is_logged(current),
        "outdated": [
            mark(value) for value in dict.fromkeys(earlier) if value != current and is_logged(value)
        ],
        "wrong": [mark(value) for value in false if is_logged(value)],
        "options": fact.decoys,
        "lookup": not fact.owner if fact.lookup is None else fact.lookup,
    }


def truth(month: Month) -> dict[str, Any]:
    """Each fact is asked about on every day since the log first touched it."""
    questions = [
        _question(month, fact, day)
        for fact in month.facts
        for day in range(min(at for (key, _), at in month.first_logged.items() if key == fact.key), DAYS)
    ]
    return {
        "simulated": True,
        "questions": questions,
        "speculation": month.speculation,
        "hearsay": month.hearsay,
        "noise": month.noise,
    }
