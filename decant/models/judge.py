"""Says how a later claim bears on a held one."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from decant.models.encoder import Encoder
from decant.models.inputs import encode_pairs
from decant.models.interfaces import Relation
from decant.models.runtime import load_tokenizer, softmax

JUDGED = (Relation.SAME, Relation.REPLACES, Relation.RETRACTS, Relation.COMPATIBLE)
CONFLICT_SURE = 0.55
CONFLICT_POSSIBLE = 0.45
SAME_SURE = 0.6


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

    def compare(self, pairs: Sequence[tuple[str, str]]) -> list[Relation]:
        return [_decide(*row) for row in self.probabilities(pairs)] if pairs else []


def _decide(same: float, replaces: float, retracts: float, _compatible: float) -> Relation:
    if replaces + retracts >= CONFLICT_SURE:
        return Relation.REPLACES if replaces >= retracts else Relation.RETRACTS
    if replaces + retracts >= CONFLICT_POSSIBLE:
        return Relation.UNSURE
    return Relation.SAME if same >= SAME_SURE else Relation.COMPATIBLE
