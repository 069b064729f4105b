"""One publish under evaluation, and one day of it. Every metric works from these."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.ids import digest
from decant.models.runtime import load_tokenizer, token_ids
from decant.policy import load_policy
from decant.store import tables
from decant.store.snapshot import Snapshot

from .agent import load_agent
from .entry import Served
from .hindsight import Hindsight, follow_ups, look_back
from .measures import HINDSIGHT, QUESTIONS, SIMULATED
from .questions import Asker, Question, load_truth
from .systems import DECANT, Archive, compared

REPLAYED_MESSAGES = 25
FOLLOW_UP_DAYS = 14


def end_of(day: date) -> datetime:
    return datetime.combine(day, time.max, UTC)


def logged_days(store: Snapshot) -> tuple[date, date] | None:
    days = pl.col("ts").dt.date()
    first, last = store.scan(tables.EVIDENCE).select(first=days.min(), last=days.max()).collect().row(0)
    return (first, last) if first else None


@dataclass(frozen=True)
class Answer:
    setting: str
    system: str
    question: Question
    at: datetime
    served: Served
    route: str  # the question's own, else the one that Decant chose
    confirmed: bool  # whether the answer is known for this day, and not carried over from an earlier one

    @property
    def should_be_found(self) -> bool:
        return self.confirmed and self.question.answer is not None and self.question.logged

    @property
    def unit(self) -> str:
        return self.question.fact or digest(self.question.asker, self.question.ask)


class Evaluation:
    def __init__(self, home: Home, questions: Path | None = None) -> None:
        self.home, self.store = home, Snapshot.published(home)
        self.policy = load_policy(home.policy_file)
        self.settings = self.policy.evals
        if not questions and self.settings.questions:
            questions = home.root / Path(self.settings.questions).expanduser()
        self.truth = load_truth(questions) if questions else None
        self.truth_setting = SIMULATED if self.truth and self.truth.simulated else QUESTIONS
        self.agent = load_agent(self.settings.agent)
        self.archive = Archive(self.store.scan(tables.EVIDENCE), self.policy)
        self.systems = compared(self.store, self.archive, self.settings.k)
        self._days: dict[date, Day] = {}

    def day(self, day: date) -> "Day":
        return self._days.setdefault(day, Day(self, day))

    def require_same_publish(self) -> None:
        """Recall follows each new publish, and a result must not mix two."""
        if Snapshot(self.home).manifest.version != self.store.manifest.version:
            raise DecantError(f"{self.home.root}: a new memory was published during the eval; run it again")

    @cached_property
    def _tokenizer(self) -> Any:
        return load_tokenizer(self.policy.models.embedder)

    def count_tokens(self, texts: list[str]) -> list[int]:
        return [len(ids) for ids in token_ids(self._tokenizer, texts)] if texts else []


class Day:
    """`start` is the last moment of the day before: memory as the night's run left it."""

    def __init__(self, run: Evaluation, day: date) -> None:
        self.run, self.date, self.start, self.end = run, day, end_of(day - timedelta(1)), end_of(day)
        self.during = pl.col("ts").is_between(self.start, self.end, closed="right")

    @cached_property
    def hindsight(self) -> Hindsight:
        return look_back(self.run.store, self.start, self.end, self.run.settings.questions_per_day)

    @cached_property
    def known_questions(self) -> list[Question]:
        questions = self.run.truth.questions if self.run.truth else ()
        return [question for question in questions if question.since <= self.date <= question.until]

    @cached_property
    def answers(self) -> list[Answer]:
        """Every system's answer to every question."""
        past = [self.run.day(self.date - timedelta(back)) for back in range(FOLLOW_UP_DAYS, 0, -1)]
        earlier = [question for day in past for question in day.hindsight.questions]
        again = follow_ups(earlier, self.hindsight.questions, self.run.settings.questions_per_day)
        asked = [(self.run.truth_setting, question, self.end, True) for question in self.known_questions]
        asked += [(HINDSIGHT, question, self.start, True) for question in self.hindsight.questions]
        asked += [(HINDSIGHT, question, self.start, False) for question in again]
        answers = []
        for setting, question, at, confirmed in asked:
            served = {
                name: system.serve(question.ask, question.asker, at)
                for name, system in self.run.systems.items()
            }
            route = question.route or served[DECANT].route or ""
            answers += [
                Answer(setting, name, question, at, found, route, confirmed) for name, found in served.items()
            ]
        return answers

    @cached_property
    def messages(self) -> list[tuple[Asker, str]]:
        """A sample of what named users said that day, to replay as queries."""
        said = self.run.store.scan(tables.EVIDENCE).filter(
            self.during, pl.col("role") == "user", pl.col("user_id").is_not_null(), pl.col("content") != ""
        )
        rows = said.select("tenant", "user_id", "project", "content").unique().collect().rows()
        return [
            (Asker(tenant=tenant, user=user, project=project), content)
            for tenant, user, project, content in sorted(rows, key=digest)[:REPLAYED_MESSAGES]
        ]
