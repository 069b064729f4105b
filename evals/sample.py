"""The weekly sample of served items, and the labels that people give it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

import polars as pl
from filelock import FileLock

from decant.errors import DecantError
from decant.home import Home
from decant.ids import digest
from decant.store.columns import TEXTS, TIME

from .entry import Entry
from .questions import Asker
from .results import Results, replace_parquet

SIZE = 50
CORRECT, STALE, WRONG_SOURCE, SHOULD_NOT_EXIST = LABELS = (
    "correct",
    "stale",
    "wrong-source",
    "should-not-exist",
)
Serving = tuple[Asker, str, Entry]  # who asked what, and an item that they were served
_SCHEMA = pl.Schema(
    dict.fromkeys(("sample_id", "label", "text", "query", "item_id", "tenant", "user_id"), pl.String())
    | {"week": pl.Date(), "day": pl.Date(), "evidence": TEXTS, "ts": TIME}
)


def drawn(servings: list[Serving], seed: date) -> list[Serving]:
    """Each item once, in an order that the seed decides."""
    by_item = {
        digest(seed, asker.tenant, entry.id): (asker, query, entry) for asker, query, entry in servings
    }
    return [by_item[key] for key in sorted(by_item)]


class WeeklySample:
    def __init__(self, home: Home) -> None:
        self._path = Results(home).folder / "sample.parquet"

    def read(self) -> pl.DataFrame:
        return (
            pl.read_parquet(self._path, glob=False) if self._path.exists() else pl.DataFrame(schema=_SCHEMA)
        )

    @contextmanager
    def _locked(self) -> Iterator[pl.DataFrame]:
        """Labels are people's work, which a concurrent eval must not overwrite."""
        self._path.parent.mkdir(exist_ok=True)
        with FileLock(self._path.with_suffix(".lock")):
            yield self.read()

    def top_up(self, day: date, servings: list[Serving]) -> pl.DataFrame:
        """Fills the day's week up, and returns the rows drawn on that day. No row is ever redrawn."""
        week = day - timedelta(day.weekday())
        with self._locked() as sample:
            taken = set(sample.filter(week=week)["sample_id"])
            rows = [
                {"sample_id": key, "week": week, "day": day, "tenant": asker.tenant, "user_id": asker.user}
                | {"query": query, "item_id": entry.id, "text": entry.text}
                | {"evidence": list(entry.evidence), "ts": entry.ts}
                for asker, query, entry in drawn(servings, week)
                # The letter keeps a spreadsheet from reading the id as a number.
                if (key := f"s{digest(week, asker.tenant, entry.id)}") not in taken
            ][: SIZE - len(taken)]
            if rows:
                replace_parquet(sample := pl.concat([sample, pl.DataFrame(rows, _SCHEMA)]), self._path)
        return sample.filter(day=day)

    def export(self, path: Path) -> pl.DataFrame:
        """Writes the latest week's rows as CSV."""
        rows = self.read().filter(pl.col("week") == pl.col("week").max())
        if rows.is_empty():
            raise DecantError(f"{self._path}: no sample has been drawn; run `decant eval` first")
        if path.exists():
            raise DecantError(f"{path}: already exists, and may hold labels; name a new file")
        # A spreadsheet would run a cell that starts like a formula.
        inert = pl.col("text", "query", "user_id").str.replace(r"^(\s*[=+\-@])", "'${1}")
        shown = rows.with_columns(inert).select(
            "sample_id", "label", "text", "day", "user_id", "query", "item_id"
        )
        shown.write_csv(path, include_bom=True)
        return rows

    def take_labels(self, path: Path) -> pl.DataFrame:
        """Stores the file's labels, all or none, and returns the rows that it labelled."""
        try:
            given = pl.read_csv(
                path.read_bytes(), columns=["sample_id", "label"], infer_schema=False, encoding="utf8-lossy"
            )
        except (pl.exceptions.PolarsError, OSError) as error:
            raise DecantError(
                f"{path}: not a CSV file with the columns sample_id and label: {error}"
            ) from error
        label = pl.col("label").str.strip_chars().str.to_lowercase().str.replace_all("[ _]", "-")
        given = given.with_columns(label).with_row_index("row", 2).filter(pl.col("label") != "")
        if given.is_empty():
            raise DecantError(f"{path}: no row has a label; use {', '.join(LABELS)}")
        with self._locked() as sample:
            known = set(sample["sample_id"])
            for row, sample_id, name in given.select("row", "sample_id", "label").iter_rows():
                if name not in LABELS:
                    raise DecantError(f"{path}: row {row}: {name!r} is not one of {', '.join(LABELS)}")
                if sample_id not in known:
                    raise DecantError(f"{path}: row {row}: {sample_id!r} is not in this home's sample")
            labels = given.select("sample_id", "label").unique("sample_id", keep="last")
            replace_parquet(sample := sample.update(labels, on="sample_id"), self._path)
        return sample.join(labels, "sample_id", "semi")
