"""The one writer: new files first, then one atomic switch of the manifest."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import polars as pl
from filelock import FileLock, Timeout

from decant.errors import BusyError
from decant.home import Home, write_atomically
from decant.store.shards import read_shard, shard_files, write_shard
from decant.store.snapshot import Snapshot, key_in
from decant.store.tables import Table

ROWS_PER_SHARD = 20_000


class Draft(Snapshot):
    """The last publish plus this run's changes, which no reader sees yet."""

    def __init__(self, home: Home) -> None:
        super().__init__(home)
        self.changed: dict[Table, set[str]] = {}
        self._unpublished: list[Path] = []

    def replace(self, table: Table, keys: set[str], rows: pl.DataFrame) -> None:
        """Makes `rows` the only rows of these keys.

        Rows of other keys in a touched file move to a file of their own, so keys that stay quiet
        settle in files that later nights leave alone.
        """
        if not keys:
            return
        files = self.manifest.tables.setdefault(table.name, {})
        for path in self._holding(table, keys):
            del files[path.name]
            self._add(table, read_shard(table, path).filter(~key_in(table, keys)))
        self._add(table, rows.select(table.columns))
        self.changed.setdefault(table, set()).update(keys)

    def _holding(self, table: Table, keys: set[str]) -> list[Path]:
        paths = self.paths(table)
        counts = pl.collect_all(
            pl.scan_parquet(p, glob=False).select(key_in(table, keys).any()) for p in paths
        )
        return [path for path, found in zip(paths, counts, strict=True) if found.item()]

    def _new_path(self, table: Table) -> Path:
        return self.folder(table) / f"{uuid4().hex}.parquet"

    def _add(self, table: Table, rows: pl.DataFrame) -> None:
        rows = rows.sort(table.key, maintain_order=True)
        shard = (rows[table.key].rank("min") - 1) // ROWS_PER_SHARD  # a key never straddles files
        for part in rows.with_columns(_shard=shard).partition_by("_shard", include_key=False):
            path = self._new_path(table)
            self._unpublished += shard_files(table, path)
            write_shard(table, part, path)
            self.manifest.tables[table.name][path.name] = part.height

    def publish(self, now: datetime) -> None:
        self.manifest.version += 1
        self.manifest.published_at = now.isoformat()
        history = self.home.manifests
        history.mkdir(exist_ok=True)
        write_atomically(history / f"{self.manifest.version:06}.json", self.manifest.to_json())
        # From here the files may be live. An interruption must leave them, not delete them.
        self._unpublished.clear()
        write_atomically(self.home.manifest_file, self.manifest.to_json())

    def discard(self) -> None:
        for path in self._unpublished:
            path.unlink(missing_ok=True)


class Trial(Draft):
    """A draft to look at. Its files lie outside the home, so it needs no lock and holds no writer up."""

    def __init__(self, home: Home, scratch: Path) -> None:
        super().__init__(home)
        self._scratch = scratch

    def _new_path(self, table: Table) -> Path:
        return self._scratch / super()._new_path(table).name

    def paths(self, table: Table) -> list[Path]:
        own = {path.name: path for path in self._unpublished}
        return [own.get(path.name, path) for path in super().paths(table)]

    def publish(self, now: datetime) -> None:
        raise TypeError("a trial cannot be published")


@contextmanager
def open_trial(home: Home) -> Iterator[Draft]:
    with TemporaryDirectory(prefix="decant-trial-", ignore_cleanup_errors=True) as scratch:
        yield Trial(home, Path(scratch))


@contextmanager
def open_draft(home: Home) -> Iterator[Draft]:
    home.create()
    try:
        held = FileLock(home.root / "writer.lock").acquire(blocking=False)
    except Timeout as error:
        raise BusyError(f"{home.root}: another run is writing here; try again when it has ended") from error
    with held:
        draft = Draft(home)
        try:
            yield draft
        finally:
            draft.discard()
