"""A linear classifier over hashed words and word pairs: microseconds a text."""

import re
from functools import cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file

from decant.models.files import WEIGHTS
from decant.models.runtime import softmax

BUCKETS = 2**16
_TOKEN = re.compile(r"[\w']+|[?!:`]")
_DIGITS = re.compile(r"\d+")


def features(text: str) -> list[int]:
    tokens = _TOKEN.findall(text.replace("’", "'"))
    words = ["<", *(_DIGITS.sub("0", token.lower()) for token in tokens), ">"]
    names = {*words, *map(" ".join, pairwise(words)), f"#{min(len(tokens) // 3, 8)}"}
    names |= {f"~{word[-3:]}" for word in words if len(word) > 4}
    if any(token[0].isupper() and token[:2] not in ("I", "I'") for token in tokens[1:]):
        names.add("#name")
    return sorted({crc32(name.encode()) % BUCKETS for name in names})


class Linear:
    def __init__(self, name: str) -> None:
        tensors = load_file(WEIGHTS / f"{name}.safetensors")
        self._weights, self._bias = tensors["weight"].astype(np.float32), tensors["bias"]

    def probabilities(self, text: str) -> np.ndarray:
        found = features(text)
        return softmax(self._weights[found].sum(axis=0) / np.sqrt(len(found)) + self._bias)


@cache
def load_linear(name: str) -> Linear:
    return Linear(name)
