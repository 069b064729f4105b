# pyright: reportMissingImports=false
"""Trains the adapter that compares a later claim with a held one."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from decant.models.embedder import load_embedder
from decant.models.files import EMBEDDER, LANGUAGE_BASE
from decant.models.inputs import encode_pairs
from decant.models.runtime import load_tokenizer

from .corpus import load_attributes, load_blocks, load_messages
from .crossing import Pair, all_crossed
from .fitting import SEED, batches, calibrate, fit
from .formats import Block, Message, unmark
from .network import Adapted

MARKS = "=>-+"  # in the order of the judge's outputs
EPOCHS = 2


@dataclass(frozen=True)
class Example:
    ids: list[int]
    label: int


def written_pairs(blocks: list[Block]) -> list[Pair]:
    return [(block.held, text, mark) for block in blocks for mark, text in block.later if mark in MARKS]


def implied_pairs(blocks: list[Block], chance: random.Random) -> list[Pair]:
    """Pairs that follow from the written ones, so that the later claim's style gives no label away."""
    pairs = []
    for block in blocks:
        by_mark = {mark: [text for m, text in block.later if m == mark] for mark in MARKS}
        if by_mark["+"] and chance.random() < 0.4:
            pairs.append((chance.choice(by_mark["+"]), block.held, "+"))
        if by_mark["="] and by_mark[">"] and chance.random() < 0.2:
            pairs.append((chance.choice(by_mark["="]), chance.choice(by_mark[">"]), ">"))
    return pairs


def said_together(messages: list[Message], chance: random.Random) -> list[Pair]:
    """Two facts of one message hold together, however close their subjects."""
    facts = [
        [unmark(s.marked)[0].strip() for s in m.segments if s.tag == "fact" and not s.dependent]
        for m in messages
    ]
    return [
        (found[0], chance.choice(found[1:]), "+")
        for found in facts
        if len(found) > 1 and chance.random() < 0.5
    ]


def chance_neighbours(blocks: list[Block], messages: list[Message]) -> list[list[Pair]]:
    """For each claim, others from unrelated stories that happen to lie near it.

    Most pairs that the ledger proposes are like these. The very closest are left out, since two stories
    may well give one attribute different values.
    """
    stories = [[block.held, *(text for mark, text in block.later if mark in ">-")] for block in blocks]
    stories += [
        [unmark(s.marked)[0].strip() for s in m.segments if s.tag in ("fact", "rule")] for m in messages
    ]
    story, claims = zip(
        *((number, text) for number, texts in enumerate(stories) for text in texts), strict=True
    )
    vectors, numbers, found = load_embedder(EMBEDDER).embed(claims), np.array(story), []
    for claim, vector, number in zip(claims, vectors, story, strict=True):
        cosines = vectors @ vector
        cosines[(cosines > 0.5) | (abs(numbers - number) < 10)] = 0
        found.append([(claims[n], claim, "+") for n in np.argsort(-cosines, kind="stable")[:6]])
    return found


def with_asides(pairs: list[Pair], messages: list[Message], chance: random.Random) -> list[Pair]:
    """Real claims trail other clauses. Without these, a chatty style would come to mean "compatible"."""
    clauses = [
        unmark(s.marked)[0].strip().removeprefix("and ").rstrip(".,!")
        for m in messages
        for s in m.segments
        if s.tag in ("fact", "chat") and s.personal == (s.tag == "fact") and 4 < len(s.marked.split()) < 13
    ]

    def padded(text: str) -> str:
        if " = " in text or chance.random() > 0.15:
            return text
        claim, aside = text.rstrip(".!"), chance.choice(clauses)
        return chance.choice([f"{claim}, and {aside}.", f"{aside}, and {claim}."])

    return [(padded(held), later if mark == "=" else padded(later), mark) for held, later, mark in pairs]


def to_examples(pairs: list[Pair]) -> list[Example]:
    encoded = encode_pairs(load_tokenizer(LANGUAGE_BASE), [pair[:2] for pair in pairs])
    return [Example(ids, MARKS.index(pair[2])) for ids, pair in zip(encoded, pairs, strict=True)]


def _labels(batch: list[Example]) -> Tensor:
    return torch.tensor([example.label for example in batch])


def _loss(logits: Tensor, batch: list[Example]) -> Tensor:
    return functional.cross_entropy(logits[:, 0], _labels(batch), label_smoothing=0.02)


def train(folder: Path) -> None:
    torch.manual_seed(SEED)
    blocks, held_out = load_blocks()
    model, chance = Adapted(len(MARKS)), random.Random(SEED)
    attributes, messages, epochs = load_attributes()[0], load_messages()[0], []
    neighbours = chance_neighbours(blocks, messages)
    for _ in range(EPOCHS):
        pairs = written_pairs(blocks) + implied_pairs(blocks, chance) + said_together(messages, chance)
        pairs += [chance.choice(near) for near in neighbours if chance.random() < 0.14]
        epochs.append(to_examples(with_asides([*pairs, *all_crossed(attributes, chance)], messages, chance)))
    fit(model, epochs, _loss)

    checks = list(batches(to_examples(written_pairs(held_out))))
    with torch.no_grad():
        logits = torch.cat([model([example.ids for example in batch])[:, 0] for batch in checks])
    temperature = calibrate("relation", logits, torch.cat([_labels(batch) for batch in checks]))
    model.save(folder / "judge.safetensors", torch.full((len(MARKS),), temperature))
