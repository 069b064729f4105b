"""One scope's items as a replay moves through time, and the versions that it leaves behind."""

from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from decant.ledger.answers import Answers
from decant.ledger.item import Item
from decant.ledger.neighbours import Neighbours

REJECTED = "rejected"


class Book:
    """A private book also borrows its projects' items.

    Changing a borrowed item writes a private copy under the same id, which recall shows to this user
    in its place. The project's own rows are never touched.
    """

    def __init__(self, scope: str, answers: Answers) -> None:
        self.scope, self.answers = scope, answers
        self.now = datetime.min.replace(tzinfo=UTC)
        self.items: dict[str, Item] = {}
        self.neighbours = Neighbours(answers)
        self.conflicts: dict[tuple[datetime, str, str], dict[str, Any]] = {}
        self.written: set[str] = set()  # values that the agent itself has written to outside systems
        self.before_retirement: dict[str, Item] = {}
        self.ruled_runbooks: dict[tuple[str | None, str | None], str] = {}  # by project and ending
        self._versions: list[dict[str, Any]] = []
        self._open: dict[str, dict[str, Any]] = {}
        self._labelled: dict[tuple[str | None, str], dict[str, None]] = defaultdict(dict)

    def put(self, item: Item, **changes: Any) -> Item:
        item = replace(item, **changes)
        self._end_version(item.item_id)
        self._open[item.item_id] = item.row() | {"scope": self.scope, "valid_from": self.now}
        self._track(item)
        return item

    def borrow(self, item: Item) -> None:
        self._end_version(item.item_id)
        self._track(item)

    def close(self, item_id: str) -> None:
        self._end_version(item_id)
        self.items.pop(item_id, None)
        self.neighbours.remove(item_id)

    def owns(self, item_id: str) -> bool:
        return item_id in self._open

    @property
    def has_own_items(self) -> bool:
        return bool(self._open)

    def labelled(self, project: str | None, label: str) -> list[Item]:
        """This book's own items that have this entity or key."""
        own = [self.items[found] for found in self._labelled[project, label] if self.owns(found)]
        return [item for item in own if item.rule != REJECTED]

    def queue_conflict(self, older: Item, newer: Item, rule: str) -> None:
        self.conflicts[self.now, older.item_id, newer.item_id] = {
            "scope": self.scope,
            "ts": self.now,
            "older_id": older.item_id,
            "older_text": older.text,
            "newer_id": newer.item_id,
            "newer_text": newer.text,
            "rule": rule,
        }

    def versions(self) -> list[dict[str, Any]]:
        return [*self._versions, *self._open.values()]

    def _track(self, item: Item) -> None:
        self.items[item.item_id] = item
        for label in (item.entity, *(item.keys if item.is_reading else ())):
            if label:
                self._labelled[item.project, label][item.item_id] = None
        if item.is_comparable:
            self.neighbours.add(item.item_id, item.text)
        else:
            self.neighbours.remove(item.item_id)

    def _end_version(self, item_id: str) -> None:
        version = self._open.pop(item_id, None)
        if version and version["valid_from"] < self.now:
            self._versions.append(version | {"valid_to": self.now})
