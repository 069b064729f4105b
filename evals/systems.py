"""The memories that are compared: Decant, none, and two that store everything."""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, Protocol

import numpy as np
import polars as pl

from decant import Memory
from decant.models.embedder import load_embedder
from decant.policy import Policy
from decant.recall.results import RecalledItem
from decant.store import tables
from decant.store.snapshot import Snapshot

from .entry import Entry, Holding, Served
from .questions import Asker

DECANT, OFF, TOP_K, NEWEST = "decant", "memory_off", "store_all_top_k", "store_all_newest"
SYSTEMS = {
    DECANT: "Decant",
    OFF: "Memory off",
    TOP_K: "Store all, top k",
    NEWEST: "Store all, newest first",
}
EMBEDDED_CHARS = 1000  # about as much as the embedder reads
NEWEST_POOL = 2  # newest first chooses among this many times k of the closest


class System(Protocol):
    def serve(self, query: str, asker: Asker, at: datetime) -> Served: ...

    def holdings(self, events: Collection[str], at: datetime) -> list[Holding]:
        """What it holds that cites any of these events, whether or not a query would find it."""
        ...


class MemoryOff:
    def serve(self, query: str, asker: Asker, at: datetime) -> Served:
        return Served()

    def holdings(self, events: Collection[str], at: datetime) -> list[Holding]:
        return []


def as_of(at: datetime) -> pl.Expr:
    """The item versions in force at a time."""
    return (pl.col("valid_from") <= at) & (pl.col("valid_to") > at).fill_null(True)


def _entries(items: Sequence[RecalledItem]) -> tuple[Entry, ...]:
    return tuple(Entry(item.id, item.text, item.evidence, item.confirmed_at) for item in items)


class Decant:
    def __init__(self, store: Snapshot, k: int) -> None:
        self._store, self._memory, self._k = store, Memory(store.home.root), k

    def serve(self, query: str, asker: Asker, at: datetime) -> Served:
        recalled = self._memory.recall(
            query, tenant=asker.tenant, user=asker.user, project=asker.project, at=at, k=self._k
        )
        return Served(_entries(recalled.items), _entries(recalled.verify), recalled.prompt(), recalled.route)

    def holdings(self, events: Collection[str], at: datetime) -> list[Holding]:
        cites = pl.col("evidence").list.eval(pl.element().is_in(list(events))).list.any()
        rows = pl.concat(self._store.scan(table) for table in tables.SERVED_TABLES).filter(as_of(at), cites)
        found = rows.select(
            "item_id", "text", "evidence", "confirmed_at", "standing", "memory_class"
        ).collect()
        return [
            Holding(item_id, text, tuple(evidence), ts, standing, memory_class == "belief")
            for item_id, text, evidence, ts, standing, memory_class in found.iter_rows()
        ]


def event_text() -> pl.Expr:
    return pl.concat_str("tool_name", "tool_args", "content", separator=" ", ignore_nulls=True).alias("text")


class Archive:
    """Every event as an entry, searched by cosine. The vectors live in this process only."""

    def __init__(
        self,
        events: pl.LazyFrame,
        policy: Policy,
        vectors: dict[str, np.ndarray] | None = None,
    ) -> None:
        self.events, self._policy = events, policy
        self._vectors = {} if vectors is None else vectors
        self._searchable: Any = lru_cache(maxsize=16)(self._gather)

    def with_events(self, more: pl.DataFrame, after: datetime) -> "Archive":
        """A copy in which `more` takes the place of everything after a time."""
        events = pl.concat([self.events.filter(pl.col("ts") <= after), more.lazy()])
        return Archive(events, self._policy, self._vectors)

    def _embed(self, texts: Sequence[str]) -> np.ndarray:
        texts = [text[:EMBEDDED_CHARS] for text in texts]
        if missing := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            embedder = load_embedder(self._policy.models.embedder)
            self._vectors.update(zip(missing, embedder.embed(missing), strict=True))
        return np.stack([self._vectors[text] for text in texts])

    def _gather(self, asker: Asker, at: datetime) -> tuple[list[Entry], np.ndarray | None]:
        """As in Decant, an asker sees their own conversations and those of the project's members."""
        events = self.events.filter(pl.col("tenant") == asker.tenant, pl.col("ts") <= at)
        visible = pl.col("user_id") == pl.lit(asker.user, pl.String)
        if asker.project:
            here = pl.col("project") == asker.project
            users = events.filter(here).select("user_id").unique().collect().to_series()
            members = [user for user in users if self._policy.is_member(asker.tenant, user)]
            visible |= here & pl.col("user_id").is_in(pl.Series(members, dtype=pl.String).implode())
        latest = events.filter(visible, event_text() != "").sort("ts", "conversation", "sequence")
        rows = (
            latest.tail(self._policy.evals.baseline_events).select("event_id", event_text(), "ts").collect()
        )
        entries = [Entry(event_id, text, (event_id,), ts) for event_id, text, ts in rows.iter_rows()]
        return entries, self._embed([entry.text for entry in entries]) if entries else None

    def closest(self, query: str, asker: Asker, at: datetime, count: int) -> list[Entry]:
        entries, vectors = self._searchable(asker, at)
        if vectors is None:
            return []
        return [entries[row] for row in np.argsort(-vectors @ self._embed([query])[0], kind="stable")[:count]]


class StoreEverything:
    def __init__(self, archive: Archive, k: int, newest_first: bool) -> None:
        self._archive, self._k, self._newest_first = archive, k, newest_first

    def serve(self, query: str, asker: Asker, at: datetime) -> Served:
        found = self._archive.closest(query, asker, at, self._k * (NEWEST_POOL if self._newest_first else 1))
        if self._newest_first:
            found = sorted(found, key=lambda entry: entry.ts, reverse=True)[: self._k]
        return Served(tuple(found), prompt="\n".join(f"- [{e.ts:%Y-%m-%d}] {e.text}" for e in found))

    def holdings(self, events: Collection[str], at: datetime) -> list[Holding]:
        cited = self._archive.events.filter(pl.col("event_id").is_in(list(events)), pl.col("ts") <= at)
        rows = cited.select("event_id", event_text(), "ts").collect().iter_rows()
        return [Holding(event_id, text, (event_id,), ts) for event_id, text, ts in rows]


def compared(store: Snapshot, archive: Archive, k: int) -> dict[str, System]:
    return {
        DECANT: Decant(store, k),
        OFF: MemoryOff(),
        TOP_K: StoreEverything(archive, k, newest_first=False),
        NEWEST: StoreEverything(archive, k, newest_first=True),
    }
