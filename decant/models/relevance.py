"""Embeds a query so that it lies near the claims that answer it, not only those that sound like it."""

from functools import cache

import numpy as np
from safetensors.numpy import load_file

from decant.models.embedder import load_embedder
from decant.models.files import WEIGHTS

MARK = "This sentence's vector identifies the embedder."


@cache
def _shift(embedder: str) -> np.ndarray | None:
    """The learned map, if this is the embedder that it was trained for."""
    tensors, mark = load_file(WEIGHTS / "relevance.safetensors"), load_embedder(embedder).embed([MARK])[0]
    fits = mark.shape == tensors["mark"].shape and mark @ tensors["mark"] > 0.98
    return tensors["shift"].astype(np.float32) if fits else None


def query_vector(embedder: str, query: str) -> np.ndarray:
    vector, shift = load_embedder(embedder).embed([query])[0], _shift(embedder)
    moved = vector if shift is None else vector + vector @ shift
    return moved / np.linalg.norm(moved)
