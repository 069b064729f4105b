# pyright: reportMissingImports=false
"""Trains the two linear models: the sieve ahead of the tagger, and the router of queries."""

import random
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save_file
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from decant.models.linear import BUCKETS, features
from decant.models.sieve import SENTENCE_END, SIEVE_FLOOR

from .corpus import DATA, load_messages
from .fitting import SEED
from .formats import Message, read_routes, unmark
from .tagger import bare_claims

ROUTES = ["session", "preference", "project", "recipe", "policy"]
DISPOSABLE = ("ask", "chat", "guess")


def _matrix(texts: Sequence[str]) -> Any:
    rows = [features(text) for text in texts]
    values = np.concatenate([np.full(len(row), len(row) ** -0.5) for row in rows])
    return csr_matrix((values, np.concatenate(rows), np.cumsum([0, *map(len, rows)])), (len(rows), BUCKETS))


def _fit(texts: Sequence[str], labels: Sequence[int], strength: float, path: Path) -> Any:
    model = LogisticRegression(C=strength, max_iter=500).fit(_matrix(texts), labels)
    weight, bias = model.coef_.T, model.intercept_
    if len(model.classes_) == 2:
        weight, bias = np.hstack([weight * 0, weight]), np.array([0, *bias])
    save_file({"weight": np.ascontiguousarray(weight, np.float16), "bias": bias.astype(np.float32)}, path)
    return model


def _sentences(message: Message) -> list[tuple[str, bool]]:
    """Each sentence, and whether any of it matters to memory."""
    text, wanted = "", []
    for segment in message.segments:
        plain = unmark(segment.marked)[0]
        text += plain
        wanted += [segment.tag not in (*DISPOSABLE, "quote")] * len(plain)
    edges = [0, *(match.end() for match in SENTENCE_END.finditer(text)), len(text)]
    return [(text[a:b], any(wanted[a:b])) for a, b in pairwise(edges) if text[a:b].strip()]


def train(folder: Path) -> None:
    messages, held_out = load_messages()
    messages += bare_claims(messages, random.Random(SEED))
    texts, labels = zip(*(sentence for message in messages for sentence in _sentences(message)), strict=True)
    sieve = _fit(texts, labels, 10, folder / "sieve.safetensors")
    sentences = [_sentences(message) for message in held_out]
    best = np.array([sieve.predict_proba(_matrix([text for text, _ in s]))[:, 1].max() for s in sentences])
    wanted = np.array([any(label for _, label in s) for s in sentences])
    lost, dropped = (best[wanted] < SIEVE_FLOOR).mean(), (best[~wanted] < SIEVE_FLOOR).mean()
    print(f"sieve: {len(best)} held out, drops {lost:.1%} that matter, {dropped:.1%} of the rest")

    rows = [row for path in sorted(DATA.glob("routes/*.txt")) for row in read_routes(path)]
    questions, routes = [question for _, question in rows], [ROUTES.index(route) for route, _ in rows]
    kept = [n for n in range(len(rows)) if n % 10]
    router = _fit([questions[n] for n in kept], [routes[n] for n in kept], 30, folder / "router.safetensors")
    accuracy = router.score(_matrix(questions[::10]), routes[::10])
    print(f"router: {len(rows[::10])} held out, accuracy {accuracy:.3f}")
