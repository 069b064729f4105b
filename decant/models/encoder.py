"""The language base with one of our adapters merged in, on ONNX Runtime."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import onnxruntime
from safetensors import safe_open
from safetensors.numpy import load_file

from decant.errors import DecantError
from decant.models.files import LANGUAGE_BASE, WEIGHTS, model_file
from decant.models.runtime import equal_length_batches, session_options

PREFIX = "deberta."
WORD_VECTORS = "embeddings.word_embeddings.weight"


def base_weights(base: str) -> dict[str, np.ndarray]:
    with safe_open(model_file(base, "model.safetensors"), "numpy") as file:
        names = file.keys()
        return {
            name.removeprefix(PREFIX): file.get_tensor(name)
            for name in names
            if not name.endswith("position_ids")
        }


_shared_weights = cache(base_weights)


class Encoder:
    """`own` holds the adapter's tensors, among them its output head."""

    def __init__(self, base: str, adapter: str) -> None:
        weights = dict(_shared_weights(base))
        self.own = {k: v.astype(np.float32) for k, v in load_file(WEIGHTS / f"{adapter}.safetensors").items()}
        if WORD_VECTORS not in weights or not np.allclose(weights[WORD_VECTORS][1000], self.own["base_mark"]):
            raise DecantError(f"{base}: the adapters fit only the weights of {LANGUAGE_BASE}")
        self._word_vectors = weights.pop(WORD_VECTORS)
        merged = {}
        for name, weight in weights.items():
            if name.startswith(("encoder.", "embeddings.")):
                layer = name.removesuffix(".weight")
                adapted = f"{layer}.up" in self.own
                merged[name] = (
                    np.ascontiguousarray((weight + self.own[f"{layer}.up"] @ self.own[f"{layer}.down"]).T)
                    if adapted
                    else weight
                )
        # The session borrows these arrays, so they must live as long as it does.
        self._values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in merged.values()]
        options = session_options()
        options.add_external_initializers(list(merged), self._values)
        self._session = onnxruntime.InferenceSession(WEIGHTS / "encoder.onnx", options)

    def hidden_states(self, sequences: Sequence[Sequence[int]]) -> Iterator[tuple[int, np.ndarray]]:
        """Each sequence's position and token vectors, in no set order."""
        for positions, ids in equal_length_batches(sequences):
            hidden = self._session.run(None, {"vectors": self._word_vectors[ids]})[0]
            yield from zip(positions, np.asarray(hidden), strict=True)
