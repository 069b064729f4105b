"""What was already done: a user's commitments, listed rather than searched."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

from decant.errors import DecantError
from decant.recall.results import RecalledItem
from decant.recall.view import View
from decant.store.tables import COMMITMENTS


@dataclass(frozen=True)
class Commitment(RecalledItem):
    """All writes to one outside record."""

    entity: str | None
    project: str | None
    written_at: tuple[datetime, ...]  # earliest first


def aware(name: str, moment: datetime) -> datetime:
    if not isinstance(moment, datetime):
        raise DecantError(f"`{name}` must be a datetime, not {type(moment).__name__}")
    if moment.utcoffset() is None:
        raise DecantError(f"`{name}` needs a time zone")
    return moment.astimezone(UTC)


def _bound(name: str, given: date, on_the_day: time) -> datetime:
    if not isinstance(given, date):
        raise DecantError(f"`{name}` must be a date or a datetime, not {type(given).__name__}")
    return aware(name, given) if isinstance(given, datetime) else datetime.combine(given, on_the_day, UTC)


def _names(row: dict[str, Any], entity: str) -> bool:
    """Whole names only: OPS-7 is not OPS-71, and 12 is not 12.50 or 12:30."""
    name = re.escape(entity.strip().removeprefix("#"))
    whole = re.compile(rf"(?<![\w-])(?<!\d[.:]){name}(?![\w-]|[.:]\d)", re.IGNORECASE)
    return any(map(whole.search, [row["entity"] or "", *row["keys"], *row["parts"]]))


def commitments(view: View, entity: str | None, since: date | None, until: date | None) -> list[Commitment]:
    """Latest first. A record is in a period if any write to it is."""
    start, end = _bound("since", since or date.min, time.min), _bound("until", until or date.max, time.max)
    if start > end:
        raise DecantError("`since` is after `until`")
    found = [
        Commitment.from_row(
            row, entity=row["entity"], project=row["project"], written_at=tuple(row["confirmations"])
        )
        for row in view.usable_versions(COMMITMENTS, "write")
        if any(start <= written <= end for written in row["confirmations"])
        and (not entity or _names(row, entity))
    ]
    return sorted(found, key=lambda item: (item.confirmed_at, item.id), reverse=True)
