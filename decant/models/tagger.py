"""Cuts a turn into statements and types them, in one pass over its words and those just before."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from decant.models import inputs
from decant.models.encoder import Encoder
from decant.models.inputs import CONTEXT_WORDS, STARTS, TAGGED_KINDS, WORD
from decant.models.interfaces import DURABLE, Kind, Statement, Turn
from decant.models.pasted import Span, fenced_spans, quoted_spans
from decant.models.runtime import load_tokenizer, sigmoid, softmax
from decant.models.sieve import is_foreign, may_hold_a_claim

WINDOW_WORDS = 160
PASTED_WORDS_READ = 50
MAX_TOPIC_WORDS = 24
AFTER_A_SENTENCE = -3.5  # a logit: there, only an abbreviation keeps a statement going
MAYBE_DURABLE = 0.3  # the gate holds what lies between this and the policy's min_confidence
# Both lean to the safe side: private, and waiting for a second source.
PERSONAL_FROM = 0.45
RISKY_FROM = 0.45
FICTION_FROM = 0.8  # it silences the turns that follow
_DURABLE_COLUMNS = [TAGGED_KINDS.index(kind) for kind in DURABLE]


@dataclass(frozen=True)
class _Word:
    text: str
    start: int
    end: int
    quoted: bool = False
    fenced: bool = False


@dataclass(frozen=True)
class _Window:
    turn: int
    context: list[str]
    words: list[_Word]


def _words(text: str) -> list[_Word]:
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
            words.append(_Word(match[0], match.start(), match.end(), bool(here[0]), bool(here[1])))
    return words


def _windows(number: int, turn: Turn) -> Iterator[_Window]:
    context, words, start = WORD.findall(turn.before[-600:])[-CONTEXT_WORDS:], _words(turn.text), 0
    while start < len(words):
        end = start + WINDOW_WORDS
        if end < len(words):
            ends = (n for n in range(end, start + WINDOW_WORDS // 3, -1) if words[n - 1].text[-1] in ".!?\n")
            end = next(ends, end)
        yield _Window(number, context, words[start:end])
        context, start = [word.text for word in words[start:end][-CONTEXT_WORDS:]], end


def _topic(texts: list[str], scores: np.ndarray) -> str:
    """The nearest run of words that the model marks as a topic."""
    if not len(scores) or scores.max() < 0.1:
        return ""
    end = int(np.flatnonzero(scores >= min(0.5, scores.max()))[-1])
    start, floor = end, min(0.35, scores[end] * 0.6)
    while start and scores[start - 1] >= floor and end - start < MAX_TOPIC_WORDS:
        start -= 1
    while end + 1 < len(scores) and scores[end + 1] >= floor:
        end += 1
    return re.sub(r"\s+", " ", " ".join(texts[start : end + 1])).strip(" ,.;:")


def _kind(chances: np.ndarray, words: list[_Word]) -> tuple[Kind, float]:
    durable = float(chances[_DURABLE_COLUMNS].sum())
    if durable >= MAYBE_DURABLE:
        kind, confidence = DURABLE[int(chances[_DURABLE_COLUMNS].argmax())], durable
    else:
        kind, confidence = TAGGED_KINDS[int(chances.argmax())], float(chances.max())
    if words[0].quoted or (kind != Kind.RECIPE and all(word.fenced or word.text.isspace() for word in words)):
        return Kind.QUOTED, 1.0
    if kind == Kind.FICTION_START and confidence < FICTION_FROM:
        return Kind.GUESS, confidence
    return kind, confidence


def _cuts(words: list[_Word], logits: np.ndarray) -> list[int]:
    """Where the model starts a statement, and where layout does, except inside a recipe or a paste."""
    cuts: list[int] = []
    for n, (before, word) in enumerate(pairwise(words), 1):
        around = logits[cuts[-1] if cuts else 0 : n + 6, :STARTS]
        runs_on = TAGGED_KINDS[around.mean(axis=0).argmax()] in (Kind.RECIPE, Kind.QUOTED)
        laid_out = (before.text.isspace() and word.text in ("-", "*", "•")) or before.fenced != word.fenced
        ends_sentence = before.text[-1] in ".?!" and not runs_on
        starts = logits[n, STARTS] > (AFTER_A_SENTENCE if ends_sentence else 0)
        if starts or before.quoted != word.quoted or (laid_out and not runs_on):
            cuts.append(n)
    return cuts


def _statements(window: _Window, logits: np.ndarray) -> Iterator[Statement]:
    words, own = window.words, logits[len(window.context) :]
    texts = window.context + [word.text for word in words]
    topics = sigmoid(logits[:, inputs.TOPIC])
    topics[len(window.context) :] *= [not (word.quoted or word.fenced) for word in words]
    cuts = _cuts(words, own)
    for first, after in pairwise([0, *cuts, len(words)]):
        visible = [word for word in words[first:after] if not word.text.isspace()]
        if not visible:
            continue
        mean = own[first:after].mean(axis=0)
        kind, confidence = _kind(softmax(mean[:STARTS]), words[first:after])
        marks, before = sigmoid(mean), len(window.context) + first
        needs_topic = kind in DURABLE and marks[inputs.DEPENDENT] > 0.4
        yield Statement(
            visible[0].start,
            visible[-1].end,
            kind,
            round(confidence, 2),
            personal=kind not in DURABLE or bool(marks[inputs.PERSONAL] >= PERSONAL_FROM),
            risky=kind in DURABLE and bool(marks[inputs.RISKY] >= RISKY_FROM),
            topic=_topic(texts[:before], topics[:before]) if needs_topic else "",
        )


class Tagger:
    def __init__(self, base: str) -> None:
        self._base = base

    @cached_property
    def _parts(self) -> tuple[Any, Encoder]:
        return load_tokenizer(self._base), Encoder(self._base, "tagger")

    def _logits(self, windows: Sequence[_Window]) -> list[np.ndarray]:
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
        windows: list[_Window] = []
        for turn, number in numbers.items():
            if is_foreign(turn.text):
                found[number].append(Statement(0, len(turn.text), Kind.FOREIGN, 1.0))
            elif may_hold_a_claim(turn):
                windows += _windows(number, turn)
        for window, logits in zip(windows, self._logits(windows) if windows else [], strict=True):
            so_far, statements = found[window.turn], list(_statements(window, logits))
            # A later window cannot see where a paste began, so it stays pasted unless layout ended it.
            if so_far and so_far[-1].kind == Kind.QUOTED and so_far[-1].confidence < 1:
                statements = [replace(s, kind=Kind.QUOTED, confidence=0.5, topic="") for s in statements]
            so_far += statements
        for turn, number in numbers.items():
            found[number] = found[number] or [Statement(0, len(turn.text), Kind.NO_CLAIM, 1.0)]
        return [found[numbers[turn]] for turn in turns]
