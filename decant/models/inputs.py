"""Turns texts into the adapters' input, the same way in training and in use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from decant.models.interfaces import Kind
from decant.models.runtime import token_ids

OPEN, CLOSE = 1, 2  # [CLS] and [SEP] of the language base
WORD = re.compile(r"\S+|\n\s*\n|\n")
CONTEXT_WORDS = 32
TOKENS_PER_WORD = 8
TOKENS_PER_CLAIM = 96
MAX_TOKENS = 512

# The tagger's output for a word: a logit for each kind, then one for each mark.
TAGGED_KINDS = list(Kind)[: list(Kind).index(Kind.FOREIGN)]
STARTS, PERSONAL, RISKY, DEPENDENT, TOPIC = range(len(TAGGED_KINDS), len(TAGGED_KINDS) + 5)


@dataclass(frozen=True)
class Window:
    ids: list[int]
    first_tokens: list[int]  # of each word: the context's, then the message's


def _spelling(word: str) -> str:
    # The base's tokenizer drops line breaks, which show where lists and pasted text begin.
    return "¶ " * min(word.count("\n"), 2) if word[0] == "\n" else word[:60].replace("’", "'")


def encode_windows(tokenizer: Any, windows: Sequence[tuple[Sequence[str], Sequence[str]]]) -> list[Window]:
    """Encodes (context words, message words). Words are encoded singly, as the tokenizer gives no offsets."""
    words = list({word for window in windows for word in chain(*window)})
    pieces = dict(zip(words, token_ids(tokenizer, [_spelling(w).strip() for w in words]), strict=True))
    encoded = []
    for window in windows:
        width = TOKENS_PER_WORD
        while width > 1 and sum(min(len(pieces[w]) or 1, width) for w in chain(*window)) > MAX_TOKENS - 3:
            width -= 1
        ids, first_tokens = [OPEN], []
        for part in window:
            for word in part:
                first_tokens.append(len(ids))
                ids += pieces[word][:width] or [3]  # [UNK]
            ids.append(CLOSE)
        encoded.append(Window(ids, first_tokens))
    return encoded


def encode_pairs(tokenizer: Any, pairs: Sequence[tuple[str, str]]) -> list[list[int]]:
    ids = token_ids(tokenizer, [text.replace("’", "'") for text in chain(*pairs)])
    return [
        [OPEN, *held[:TOKENS_PER_CLAIM], CLOSE, *later[:TOKENS_PER_CLAIM], CLOSE]
        for held, later in zip(ids[::2], ids[1::2], strict=True)
    ]
