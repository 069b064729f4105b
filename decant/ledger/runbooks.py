"""Steps that worked in two conversations become a runbook."""

from datetime import timedelta
from difflib import SequenceMatcher

from decant.classify.proposal import Outcome
from decant.classify.tool_kinds import tool_words
from decant.classify.work import is_dangerous
from decant.ledger.book import Book
from decant.ledger.item import Item, cite
from decant.text import shorten


def _purpose(last_step: str, request: str) -> str:
    """A named tool says what it is for, and a command does not. A shared runbook has no request to quote."""
    if " " not in last_step:
        return f"To {' '.join(tool_words(last_step))}"
    return f'When asked "{shorten(" ".join(request.split()), 120)}"' if request else f"To get to {last_step}"


def take_sequence(book: Book, new: Item, conversation: str, lifetime: timedelta) -> Item:
    """Runs match by how they end. The runbook keeps the steps that they have in common."""
    matching = book.labelled(new.project, new.entity or "")
    held = next((item for item in matching if item.kind == Outcome.SEQUENCE), None)
    if held is None:
        return book.put(new, voices=[conversation])
    if conversation in held.voices:
        return held
    blocks = SequenceMatcher(None, held.parts[:-2], new.parts[:-2], autojunk=False).get_matching_blocks()
    steps = [step for start, _, size in blocks for step in held.parts[start : start + size]] + new.parts[-2:]
    risky = is_dangerous(steps) or (held.risky and new.risky and not is_dangerous(new.parts))
    purpose = _purpose(steps[-1], held.context)
    return book.put(
        held,
        standing="held" if risky else "active",
        rule="risky_runbook_needs_review" if risky else "runbook_proven",
        risky=risky,
        text=shorten(f"{purpose}, these steps have worked: {' → '.join(steps)}", 780),
        parts=steps,
        voices=cite(held.voices, [conversation]),
        evidence=cite(held.evidence, new.evidence),
        confirmed_at=book.now,
        expires_at=book.now + lifetime,
    )
