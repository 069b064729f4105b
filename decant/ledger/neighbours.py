"""Proposes the few held items that a new one may bear on, by meaning and by rare words."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from decant.classify.dates import without_anchors
from decant.ledger.answers import Answers
from decant.text import terms

SHORTLIST = 40
KEYWORD_WEIGHT = 0.5
COMMON_TERM = 200  # a term in more items than this proposes none of them


class Neighbours:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._ids: list[str] = []
        self._rows: dict[str, tuple[int, str]] = {}
        self._vectors = np.empty((0, 0), dtype=np.float32)
        self._postings: dict[str, set[int]] = defaultdict(set)

    def add(self, item_id: str, text: str) -> None:
        if self._rows.get(item_id, (0, None))[1] == text:
            return
        self.remove(item_id)
        vector, row = self._answers.vector(text), len(self._ids)
        if row == len(self._vectors):
            self._vectors = np.resize(self._vectors, (2 * row + 16, len(vector)))
        self._vectors[row], self._rows[item_id] = vector, (row, text)
        self._ids.append(item_id)
        for term in _terms(text):
            self._postings[term].add(row)

    def remove(self, item_id: str) -> None:
        if item_id in self._rows:
            row, text = self._rows.pop(item_id)
            self._vectors[row], self._ids[row] = 0, ""
            for term in _terms(text):
                self._postings[term].discard(row)

    def nearest(self, text: str) -> Iterator[tuple[str, float]]:
        """Ids with their closeness, best first: cosine, plus a share for rare words in common."""
        if not self._rows:
            return
        scores = self._vectors[: len(self._ids)] @ self._answers.vector(text)
        shared: Counter[int] = Counter()
        for term in _terms(text):
            if 0 < len(rows := self._postings.get(term, ())) <= COMMON_TERM:
                shared.update(dict.fromkeys(rows, 1 / math.sqrt(len(rows))))
        for row, weight in shared.items():
            scores[row] += KEYWORD_WEIGHT * weight / (weight + 1.5)
        best = (
            np.argpartition(-scores, SHORTLIST)[:SHORTLIST] if len(scores) > SHORTLIST else range(len(scores))
        )
        for row in sorted(best, key=lambda row: (-scores[row], -row)):
            if self._ids[row]:
                yield self._ids[row], float(scores[row])


def _terms(text: str) -> list[str]:
    return sorted(set(terms(without_anchors(text))))
