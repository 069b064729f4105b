"""The shape of story.toml, which explains its own terms."""

import tomllib
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

How = Literal["told", "silent", "done", "ended", "mistake", "guess", "page", "pasted", "reflection"]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Call(_Part):
    tool: str
    args: dict[str, Any]
    result: str


class Gauge(_Part):
    tool: str
    args: dict[str, Any]
    field: str
    every: int  # days between readings, give or take one


class Beat(_Part):
    day: int
    how: How = "told"
    value: str = ""
    by: str = ""
    say: list[str] = []
    calls: list[Call] = []

    @property
    def is_true(self) -> bool:
        return self.how in ("told", "silent", "done", "ended")


class Fact(_Part):
    subject: str
    ask: list[str]
    beats: list[Beat]
    project: str = "ticketing"
    owner: str = ""  # set where the fact is private
    route: str = "project_knowledge"
    lookup: bool | None = None  # whether a tool can tell. By default, only of what is not private
    decoys: list[str] = []
    gauge: Gauge | None = None

    @property
    def key(self) -> str:
        return f"{self.owner or self.project}: {self.subject}"

    def values_until(self, day: int) -> list[str]:
        """Each value that has held, with the present one last. An ended fact has the empty value."""
        return [beat.value for beat in self.beats if beat.is_true and beat.day <= day]


class Story(_Part):
    people: list[str]
    chores: list[str]
    things: list[str]
    asides: list[str]
    thanks: list[str]
    replies: list[str]
    acknowledgements: list[str]
    echoes: list[str]
    facts: list[Fact]


def load_story() -> Story:
    return Story.model_validate(tomllib.loads((files(__package__ or "") / "story.toml").read_text("utf-8")))
