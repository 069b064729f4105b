"""Steps that worked in two conversations become a runbook."""

from datetime import timedelta
from difflib import SequenceMatcher

from decant.classify.proposal import Outcome
from decant.classify.work import is_dangerous
from decant.ledger.book import Book
from decant.ledger.item import Item, cite
from decant.text import shorten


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
    # The request says when to use it, but is its speaker's own: a shared runbook has no context.
    purpose = (
        f'When asked "{shorten(" ".join(held.context.split()), 120)}"'
        if held.context
        else f"To get to {steps[-1]}"
    )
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
