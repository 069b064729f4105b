"""Folders of JSON Lines in a home, a file a day, that many processes append to."""

import json
import os
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock

LOCK_SECONDS = 30


def journal_lock(folder: Path) -> BaseFileLock:
    """Held for each append, so that two writers' lines never mix."""
    return FileLock(folder.with_suffix(".lock"), timeout=LOCK_SECONDS)


def append_lines(folder: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    """The file is opened anew each time, since retention may have deleted it."""
    lines = "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows).encode(errors="replace")
    folder.mkdir(exist_ok=True)
    with journal_lock(folder), (folder / f"{datetime.now(UTC):%Y-%m-%d}.jsonl").open("a+b") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        # A line that a crash cut short must not swallow the next.
        file.write(lines if file.read(1) in (b"", b"\n") else b"\n" + lines)
