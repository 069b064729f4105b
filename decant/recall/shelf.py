"""The published index, opened scope by scope. A search touches only the rows of the asker's scopes."""

from collections import Counter, defaultdict
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import faiss
import numpy as np
import polars as pl

from decant.store.shards import open_index
from decant.store.snapshot import Snapshot
from decant.store.tables import MEMORY_INDEX

CONTEXT_WEIGHT = 0.5
_NEVER = np.iinfo(np.int64).max


def microseconds(at: datetime) -> int:
    return round(at.timestamp() * 1_000_000)


class Shelf:
    """One scope's item versions."""

    def __init__(self, rows: pl.DataFrame, index: Any, first: int) -> None:
        self.rows, self._index, self._first = rows, index, first
        self.text_of = {
            name: rows[name].fill_null("").to_numpy()
            for name in ("item_id", "project", "session_id", "lane", "kind", "standing")
        }
        self.time_of = {
            name: rows[name].dt.epoch("us").fill_null(_NEVER).to_numpy()
            for name in ("valid_from", "valid_to", "served_until", "expires_at", "confirmed_at")
        }

    def current(self, at: int) -> np.ndarray:
        return np.flatnonzero((self.time_of["valid_from"] <= at) & (at < self.time_of["valid_to"]))

    def cosines(self, query: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Exact search over these rows alone. An approximate index loses small scopes among large ones."""
        labels, found = rows.astype(np.int64) + self._first, np.empty(len(rows), dtype=np.float32)
        pointer: Any = faiss.swig_ptr
        self._index.compute_distance_subset(1, pointer(query), len(rows), pointer(found), pointer(labels))
        return found

    @cached_property
    def _postings(self) -> dict[str, dict[int, float]]:
        postings: dict[str, dict[int, float]] = defaultdict(dict)
        for row, (own, nearby) in enumerate(self.rows.select("terms", "context_terms").iter_rows()):
            for term in nearby:
                postings[term][row] = CONTEXT_WEIGHT
            damping = 1.2 * (0.7 + 0.3 * len(own) / 8)  # BM25, against a typical claim of 8 terms
            for term, count in Counter(own).items():
                postings[term][row] = 2.2 * count / (count + damping)
        return postings

    def term_weights(self, term: str, rows: np.ndarray) -> np.ndarray:
        weights = np.zeros(self.rows.height, dtype=np.float32)
        if found := self._postings.get(term):
            weights[list(found)] = list(found.values())
        return weights[rows]


class _Shard:
    def __init__(self, path: Path) -> None:
        self.rows, self.index = pl.read_parquet(path, glob=False), open_index(path)


class Library:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.manifest = snapshot, snapshot.manifest
        self._shards: dict[Path, _Shard] = {}
        self._shelves: dict[str, Shelf] = {}
        self._places: dict[str, tuple[Path, int, int]] = {}
        for path in snapshot.paths(MEMORY_INDEX):
            first = 0
            for run in pl.read_parquet(path, columns=["scope"], glob=False)["scope"].rle():
                self._places[run["value"]] = (path, first, run["len"])
                first += run["len"]

    def shelf(self, scope: str) -> Shelf | None:
        if scope in self._places and scope not in self._shelves:
            path, first, count = self._places[scope]
            shard = self._shards[path] = self._shards.get(path) or _Shard(path)
            self._shelves[scope] = Shelf(shard.rows.slice(first, count), shard.index, first)
        return self._shelves.get(scope)
