"""Reads statements off the tagger's output for each word."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from decant.models import grammar, inputs
from decant.models.inputs import STARTS, TAGGED_KINDS
from decant.models.interfaces import DURABLE, Kind, Statement
from decant.models.runtime import sigmoid, softmax

MAX_TOPIC_WORDS = 24
AFTER_A_SENTENCE = -3.5  # a logit: there, only an abbreviation keeps a statement going
MAYBE_DURABLE = 0.3  # the gate holds what lies between this and the policy's min_confidence
# Both lean to the safe side: private, and waiting for a second source.
PERSONAL_FROM = 0.45
RISKY_FROM = 0.45
DEPENDENT_FROM = 0.4
COMPLETED_FROM = 0.68  # a topic may be the model's words, which a half-hearted reply must not adopt
FICTION_FROM = 0.35  # it silences the turns that follow
_DURABLE_COLUMNS = [TAGGED_KINDS.index(kind) for kind in DURABLE]


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    quoted: bool = False
    fenced: bool = False


@dataclass(frozen=True)
class Passage:
    turn: int
    context: list[str]
    words: list[Word]


def _topic(texts: list[str], scores: np.ndarray, least: float) -> str:
    """The nearest run of words that the model marks as a topic."""
    if not len(scores) or scores.max() < least:
        return ""
    end = int(np.flatnonzero(scores >= min(0.5, scores.max()))[-1])
    start, floor = end, min(0.35, scores[end] * 0.6)
    while start and scores[start - 1] >= floor and end - start < MAX_TOPIC_WORDS:
        start -= 1
    while end + 1 < len(scores) and scores[end + 1] >= floor:
        end += 1
    return re.sub(r"\s+", " ", " ".join(texts[start : end + 1])).strip(" ,.;:")


def _kind(chances: np.ndarray, words: list[Word]) -> tuple[Kind, float]:
    durable = float(chances[_DURABLE_COLUMNS].sum())
    if durable >= MAYBE_DURABLE:
        kind, confidence = DURABLE[int(chances[_DURABLE_COLUMNS].argmax())], durable
    else:
        kind, confidence = TAGGED_KINDS[int(chances.argmax())], float(chances.max())
    if words[0].quoted or (kind != Kind.RECIPE and all(word.fenced or word.text.isspace() for word in words)):
        return Kind.QUOTED, 1.0
    if kind == Kind.RECIPE and confidence < 0.5 and words[-1].text.endswith("?"):
        return Kind.REQUEST, 1 - confidence
    if kind == Kind.FICTION_START and confidence < FICTION_FROM:
        return Kind.GUESS, confidence
    return kind, confidence


def _cuts(words: list[Word], logits: np.ndarray) -> list[int]:
    """Where the model starts a statement, and where layout does, except inside a recipe or a paste."""
    cuts: list[int] = []
    for n, (before, word) in enumerate(pairwise(words), 1):
        around = logits[cuts[-1] if cuts else 0 : n + 6, :STARTS]
        likely = TAGGED_KINDS[around.mean(axis=0).argmax()]
        runs_on = likely in (Kind.RECIPE, Kind.QUOTED)
        laid_out = (before.text.isspace() and word.text in ("-", "*", "•")) or before.fenced != word.fenced
        ends_sentence = before.text[-1] in ".?!" and not runs_on
        starts = logits[n, STARTS] > (AFTER_A_SENTENCE if ends_sentence else 0)
        starts |= before.text[-1] == "?" and word.text[0].isupper() and likely != Kind.QUOTED
        if starts or before.quoted != word.quoted or (laid_out and not runs_on):
            cuts.append(n)
    return cuts


def _joined(one: Statement, other: Statement) -> Statement:
    return replace(
        one, end=other.end, personal=one.personal or other.personal, risky=one.risky or other.risky
    )


def _claim(found: Statement, words: list[str], marks: np.ndarray, topic: str) -> Statement:
    claim = replace(
        found,
        personal=bool(marks[inputs.PERSONAL] >= PERSONAL_FROM),
        risky=bool(marks[inputs.RISKY] >= RISKY_FROM),
        topic=topic,
    )
    if topic and claim.confidence < COMPLETED_FROM:
        return replace(claim, confidence=MAYBE_DURABLE)
    if claim.kind == Kind.INSTRUCTION and not claim.personal and grammar.describes(words):
        return replace(claim, kind=Kind.FACT)
    return claim


def decode(passage: Passage, logits: np.ndarray) -> list[Statement]:
    words, own = passage.words, logits[len(passage.context) :]
    texts = passage.context + [word.text for word in words]
    topics = sigmoid(logits[:, inputs.TOPIC])
    topics[len(passage.context) :] *= [not (word.quoted or word.fenced) for word in words]
    statements: list[Statement] = []
    for first, after in pairwise([0, *_cuts(words, own), len(words)]):
        visible = [word for word in words[first:after] if not word.text.isspace()]
        if not visible:
            continue
        mean, said = own[first:after].mean(axis=0), [word.text for word in visible]
        kind, confidence = _kind(softmax(mean[:STARTS]), words[first:after])
        if kind == Kind.INSTRUCTION and grammar.illustrates(
            [w.text for w in words[max(0, first - 2) : first + 2]]
        ):
            kind = Kind.SMALL_TALK
        statement = Statement(visible[0].start, visible[-1].end, kind, round(confidence, 2))
        if kind in DURABLE:
            marks, before = sigmoid(mean), len(passage.context) + first
            dangles = kind != Kind.RECIPE and grammar.dangles(said)
            needs_topic = dangles or marks[inputs.DEPENDENT] > DEPENDENT_FROM
            topic = _topic(texts[:before], topics[:before], 0.02 if dangles else 0.1) if needs_topic else ""
            statement = _claim(statement, said, marks, topic)
            if dangles and not topic:
                # It belongs with the claim before it. With none, nobody could tell later what it meant.
                if statements and statements[-1].kind == kind and not statement.risky:
                    statement = _joined(statements.pop(), statement)
                else:
                    statement = replace(statement, confidence=MAYBE_DURABLE)
        statements.append(statement)
    return statements
