"""Acts the story out as conversations, and notes what each event really was."""

import json
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import Any

from .story import Beat, Call, Fact, Story

DAYS = 30
CHORES_A_DAY = 2


class Month:
    def __init__(self, story: Story, last_day: date, seed: int) -> None:
        self.story, self.first_day = story, last_day - timedelta(DAYS - 1)
        self._random = Random(seed)
        self.facts = [self._delayed(fact) for fact in story.facts]
        self.events: list[dict[str, Any]] = []
        # The truth. None of it is in the events.
        self.mentions: dict[tuple[str, str], list[str]] = defaultdict(list)  # by fact and value
        self.first_logged: dict[tuple[str, str], int] = {}
        self.speculation: list[dict[str, Any]] = []
        self.hearsay: list[str] = []
        self.noise: list[str] = []
        self._conversation: dict[str, Any] = {}
        self._day, self._clock = 0, datetime.combine(self.first_day, time(), UTC)
        readings = {fact.key: self._reading_days(fact) for fact in self.facts}
        for self._day in range(DAYS):
            self._clock = datetime.combine(self.first_day + timedelta(self._day), time(7), UTC)
            for fact in self.facts:
                for beat in fact.beats:
                    if beat.day == self._day and beat.how != "silent":
                        self._act(fact, beat)
                if self._day in readings[fact.key]:
                    self._read(fact)
            for _ in range(CHORES_A_DAY):
                self._chore()

    def _delayed(self, fact: Fact) -> Fact:
        delay = 0 if fact.gauge else self._random.randrange(3)
        beats = [beat.model_copy(update={"day": beat.day + delay}) for beat in fact.beats]
        return fact.model_copy(update={"beats": beats})

    def _reading_days(self, fact: Fact) -> set[int]:
        days, day = set(), self._random.randrange(3)
        while fact.gauge and day < DAYS:
            days.add(day)
            day += fact.gauge.every + self._random.randint(-1, 1)
        return days

    def _open(self, user: str, project: str) -> None:
        self._clock += timedelta(minutes=self._random.randint(10, 45))
        user = user or self._random.choice(self.story.people)
        self._conversation = {"session_id": f"s{len(self.events):04}", "user_id": user, "project": project}

    def _log(self, role: str, content: str, **tool: str) -> str:
        self._clock += timedelta(seconds=self._random.randint(5, 90))
        event_id = f"e{len(self.events):04}"
        row = {"event_id": event_id, "ts": self._clock, "role": role, "content": content}
        self.events.append(row | self._conversation | tool)
        return event_id

    def _call(self, call: Call) -> str:
        return self._log(
            "tool", call.result, tool_name=call.tool, tool_args=json.dumps(call.args), status="ok"
        )

    def _filler(self, role: str, wordings: list[str]) -> None:
        self.noise.append(self._log(role, self._pick(wordings)))

    def _pick(self, wordings: list[str]) -> str:
        return self._random.choice(wordings).replace("{thing}", self._random.choice(self.story.things))

    def _mention(self, fact: Fact, value: str, event_id: str) -> None:
        self.mentions[fact.key, value].append(event_id)
        self.first_logged.setdefault((fact.key, value), self._day)

    def _amid_other_talk(self, words: str) -> str:
        before = [self._pick(self.story.asides)] if self._random.random() < 0.3 else []
        after = [self._pick(self.story.chores)] if self._random.random() < 0.4 else []
        stop = "." if after and words[-1].isalnum() else ""
        return " ".join([*before, words + stop, *after])

    def _act(self, fact: Fact, beat: Beat) -> None:
        self._open(beat.by or fact.owner, fact.project)
        words = self._pick(beat.say)
        if beat.how == "done":
            self.noise.append(self._log("user", words))
            event_id = [self._call(call) for call in beat.calls][-1]
        elif beat.how == "page":
            self._filler("user", [f"See what the web has on {fact.subject}."])
            event_id = self._call(
                Call(tool="fetch_page", args={"url": "https://forum.example"}, result=words)
            )
        elif beat.how == "reflection":
            self._filler("user", ["Wrap up with what you concluded.", "so what's your read on it?"])
            event_id = self._log("assistant", words)
        else:
            event_id = self._log("user", words if beat.how == "pasted" else self._amid_other_talk(words))
        self._mention(fact, beat.value, event_id)
        if beat.how in ("guess", "reflection"):
            self.speculation.append({"text": beat.value, "events": [event_id]})
        if beat.how in ("page", "pasted"):
            self.hearsay.append(event_id)
            self._echo(fact, beat.value)
        else:
            self._filler("assistant", self.story.acknowledgements)

    def _read(self, fact: Fact) -> None:
        assert fact.gauge
        self._open("", fact.project)
        self._filler("user", [f"Check {fact.subject} for me.", f"can you pull up {fact.subject}?"])
        value = fact.values_until(self._day)[-1]
        result = json.dumps(fact.gauge.args | {fact.gauge.field: value})
        self._mention(
            fact, value, self._call(Call(tool=fact.gauge.tool, args=fact.gauge.args, result=result))
        )
        self._echo(fact, value, ["I checked: {subject} is {value}."])

    def _echo(self, fact: Fact, value: str, wordings: list[str] | None = None) -> None:
        words = self._pick(wordings or self.story.echoes).format(subject=fact.subject, value=value)
        self.hearsay.append(event_id := self._log("assistant", words))
        self._mention(fact, value, event_id)

    def _chore(self) -> None:
        """Everyday work, in which the model may repeat anything that it has heard, right or wrong."""
        fact = self._random.choice(self.facts)
        self._open(fact.owner, fact.project)
        self._filler("user", self.story.chores)
        heard = [value for key, value in self.first_logged if key == fact.key and value]
        if heard:
            self._echo(fact, self._random.choice(heard))
        self._filler("assistant", self.story.replies)
        if self._random.random() < 0.4:
            self._filler("user", self.story.thanks)
