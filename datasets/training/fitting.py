# pyright: reportMissingImports=false
"""The training loop and calibration that both adapters share."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

import torch
from torch import Tensor

from .network import Adapted

SEED = 7
BATCH_TOKENS = 1100
LEARNING_RATE = 1.2e-3


class Encoded(Protocol):
    @property
    def ids(self) -> list[int]: ...


Example = TypeVar("Example", bound=Encoded)


def batches(examples: Sequence[Example]) -> Iterator[list[Example]]:
    batch: list[Example] = []
    for example in sorted(examples, key=lambda e: len(e.ids)):
        if batch and (len(batch) + 1) * len(example.ids) > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(example)
    yield batch


def fit(model: Adapted, epochs: list[list[Example]], loss: Callable[[Tensor, list[Example]], Tensor]) -> None:
    shuffler, plan = random.Random(SEED), []
    for examples in epochs:
        steps = list(batches(shuffler.sample(examples, len(examples))))
        plan += shuffler.sample(steps, len(steps))
    optimiser = torch.optim.AdamW(model.parameters(), LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 60, 1 - n / len(plan)))
    model.train()
    began, recent = time.monotonic(), 0.0
    for step, batch in enumerate(plan, 1):
        error = loss(model([example.ids for example in batch]), batch)
        error.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent += error.item()
        if step % 100 == 0:
            print(
                f"step {step}/{len(plan)} loss {recent / 100:.3f} {time.monotonic() - began:.0f}s", flush=True
            )
            recent = 0.0
    model.eval()


def calibrate(name: str, logits: Tensor, labels: Tensor) -> float:
    """The temperature with the least held-out log loss. One logit a row means yes or no."""
    if logits.ndim == 1:
        logits = torch.stack([torch.zeros_like(logits), logits], 1)
    temperature = min(
        (n / 20 for n in range(10, 80)),
        key=lambda t: torch.nn.functional.cross_entropy(logits / t, labels).item(),
    )
    confidence, predicted = (logits / temperature).softmax(1).max(1)
    gap, bins = confidence - (predicted == labels).float(), (confidence * 10).long()
    error = sum(gap[bins == n].sum().abs().item() for n in range(11)) / len(labels)
    accuracy = (predicted == labels).float().mean().item()
    print(f"{name}: {len(labels)} held out, accuracy {accuracy:.3f}, calibration error {error:.3f}")
    return temperature
