"""The policy's [logs] section."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field

from decant.settings import Section

Name = Annotated[str, Field(min_length=1)]
Mapped = Literal[
    "ts", "session_id", "role", "content", "event_id", "tenant", "user_id", "project",
    "tool_name", "tool_args", "status", "messages", "response",
]  # fmt: skip


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise ValueError(f"{name!r} is not a time zone such as Europe/Paris") from error
    return name


class LogSettings(Section):
    columns: dict[Mapped, str] = {}
    roles: dict[str, Literal["user", "assistant", "tool", "system"]] = {}
    defaults: dict[Literal["tenant", "user_id", "project"], Name] = {}
    timezone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    day_first: bool | None = None
