"""Finds log files and tells when one has changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from decant.errors import DecantError

SUFFIXES = (".parquet", ".jsonl", ".ndjson")


@dataclass(frozen=True)
class LogFile:
    path: str
    stamp: str


def resolve_location(location: str) -> str:
    """The form in which a home remembers a location that a user named."""
    path = Path(location).expanduser().resolve()
    if not path.exists():
        raise DecantError(f"{location}: no such file or folder")
    if path.is_dir() and not find_logs([str(path)]):
        raise DecantError(f"{location}: the folder holds no log files ({', '.join(SUFFIXES)})")
    return str(path)


def find_logs(locations: Sequence[str], outside: Path | None = None) -> list[LogFile]:
    """A location that has gone is passed over: removing a source removes nothing."""
    found: set[Path] = set()
    for root in map(Path, locations):
        if root.is_file():
            found.add(root)
        found.update(
            path
            for path in root.rglob("*")
            if path.suffix.lower() in SUFFIXES
            and path.is_file()
            and not any(part.startswith(".") for part in path.relative_to(root).parts)
            and not (outside and path.is_relative_to(outside) and not root.is_relative_to(outside))
        )
    return [LogFile(str(path), f"{path.stat().st_size}:{path.stat().st_mtime_ns}") for path in sorted(found)]
