"""Sentence vectors from a mean-pooled ONNX encoder."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import onnxruntime

from decant.models.files import model_file
from decant.models.runtime import equal_length_batches, load_tokenizer, session_options, token_ids

MAX_TOKENS = 254


class Embedder:
    def __init__(self, model: str) -> None:
        self._tokenizer = load_tokenizer(model)
        self._open, self._close = self._tokenizer.encode("").ids
        self._session = onnxruntime.InferenceSession(model_file(model, "onnx/model.onnx"), session_options())
        self._inputs = [node.name for node in self._session.get_inputs()]
        self.dimensions: int = self._session.get_outputs()[0].shape[-1]

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One unit vector a text."""
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        framed = [[self._open, *ids[:MAX_TOKENS], self._close] for ids in token_ids(self._tokenizer, [*rows])]
        vectors = np.empty((len(rows), self.dimensions), dtype=np.float32)
        for positions, ids in equal_length_batches(framed):
            feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
            hidden = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
            vectors[positions] = np.asarray(hidden).mean(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors[[rows[text] for text in texts]]


@cache
def load_embedder(model: str) -> Embedder:
    return Embedder(model)
