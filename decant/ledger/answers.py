"""The models' answers for one scope, kept so that a replay asks only about what is new."""

from collections.abc import Iterable, Sequence

import numpy as np
import polars as pl

from decant.ids import digest
from decant.models.bundle import ModelBundle
from decant.models.interfaces import Comparison, Relation
from decant.store.shards import vector_matrix

EMBEDDED_CHARS = 320  # an item's gist comes first, and its keywords cover the rest


class Answers:
    """Shared by all scopes of a run. `take_used` tells which answers one scope needed."""

    def __init__(self, models: ModelBundle, comparisons: pl.DataFrame, embeddings: pl.DataFrame) -> None:
        self._models = models
        self._relations = {
            pair: Comparison(Relation(name), confidence)
            for pair, name, confidence in comparisons.select("pair", "relation", "confidence").rows()
        }
        vectors = vector_matrix(embeddings) if embeddings.height else []
        self._vectors: dict[str, np.ndarray] = dict(zip(embeddings["text"], vectors, strict=True))
        self._used: dict[str, Comparison] = {}

    def embed(self, texts: Iterable[str]) -> None:
        if missing := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            vectors = self._models.embedder.embed([text[:EMBEDDED_CHARS] for text in missing])
            self._vectors.update(zip(missing, vectors, strict=True))

    def vector(self, text: str) -> np.ndarray:
        self.embed([text])
        return self._vectors[text]

    def compare(self, pairs: Sequence[tuple[str, str]]) -> list[Comparison]:
        keys = [digest(*pair) for pair in pairs]
        missing = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in self._relations}
        self._relations.update(zip(missing, self._models.comparer.compare([*missing.values()]), strict=True))
        self._used.update((key, self._relations[key]) for key in keys)
        return [self._relations[key] for key in keys]

    def take_used(self) -> dict[str, Comparison]:
        used, self._used = self._used, {}
        return used
