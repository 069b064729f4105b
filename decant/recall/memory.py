"""The agent's view of a home."""

import os
import re
from datetime import UTC, datetime

import numpy as np

from decant.errors import DecantError
from decant.home import Home
from decant.ids import private_scope, project_scope
from decant.models.relevance import query_vector
from decant.recall.ranking import Visible, rank
from decant.recall.results import Recalled, RecalledItem
from decant.recall.routes import guess_route, named_route
from decant.recall.shelf import Library, Shelf, microseconds
from decant.store.snapshot import Snapshot
from decant.text import terms

MAX_QUERY = 4000


class Memory:
    """Reads published memory. Keep one for the life of a process: it notices each new publish."""

    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self._home = Home.at(home)
        self._opened: tuple[object, Library] | None = None

    def _library(self) -> Library:
        try:
            status = self._home.manifest_file.stat()
            stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
        except OSError:
            stamp = None
        if self._opened is None or self._opened[0] != stamp:
            self._opened = stamp, Library(Snapshot.published(self._home))
        return self._opened[1]

    def recall(
        self,
        query: str,
        *,
        tenant: str = "default",
        user: str | None = None,
        project: str | None = None,
        session: str | None = None,
        route: str | None = None,
        at: datetime | None = None,
        k: int = 5,
    ) -> Recalled:
        """Up to `k` usable items, and up to `k` to verify, from the events up to `at`."""
        if at is not None and at.utcoffset() is None:
            raise DecantError("`at` needs a time zone")
        if k < 1:
            raise DecantError("`k` must be at least 1")
        library, at, query = self._library(), (at or datetime.now(UTC)).astimezone(UTC), query[:MAX_QUERY]
        # Logs may number their users and projects, and the store holds all ids as text.
        user, project, session = (None if name is None else str(name) for name in (user, project, session))
        chosen, sure = (named_route(route), True) if route else guess_route(query)
        moment = microseconds(at)
        visible = _visible(
            library, str(tenant), user, project, session, moment, chosen.lanes if route else None
        )
        items: list[RecalledItem] = []
        verify: list[RecalledItem] = []
        if visible and query.strip():
            query = _in_first_person(query, user)
            vector = query_vector(library.manifest.embedder, query)
            for shelf, row in rank(visible, vector, terms(query), chosen, sure, moment):
                usable = (
                    shelf.text_of["standing"][row] == "active" and moment < shelf.time_of["expires_at"][row]
                )
                if len(found := items if usable else verify) < k:
                    found.append(_recalled(shelf, row))
                if len(items) == k:
                    break
        published = datetime.fromisoformat(library.manifest.published_at)
        return Recalled(items, verify, chosen.name, chosen.framing, min(at, published))


def _visible(
    library: Library,
    tenant: str,
    user: str | None,
    project: str | None,
    session: str | None,
    at: int,
    lanes: tuple[str, ...] | None,
) -> list[Visible]:
    """The asker's own rows, then the project's, less those of which the asker has a private version."""
    scopes = [private_scope(tenant, user, session), *([project_scope(tenant, project)] if project else [])]
    visible, overridden = [], set()
    for shelf in filter(None, map(library.shelf, scopes)):
        rows, text = shelf.current(at), shelf.text_of
        shown = (text["standing"][rows] != "contested") & (at < shelf.time_of["served_until"][rows])
        shown &= np.isin(text["session_id"][rows], ["", session or ""])
        if project:
            shown &= np.isin(text["project"][rows], ["", project])
        if lanes:
            shown &= np.isin(text["lane"][rows], lanes)
        if overridden:
            shown &= np.array([item_id not in overridden for item_id in text["item_id"][rows]], dtype=bool)
        overridden = set(text["item_id"][rows])
        if shown.any():
            visible.append(Visible(shelf, rows[shown]))
    return visible


def _in_first_person(query: str, user: str | None) -> str:
    """Items are in their speaker's words, where the asker's own name is "I"."""
    if not user or not user.isalpha():
        return query
    name = re.escape(user.capitalize())
    return re.sub(rf"\b{name}\b", "I", re.sub(rf"\b{name}['’]s\b", "my", query))


def _recalled(shelf: Shelf, row: int) -> RecalledItem:
    found = shelf.rows.row(row, named=True)
    return RecalledItem(
        id=found["item_id"],
        text=found["text"],
        kind=found["memory_class"],
        lane=found["lane"],
        source=found["source"],
        confidence=found["confidence"],
        expires_at=found["expires_at"],
        evidence=tuple(found["evidence"]),
        confirmed_at=found["confirmed_at"],
        is_instruction=found["kind"] == "instruction",
    )
