"""The manifest, and reading the tables that it names."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.store.tables import Table

FORMAT = 1


@dataclass
class Manifest:
    format: int = FORMAT
    version: int = 0
    published_at: str = ""
    embedder: str = ""
    erased_in: int = 0  # the last version that erased someone. Earlier ones may not be kept
    # Digests of the policy and models behind each stage. A change reruns that stage on everything.
    settings: dict[str, str] = field(default_factory=dict)
    tables: dict[str, dict[str, int]] = field(default_factory=dict)  # table -> file -> rows

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1)


def read_manifest(path: Path) -> Manifest:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise DecantError(
                f"{path}: written by a newer Decant (format {stored['format']}); upgrade to open it"
            )
        return Manifest(**stored)
    except FileNotFoundError:
        return Manifest()
    except OSError as error:
        raise DecantError(f"{path}: cannot read the manifest: {error.strerror}") from error
    except (ValueError, TypeError, KeyError) as error:
        raise DecantError(f"{path}: the manifest is damaged; earlier ones are in manifests/") from error


class Snapshot:
    """One publish. Its files never change, so it needs no lock."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.manifest = read_manifest(home.manifest_file)

    @classmethod
    def published(cls, home: Home) -> "Snapshot":
        snapshot = cls(home)
        if not snapshot.manifest.version:
            raise DecantError(f"{home.root}: no memory has been published here; run `decant run LOGS` first")
        return snapshot

    def folder(self, table: Table) -> Path:
        return self.home.tables / table.name

    def paths(self, table: Table) -> list[Path]:
        return [self.folder(table) / name for name in self.manifest.tables.get(table.name, {})]

    def rows(self, table: Table) -> int:
        return sum(self.manifest.tables.get(table.name, {}).values())

    def scan(self, table: Table) -> pl.LazyFrame:
        paths = self.paths(table)
        return pl.scan_parquet(paths, glob=False, hive_partitioning=False) if paths else table.frame().lazy()

    def read(self, table: Table, keys: set[str] | None = None) -> pl.DataFrame:
        rows = self.scan(table)
        return (rows if keys is None else rows.filter(key_in(table, keys))).collect()


def key_in(table: Table, keys: set[str]) -> pl.Expr:
    return pl.col(table.key).is_in(pl.Series(list(keys), dtype=pl.String).implode())
