"""From the candidates of some scopes to their ledger, items and conflicts."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

import numpy as np
import polars as pl

from decant.classify.proposal import Outcome
from decant.ids import is_shared, project_scope
from decant.ledger.answers import Answers
from decant.ledger.book import Book
from decant.ledger.replay import changes, replay
from decant.ledger.reviews import reviews_by_scope
from decant.models.interfaces import DURABLE
from decant.store import tables
from decant.store.shards import vector_column
from decant.store.tables import Table

Rows = list[dict[str, Any]]
_BY_CLASS = {"belief": tables.BELIEFS, "state": tables.STATE, "commitment": tables.COMMITMENTS}
_LOG_ORDER = ("ts", "conversation", "sequence", "event_id", "span_start", "kind")


def _by_scope(frame: pl.DataFrame) -> dict[str, Rows]:
    grouped = defaultdict(list)
    for row in frame.iter_rows(named=True):
        grouped[row["scope"]].append(row)
    return grouped


def _embeddings(texts: pl.DataFrame, answers: Answers) -> pl.DataFrame:
    texts = texts.unique(maintain_order=True)
    answers.embed(texts["text"])
    if texts.is_empty():
        return tables.EMBEDDINGS.frame()
    return texts.with_columns(vector_column(np.stack([answers.vector(text) for text in texts["text"]])))


def reconcile(
    candidates: pl.DataFrame,
    project_items: pl.DataFrame,
    answers: Answers,
    belief_days: float,
    rulings: pl.DataFrame | None = None,
) -> dict[Table, pl.DataFrame]:
    """`candidates` are all that the gate passed in the scopes to replay.

    `project_items` are the item versions of projects that those scopes read, where they are not replayed.
    `rulings` pair people's decisions with the candidates that they are about.
    """
    compared = candidates.filter(pl.col("kind").is_in([*map(str, DURABLE), str(Outcome.READING)]))
    answers.embed(compared["text"])
    scopes, projects = _by_scope(candidates.sort(_LOG_ORDER)), _by_scope(project_items)
    rows: dict[Table, Rows] = {table: [] for table in tables.RECONCILED_TABLES}
    reviews = reviews_by_scope(rulings, candidates)
    for scope in sorted(scopes, key=lambda scope: (not is_shared(scope), scope)):
        own = scopes[scope]
        read = set() if is_shared(scope) else {project_scope(c["tenant"], c["project"]) for c in own}
        history = [change for project in sorted(read) for change in changes(projects.get(project, []))]
        book = Book(scope, answers)
        rows[tables.LEDGER] += replay(
            book, own, sorted(history, key=lambda c: c.item_id), timedelta(belief_days), reviews[scope]
        )
        rows[tables.CONFLICTS] += book.conflicts.values()
        rows[tables.COMPARISONS] += [
            {"scope": scope, "pair": pair, "relation": str(found.relation), "confidence": found.confidence}
            for pair, found in answers.take_used().items()
        ]
        projects[scope] = book.versions()
        for version in projects[scope]:
            rows[
                tables.REVIEW_QUEUE if version["standing"] == "held" else _BY_CLASS[version["memory_class"]]
            ].append(version)
    frames = {table: table.frame(found) for table, found in rows.items()}
    texts = [
        frame.select("scope", "text") for frame in (compared, *map(frames.__getitem__, tables.SERVED_TABLES))
    ]
    return frames | {tables.EMBEDDINGS: _embeddings(pl.concat(texts), answers)}
