# pyright: reportMissingImports=false
"""Trains the linear map that moves a question's vector towards the claims that answer it."""

from pathlib import Path

import torch
from safetensors.numpy import save_file
from torch import Tensor
from torch.nn import functional

from decant.models.embedder import load_embedder
from decant.models.files import EMBEDDER
from decant.models.relevance import MARK

from .corpus import load_blocks
from .formats import Block


def _vectors(blocks: list[Block]) -> tuple[Tensor, list[Tensor]]:
    """Each question, its held claim, and another claim on the same attribute."""
    asked = [(block, text) for block in blocks for mark, text in block.later if mark == "?"]
    others = [next((text for mark, text in block.later if mark in "=>"), block.held) for block, _ in asked]
    texts = [question for _, question in asked], [block.held for block, _ in asked], others
    questions, *claims = (torch.tensor(load_embedder(EMBEDDER).embed(part)) for part in texts)
    return questions, claims


def _found(questions: Tensor, claims: Tensor) -> float:
    """The share of right claims above a floor that 5% of wrong ones pass."""
    scores = functional.normalize(questions) @ claims.T
    floor = scores[~torch.eye(len(scores), dtype=torch.bool)].quantile(0.95)
    return (scores.diag() >= floor).float().mean().item()


def train(folder: Path) -> None:
    (questions, claims), (checks, (answers, _)) = map(_vectors, load_blocks())
    shift = torch.zeros(questions.shape[1], questions.shape[1], requires_grad=True)
    optimiser, right = torch.optim.Adam([shift], 3e-3), torch.arange(len(questions))
    for _ in range(40):
        moved = functional.normalize(questions + questions @ shift)
        losses = [functional.cross_entropy(15 * moved @ part.T, right) for part in claims]
        optimiser.zero_grad()
        (torch.stack(losses).mean() + 0.03 * shift.pow(2).sum()).backward()
        optimiser.step()
    before, after = _found(checks, answers), _found(checks + checks @ shift.detach(), answers)
    print(f"relevance: {len(checks)} held out, found {before:.3f} -> {after:.3f}")
    tensors = {"shift": shift.detach().half().numpy(), "mark": load_embedder(EMBEDDER).embed([MARK])[0]}
    save_file(tensors, folder / "relevance.safetensors")
