"""What every ONNX model here needs: a tokenizer, a session and batches."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from decant.models.files import model_file

TOKENS_PER_BATCH = 1024


def load_tokenizer(model: str) -> Any:
    tokenizer = Tokenizer.from_file(str(model_file(model, "tokenizer.json")))
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()


def token_ids(tokenizer: Any, texts: Sequence[str]) -> list[list[int]]:
    """Ids without the frame tokens. A user who types "[SEP]" gets plain text."""
    encodings = tokenizer.encode_batch(list(texts), add_special_tokens=False, encode_special_tokens=True)
    return [list(encoding.ids) for encoding in encodings]


def session_options() -> Any:
    options = onnxruntime.SessionOptions()
    # Several sessions take turns on few cores, where a spinning one starves the next.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.log_severity_level = 3
    return options


def equal_length_batches(sequences: Sequence[Sequence[int]]) -> Iterator[tuple[list[int], np.ndarray]]:
    """Positions and ids. With no padding, a result does not depend on the rest of its batch."""
    order = sorted(range(len(sequences)), key=lambda n: len(sequences[n]))
    for length, group in groupby(order, key=lambda n: len(sequences[n])):
        positions, size = list(group), max(1, TOKENS_PER_BATCH // length)
        for start in range(0, len(positions), size):
            batch = positions[start : start + size]
            yield batch, np.array([sequences[n] for n in batch], dtype=np.int64)


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 * (1 + np.tanh(logits / 2))
