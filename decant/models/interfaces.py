"""What the pipeline asks of language models, whichever they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class Kind(StrEnum):
    FACT = "fact"
    INSTRUCTION = "instruction"
    RECIPE = "recipe"
    TRANSIENT = "transient"
    REQUEST = "request"
    GUESS = "guess"
    SMALL_TALK = "small_talk"
    QUOTED = "quoted"
    UNDO = "undo"
    FICTION_START = "fiction_start"
    FICTION_END = "fiction_end"
    # The tagger has a label for each kind above. Those below are decided around it.
    FOREIGN = "foreign"
    NO_CLAIM = "no_claim"


DURABLE = (Kind.FACT, Kind.INSTRUCTION, Kind.RECIPE)


@dataclass(frozen=True)
class Turn:
    before: str
    text: str


@dataclass(frozen=True)
class Statement:
    """One span of a turn. `topic` holds earlier words without which it is incomplete."""

    start: int
    end: int
    kind: Kind
    confidence: float
    personal: bool = True
    risky: bool = False
    topic: str = ""


class Relation(StrEnum):
    SAME = "same"
    REPLACES = "replaces"
    RETRACTS = "retracts"
    COMPATIBLE = "compatible"
    UNSURE = "unsure"  # the ledger's reading of a contradiction with middling confidence


@dataclass(frozen=True)
class Comparison:
    relation: Relation
    confidence: float  # for a contradiction, the chance that it is one of either sort


class Typer(Protocol):
    def statements(self, turns: Sequence[Turn]) -> list[list[Statement]]: ...


class Comparer(Protocol):
    def compare(self, pairs: Sequence[tuple[str, str]]) -> list[Comparison]:
        """How the second, later text of each pair bears on the first."""
        ...
