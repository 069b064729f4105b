"""The agent's view of a home."""

import os
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime
from typing import TypeVar

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.recall.asker import Asker
from decant.recall.brief import Brief, compose
from decant.recall.history import Commitment, aware, commitments
from decant.recall.results import Recalled, RecalledItem
from decant.recall.search import listing, search
from decant.recall.served import flush_served, record_served
from decant.recall.shelf import Library
from decant.recall.view import View
from decant.store.snapshot import Snapshot

Answer = TypeVar("Answer")


def _both_lists(recalled: Recalled) -> list[RecalledItem]:
    return recalled.items + recalled.verify


def _require_positive(name: str, number: int | None) -> None:
    if number is not None and number < 1:
        raise DecantError(f"`{name}` must be at least 1")


class Memory:
    """Reads published memory. Keep one for the life of a process: it notices each new publish."""

    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self.home = Home.at(home)
        self._opened: tuple[object, Library] | None = None

    @property
    def is_published(self) -> bool:
        """False until the first run, when reading is still an error."""
        return self.home.manifest_file.exists()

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
        _require_positive("k", k)
        asker = Asker.named(tenant, user, project, session)
        return self._serve(asker, at, lambda view: search(view, query, route, k), _both_lists)

    def history(
        self,
        *,
        tenant: str = "default",
        user: str | None = None,
        project: str | None = None,
        session: str | None = None,
        entity: str | None = None,
        since: date | None = None,
        until: date | None = None,
        at: datetime | None = None,
        limit: int | None = None,
    ) -> list[Commitment]:
        """The user's commitments, latest first. `since` and `until` are UTC days or aware times, included."""
        _require_positive("limit", limit)
        asker, entity = Asker.named(tenant, user, project, session), None if entity is None else str(entity)
        return self._serve(asker, at, lambda view: commitments(view, entity, since, until)[:limit], list)

    def brief(
        self,
        *,
        tenant: str = "default",
        user: str | None = None,
        project: str | None = None,
        session: str | None = None,
        at: datetime | None = None,
        budget: int = 1000,
    ) -> Brief:
        """Standing instructions and the best runbooks, as Markdown of at most `budget` tokens."""
        _require_positive("budget", budget)
        asker = Asker.named(tenant, user, project, session)
        return self._serve(
            asker, at, lambda view: compose(view, budget), lambda brief: brief.instructions + brief.runbooks
        )

    def everything(
        self,
        *,
        tenant: str = "default",
        user: str | None = None,
        project: str | None = None,
        session: str | None = None,
        at: datetime | None = None,
    ) -> Recalled:
        """All that the asker could be served, latest first."""
        return self._serve(Asker.named(tenant, user, project, session), at, listing, _both_lists)

    def flush(self) -> None:
        """Waits until what was served is on record. A process that ends normally does so by itself."""
        flush_served()

    def _serve(
        self,
        asker: Asker,
        at: datetime | None,
        answer: Callable[[View], Answer],
        items_of: Callable[[Answer], Iterable[RecalledItem]],
    ) -> Answer:
        moment = datetime.now(UTC) if at is None else aware("at", at)
        found = self._read(lambda library: answer(View(library, asker, moment)))
        if at is None:  # a look at another time is an analyst's or an eval's, and serves no conversation
            record_served(self.home, asker, (item.id for item in items_of(found)))
        return found

    def _stamp(self) -> object:
        try:
            status = self.home.manifest_file.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _read(self, answer: Callable[[Library], Answer]) -> Answer:
        """A run may publish and clear old files in the middle of a read, which then starts again."""
        while True:
            stamp, opened = self._stamp(), self._opened
            is_kept = opened is not None and opened[0] == stamp
            try:
                library = opened[1] if opened and is_kept else Library(Snapshot.published(self.home))
                self._opened = stamp, library
                return answer(library)
            except (OSError, RuntimeError, pl.exceptions.PolarsError) as error:  # FAISS raises RuntimeError
                self._opened = None
                if not is_kept and self._stamp() == stamp:
                    raise DecantError(
                        f"{self.home.root}: cannot read the published memory: {error}"
                    ) from error
