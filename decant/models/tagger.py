"""Cuts a turn into statements and types them, in one pass over its words and those just before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from decant.models import inputs
from decant.models.decoding import Passage, Word, decode
from decant.models.encoder import Encoder
from decant.models.inputs import CONTEXT_WORDS, WORD
from decant.models.interfaces import Kind, Statement, Turn
from decant.models.pasted import Span, fenced_spans, quoted_spans
from decant.models.runtime import load_tokenizer
from decant.models.sieve import is_foreign, may_hold_a_claim

WINDOW_WORDS = 80  # about the longest training message
PASTED_WORDS_READ = 50


def _words(text: str) -> list[Word]:
    """The turn's words, less the tail of each long pasted block."""

    def blocks(spans: list[Span]) -> np.ndarray:
        numbers = np.zeros(len(text), dtype=np.int32)
        for number, (start, end) in enumerate(spans, 1):
            numbers[start:end] = number
        return numbers

    quoted, fenced = blocks(quoted_spans(text)), blocks(fenced_spans(text))
    words, run, block = [], 0, (0, 0)
    for match in WORD.finditer(text):
        here = (quoted[match.end() - 1] or quoted[match.start()], fenced[match.start()])
        run, block = (run + 1 if here == block else 0), here
        if not any(here) or run < PASTED_WORDS_READ:
            words.append(Word(match[0], match.start(), match.end(), bool(here[0]), bool(here[1])))
    return words


def _windows(number: int, turn: Turn) -> Iterator[Passage]:
    context, words, start = WORD.findall(turn.before[-600:])[-CONTEXT_WORDS:], _words(turn.text), 0
    while start < len(words):
        end = start + WINDOW_WORDS
        if end < len(words):
            ends = (n for n in range(end, start + WINDOW_WORDS // 3, -1) if words[n - 1].text[-1] in ".!?\n")
            end = next(ends, end)
        yield Passage(number, context, words[start:end])
        context, start = [word.text for word in words[start:end][-CONTEXT_WORDS:]], end


class Tagger:
    def __init__(self, base: str) -> None:
        self._base = base

    @cached_property
    def _parts(self) -> tuple[Any, Encoder]:
        return load_tokenizer(self._base), Encoder(self._base, "tagger")

    def _logits(self, windows: Sequence[Passage]) -> list[np.ndarray]:
        tokenizer, encoder = self._parts
        encoded = inputs.encode_windows(tokenizer, [(w.context, [x.text for x in w.words]) for w in windows])
        weight, bias = encoder.own["head.weight"].T, encoder.own["head.bias"]
        found = {
            n: hidden[encoded[n].first_tokens] @ weight + bias
            for n, hidden in encoder.hidden_states([window.ids for window in encoded])
        }
        return [found[n] for n in range(len(windows))]

    def statements(self, turns: Sequence[Turn]) -> list[list[Statement]]:
        numbers = {turn: number for number, turn in enumerate(dict.fromkeys(turns))}
        found: list[list[Statement]] = [[] for _ in numbers]
        windows: list[Passage] = []
        for turn, number in numbers.items():
            if is_foreign(turn.text):
                found[number].append(Statement(0, len(turn.text), Kind.FOREIGN, 1.0))
            elif may_hold_a_claim(turn):
                windows += _windows(number, turn)
        for window, logits in zip(windows, self._logits(windows) if windows else [], strict=True):
            so_far, statements = found[window.turn], decode(window, logits)
            # A later window cannot see where a paste began, so it stays pasted unless layout ended it.
            if so_far and so_far[-1].kind == Kind.QUOTED and so_far[-1].confidence < 1:
                statements = [replace(s, kind=Kind.QUOTED, confidence=0.5, topic="") for s in statements]
            so_far += statements
        for turn, number in numbers.items():
            found[number] = found[number] or [Statement(0, len(turn.text), Kind.NO_CLAIM, 1.0)]
        return [found[numbers[turn]] for turn in turns]
