"""Records which items were served to whom, without keeping the asker waiting."""

import os
import threading
import time
from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from decant.home import Home
from decant.recall.asker import Asker
from decant.recall.journal import append_lines

PAUSE_SECONDS = 0.05  # lets the asker go first, and a busy process write in batches
MAX_WAITING = 10_000  # on a stalled disk the oldest records are dropped


class _Recorder:
    """Its thread lives only while records wait. It is no daemon, so a process writes them before it ends."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._waiting: deque[tuple[Home, dict[str, Any]]] = deque(maxlen=MAX_WAITING)
        self._changed = threading.Condition()
        self._is_writing = False

    def add(self, home: Home, record: dict[str, Any]) -> None:
        with self._changed, suppress(RuntimeError):  # no thread starts while Python shuts down
            self._waiting.append((home, record))
            if not self._is_writing:
                threading.Thread(target=self._write, name="decant-served", daemon=False).start()
                self._is_writing = True

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._is_writing)

    def _take(self) -> dict[Home, list[dict[str, Any]]]:
        time.sleep(PAUSE_SECONDS)
        by_home = defaultdict(list)
        with self._changed:
            while self._waiting:
                home, record = self._waiting.popleft()
                by_home[home].append(record)
            self._is_writing = bool(by_home)
            self._changed.notify_all()
        return by_home

    def _write(self) -> None:
        while by_home := self._take():
            for home, records in by_home.items():
                with suppress(Exception):  # a record is never worth an agent's failure
                    if home.root.stat().st_mode & 0o222:  # the superuser could write to a read-only home
                        append_lines(home.served, records)


_recorder = _Recorder()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_recorder.reset)


def record_served(home: Home, asker: Asker, item_ids: Iterable[str]) -> None:
    """Ids only: neither the query nor any text is kept."""
    if ids := list(item_ids):
        _recorder.add(home, {"ts": datetime.now(UTC).isoformat(), **vars(asker), "item_ids": ids})


def flush_served() -> None:
    _recorder.flush()
