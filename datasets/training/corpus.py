"""Loads the training files, with a part of each kind held out for calibration."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from .formats import Attribute, Block, Message, read_attributes, read_blocks, read_messages

DATA = Path(__file__).parent
Row = TypeVar("Row")


def _load(folder: str, read: Callable[[Path], Sequence[Row]]) -> tuple[list[Row], list[Row]]:
    """Runs of neighbours stay on one side, as they are often near copies."""
    sides: tuple[list[Row], list[Row]] = ([], [])
    for number, row in enumerate(row for path in sorted(DATA.glob(f"{folder}/*.txt")) for row in read(path)):
        sides[number // 10 % 20 == 5].append(row)
    return sides


def load_messages() -> tuple[list[Message], list[Message]]:
    return _load("messages", read_messages)


def load_blocks() -> tuple[list[Block], list[Block]]:
    return _load("pairs", read_blocks)


def load_attributes() -> tuple[list[Attribute], list[Attribute]]:
    return _load("attributes", read_attributes)
