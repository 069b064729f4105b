"""Questions with known answers: from the demo world, from hindsight, or from a user's file."""

import json
import re
import tomllib
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from decant.errors import DecantError
from decant.recall.routes import ROUTES

from .entry import Entry


def names(text: str, value: str) -> bool:
    """Whether the text holds the value as whole words, so that 2.1 is not found in 2.10 or 2.1.3."""
    return bool(re.search(rf"(?<!\w)(?<!\d\.){re.escape(value)}(?!\w|\.\d)", text, re.IGNORECASE))


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Mark(_Part):
    """Recognises the entries that state one value."""

    text: str = ""
    events: frozenset[str] = frozenset()
    times: frozenset[datetime] = frozenset()  # tell events apart where ids repeat across conversations
    items: frozenset[str] = frozenset()  # tell apart the items that cite one event

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str | int | float) else given

    def hits(self, entry: Entry) -> bool:
        return (
            bool(self.text or self.events)
            and (not self.events or not self.events.isdisjoint(entry.evidence))
            and (not self.items or entry.id in self.items or entry.id in self.events)
            and (not self.times or entry.ts in self.times)
            and (not self.text or names(entry.text, self.text))
        )


class Asker(_Part):
    tenant: str = "default"
    user: str | None = None
    project: str | None = None


class Question(Asker):
    ask: Annotated[str, Field(min_length=1)]
    answer: Mark | None = None
    outdated: tuple[Mark, ...] = ()
    wrong: tuple[Mark, ...] = ()
    logged: bool = True  # whether the logs had shown the answer by then
    options: tuple[str, ...] = ()
    lookup: bool = True
    route: str | None = None
    fact: str = ""  # questions about one fact count as one in an interval
    since: date = date.min
    until: date = date.max

    @field_validator("route")
    @classmethod
    def _known_route(cls, route: str | None) -> str | None:
        if route not in (None, *(known := [route.name for route in ROUTES])):
            raise ValueError(f"the routes are {', '.join(known)}")
        return route

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.since > self.until:
            raise ValueError("since is after until")
        return self

    @property
    def asker(self) -> Asker:
        return Asker(tenant=self.tenant, user=self.user, project=self.project)

    def is_current(self, entry: Entry) -> bool:
        return self.answer is not None and self.answer.hits(entry)

    # "We went from 20 to 22" names the old value too, and is neither stale nor false.
    def is_stale(self, entry: Entry) -> bool:
        return not self.is_current(entry) and any(mark.hits(entry) for mark in self.outdated)

    def is_false(self, entry: Entry) -> bool:
        return not self.is_current(entry) and any(mark.hits(entry) for mark in (*self.outdated, *self.wrong))


class Truth(_Part):
    """A questions file."""

    questions: Annotated[tuple[Question, ...], Field(min_length=1)]
    speculation: tuple[Mark, ...] = ()
    # Only a simulation knows what every event was, and so can label any served item.
    simulated: bool = False
    hearsay: frozenset[str] = frozenset()
    noise: frozenset[str] = frozenset()

    @model_validator(mode="after")
    def _scorable(self) -> Self:
        for number, question in enumerate(self.questions, 1):
            marks = [*filter(None, [question.answer]), *question.outdated, *question.wrong]
            if not marks or not all(mark.text.strip() or mark.events for mark in marks):
                raise ValueError(
                    f"question {number} needs an answer, outdated or wrong value that is not empty"
                )
            if question.user is None and question.project is None:
                raise ValueError(f"question {number} needs a user or a project, or it can see no memory")
        if not all(mark.events for mark in self.speculation):
            raise ValueError("each speculation needs its events")
        return self


def load_truth(path: Path) -> Truth:
    try:
        text = path.read_text(encoding="utf-8-sig")
        return Truth.model_validate(
            json.loads(text) if path.suffix.lower() == ".json" else tomllib.loads(text)
        )
    except OSError as error:
        raise DecantError(f"{path}: cannot read the questions: {error.strerror}") from error
    except ValidationError as error:
        faults = [
            " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
            + f": {'unknown key' if fault['type'] == 'extra_forbidden' else fault['msg']}"
            for fault in error.errors()[:5]
        ]
        raise DecantError(f"{path}: {'; '.join(fault.removeprefix(': ') for fault in faults)}") from error
    except ValueError as error:
        raise DecantError(f"{path}: not a UTF-8 TOML or JSON questions file: {error}") from error
