"""A home's eval results: one Parquet file for each metric and day."""

from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path
from uuid import uuid4

import polars as pl

from decant.home import Home
from decant.ids import digest
from decant.store.snapshot import Manifest

from .observations import observation_frame

_STAMPS = {"day": pl.Date, "publish": pl.Int64, "rules": pl.String}


def days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def replace_parquet(frame: pl.DataFrame, path: Path) -> None:
    """Readers see the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    frame.write_parquet(unfinished := path.with_name(f"{uuid4().hex}.tmp"))
    unfinished.replace(path)


class Results:
    def __init__(self, home: Home) -> None:
        self.folder = home.root / "evals"

    def _path(self, metric: str, day: date, shelf: str = "days") -> Path:
        return self.folder / shelf / day.isoformat() / f"{metric}.parquet"

    def write(self, metric: str, day: date, observations: pl.DataFrame, manifest: Manifest) -> None:
        """What was measured under another policy or other models is kept, to compare with."""
        rules, path = digest(sorted(manifest.settings.items())), self._path(metric, day)
        older = self.read([metric], [day])
        if older.height and older["rules"][0] != rules:
            replace_parquet(older, self._path(metric, day, "before"))
        stamps = {"day": pl.lit(day), "publish": pl.lit(manifest.version), "rules": pl.lit(rules)}
        replace_parquet(observations.with_columns(**stamps).cast(pl.Schema(_STAMPS)), path)

    def read(self, metrics: Iterable[str], days: list[date], shelf: str = "days") -> pl.DataFrame:
        paths = [
            path for metric in metrics for day in days if (path := self._path(metric, day, shelf)).exists()
        ]
        if not paths:
            return pl.DataFrame(schema=observation_frame([]).schema | _STAMPS)
        return pl.read_parquet(paths, glob=False, hive_partitioning=False)

    def report_file(self, day: date, suffix: str) -> Path:
        return self.folder / "reports" / f"{day}.{suffix}"

    def last_reported(self) -> date | None:
        reports = (self.folder / "reports").glob("????-??-??.json")
        return max((date.fromisoformat(path.stem) for path in reports), default=None)
