"""Says how a later claim bears on a held one."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from decant.models.encoder import Encoder
from decant.models.inputs import encode_pairs
from decant.models.interfaces import Comparison, Relation
from decant.models.runtime import load_tokenizer, softmax

JUDGED = (Relation.SAME, Relation.REPLACES, Relation.RETRACTS, Relation.COMPATIBLE)
CONFLICT_POSSIBLE = 0.2


class Judge:
    def __init__(self, base: str) -> None:
        self._base = base

    @cached_property
    def _parts(self) -> tuple[Any, Encoder]:
        return load_tokenizer(self._base), Encoder(self._base, "judge")

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """One row a pair, one column for each of JUDGED."""
        tokenizer, encoder = self._parts
        logits = np.empty((len(pairs), len(JUDGED)), dtype=np.float32)
        for position, hidden in encoder.hidden_states(encode_pairs(tokenizer, pairs)):
            logits[position] = encoder.own["head.weight"] @ hidden[0] + encoder.own["head.bias"]
        return softmax(logits)

    def compare(self, pairs: Sequence[tuple[str, str]]) -> list[Comparison]:
        return [_comparison(*row) for row in self.probabilities(pairs).tolist()] if pairs else []


def _comparison(same: float, replaces: float, retracts: float, compatible: float) -> Comparison:
    if replaces + retracts >= CONFLICT_POSSIBLE:
        relation = Relation.REPLACES if replaces >= retracts else Relation.RETRACTS
        return Comparison(relation, round(replaces + retracts, 2))
    return Comparison(
        Relation.SAME if same > compatible else Relation.COMPATIBLE, round(max(same, compatible), 2)
    )
