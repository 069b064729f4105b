# pyright: reportMissingImports=false
"""Trains the adapter that compares a later claim with a held one."""

import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from decant.models.files import LANGUAGE_BASE
from decant.models.inputs import encode_pairs
from decant.models.runtime import load_tokenizer

from .fitting import DATA, SEED, batches, calibrate, fit, split
from .formats import Block, read_blocks
from .network import Adapted

MARKS = "=>-+"  # in the order of the judge's outputs
EPOCHS = 2
Pair = tuple[str, str, str]  # held, later, mark


@dataclass(frozen=True)
class Example:
    ids: list[int]
    label: int


def load_blocks() -> tuple[list[Block], list[Block]]:
    return split([block for path in sorted(DATA.glob("pairs/*.txt")) for block in read_blocks(path)])


def written_pairs(blocks: list[Block]) -> list[Pair]:
    return [(block.held, text, mark) for block in blocks for mark, text in block.later if mark in MARKS]


def implied_pairs(blocks: list[Block], chance: random.Random) -> list[Pair]:
    """Pairs that follow from the written ones. They stop the later claim's style from giving the label away."""
    pairs = []
    for block in blocks:
        by_mark = {mark: [text for m, text in block.later if m == mark] for mark in MARKS}
        changes = by_mark[">"] + by_mark["-"]
        if by_mark["+"]:
            pairs.append((chance.choice(by_mark["+"]), block.held, "+"))
        if by_mark["="] and by_mark[">"] and chance.random() < 0.5:
            pairs.append((chance.choice(by_mark["="]), chance.choice(by_mark[">"]), ">"))
        if changes:
            pairs.append((chance.choice(blocks).held, chance.choice(changes), "+"))
    return pairs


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
    fit(
        model,
        [to_examples(written_pairs(blocks) + implied_pairs(blocks, chance)) for _ in range(EPOCHS)],
        _loss,
    )

    checks = list(batches(to_examples(written_pairs(held_out))))
    with torch.no_grad():
        logits = torch.cat([model([example.ids for example in batch])[:, 0] for batch in checks])
    temperature = calibrate("relation", logits, torch.cat([_labels(batch) for batch in checks]))
    model.save(folder / "judge.safetensors", torch.full((len(MARKS),), temperature))
