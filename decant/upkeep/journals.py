"""The JSON Lines files that agents append to in a home: their turns, and what recall served them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from decant.home import Home, write_atomically
from decant.recall.journal import journal_lock
from decant.store.snapshot import Snapshot
from decant.store.tables import RAW_LOGS
from decant.upkeep.erasure import Erased


def journal_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.jsonl") if path.is_file())


def parsed(line: bytes) -> dict[str, Any]:
    """Empty for a line that its writer has not finished."""
    try:
        record = json.loads(line)
    except ValueError:
        return {}
    return record if isinstance(record, dict) else {}


def records(folder: Path, containing: str = "") -> Iterator[dict[str, Any]]:
    for path in journal_files(folder):
        with suppress(FileNotFoundError), path.open("rb") as file:  # a run may clear it meanwhile
            yield from filter(None, (parsed(line) for line in file if containing.encode() in line))


def _is_theirs(line: bytes, erased: Erased, user: str | None) -> bool:
    record = parsed(line)
    if not record:  # a writer was killed in mid-line
        return user is not None and json.dumps(user).encode() in line
    tenant, who, session = (
        next((str(record[name]).strip() for name in names if record.get(name) not in (None, "")), None)
        for names in (["tenant"], ["user_id", "user"], ["session_id", "session"])
    )
    return erased.covers(tenant or "default", who, session)


def _lines(path: Path) -> list[bytes]:
    return path.read_bytes().splitlines(keepends=True)


def scrub_journals(home: Home, erased: Erased, user: str | None = None) -> None:
    """Writers wait only while a file that holds an erased person's lines is rewritten."""
    for folder in (home.inbox, home.served) if erased.people else ():
        for path in journal_files(folder):
            if any(_is_theirs(line, erased, user) for line in _lines(path)):
                with journal_lock(folder):
                    kept = b"".join(line for line in _lines(path) if not _is_theirs(line, erased, user))
                    write_atomically(path, kept.decode(errors="replace")) if kept else path.unlink()


def clear_journals(store: Snapshot, days: float, now: datetime) -> None:
    """An inbox file goes once its events have left the archive, and never before it has been read."""
    limit, home = (now - timedelta(days)).timestamp(), store.home
    read = {path: at.timestamp() for path, at in store.read(RAW_LOGS).select("path", "read_at").iter_rows()}
    for path in journal_files(home.inbox):
        with journal_lock(home.inbox):
            if path.stat().st_mtime <= read.get(path.as_posix(), 0) <= limit:
                path.unlink()
    for path in journal_files(home.served):
        if path.stat().st_mtime <= limit:
            path.unlink()
