"""Scores the visible rows by meaning and keywords together, and drops what is not relevant."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from decant.recall.routes import Route
from decant.recall.shelf import Shelf
from decant.text import terms

KEYWORD_WEIGHT = 0.7
FLOOR = 0.18
OWN_AFFAIRS_ALLOWANCE = 0.11
INSTRUCTION_ALLOWANCE = 0.04  # an instruction applies to tasks that it does not name
SHARE_OF_BEST = 0.25  # beside a clear answer, faint matches are noise
OFF_ROUTE_PENALTY = 0.08
FAVOURED_BONUS = 0.03
_OWN_AFFAIRS = re.compile(r"\b(?:i|me|my|mine|we|us|our|you|your|this|here|user|team)\b", re.IGNORECASE)
_WEEK = 7 * 86_400e6


@dataclass(frozen=True)
class Visible:
    shelf: Shelf
    rows: np.ndarray


def _keyword_coverage(visible: Sequence[Visible], query_terms: Sequence[str]) -> np.ndarray:
    """BM25 as a share of the query. Rarity is counted among visible rows, so no other scope bears on it."""
    count = sum(len(part.rows) for part in visible)
    covered, whole = np.zeros(count), 1.0
    for term in dict.fromkeys(query_terms):
        weights = np.concatenate([part.shelf.term_weights(term, part.rows) for part in visible])
        rarity = np.log(1 + (count + 10) / (np.count_nonzero(weights > 0.5) + 1))
        covered += rarity * weights
        whole += rarity
    return covered / whole


def _floor(count: int, query: str) -> float:
    """The more items there are, the higher the best unrelated one scores by chance.

    What bears on the asker's own affairs is often implied ("which meal should I order?"), whereas an
    impersonal question names its subject.
    """
    return min(FLOOR + 0.03 * math.log(count), 0.35) - OWN_AFFAIRS_ALLOWANCE * bool(
        _OWN_AFFAIRS.search(query)
    )


def rank(
    visible: Sequence[Visible],
    vector: np.ndarray,
    query: str,
    route: Route,
    sure: bool,
    at: int,
) -> list[tuple[Shelf, int]]:
    def gathered(name: str) -> np.ndarray:
        return np.concatenate(
            [(part.shelf.text_of | part.shelf.time_of)[name][part.rows] for part in visible]
        )

    cosines = np.concatenate([part.shelf.cosines(vector, part.rows) for part in visible])
    relevance: np.ndarray = cosines + KEYWORD_WEIGHT * _keyword_coverage(visible, terms(query))
    kinds = gathered("kind")
    if sure:
        relevance -= OFF_ROUTE_PENALTY * ~np.isin(gathered("lane"), route.lanes)
    floor = _floor(len(relevance), query)
    beside_the_best = max(floor, SHARE_OF_BEST * relevance.max())
    floors = np.where(kinds == "instruction", floor - INSTRUCTION_ALLOWANCE, beside_the_best)
    confirmed = gathered("confirmed_at")
    score: np.ndarray = relevance + route.recency_weight / (1 + (at - confirmed) / _WEEK)
    if sure:
        score += FAVOURED_BONUS * np.isin(kinds, route.favoured_kinds)
    relevant: np.ndarray = np.flatnonzero(relevance >= floors)
    shelves = [part.shelf for part in visible]
    owners = np.repeat(np.arange(len(visible)), [len(part.rows) for part in visible])
    rows = np.concatenate([part.rows for part in visible])
    order = relevant[np.argsort(-score[relevant], kind="stable")]
    return [
        (shelves[owner], row) for owner, row in zip(owners[order].tolist(), rows[order].tolist(), strict=True)
    ]
