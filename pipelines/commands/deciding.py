"""What the commands that change memory share: who signs, the question, and the effect."""

import getpass
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from decant.errors import DecantError

from ..output import console, errors, plain, print_json, print_table
from ..wording import CHANGES

if TYPE_CHECKING:
    from decant.review.decisions import Outcome, Signature

ReviewerOption = Annotated[
    str | None,
    Option("--by", "--reviewer", help="Who decides. Default: your login name.", show_default=False),
]
ReasonOption = Annotated[str | None, Option("--reason", help="Why. It is kept with the decision.")]
YesOption = Annotated[bool, Option("--yes", "-y", help="Skip the question.")]
DryRunOption = Annotated[bool, Option("--dry-run", help="Show the effect, and change nothing.")]
TenantOption = Annotated[str | None, Option("--tenant", help="Default: all tenants.", show_default=False)]

NO_REASON = "no reason given"
LISTED = 20  # rows of each sort; --json has them all


def login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):  # a container's user may have no name
        return "operator"


def signed(reviewer: str | None, reason: str | None, may_ask: bool = False) -> "Signature":
    from decant.review.decisions import Signature

    if reason is None and may_ask and sys.stdin.isatty():
        reason = typer.prompt("Reason", err=True)
    return Signature(login_name() if reviewer is None else reviewer, NO_REASON if reason is None else reason)


def require_consent(question: str) -> None:
    try:
        is_wanted = typer.confirm(question, err=True)
    except typer.Abort:
        is_wanted = False
    if not is_wanted:
        raise DecantError("nothing was changed. --yes skips the question")


def print_changes(outcome: "Outcome") -> None:
    counts = Counter(row["change"] for row in outcome.changes)
    for change, count in counts.items():
        rows = [
            (
                row["text"],
                row["seen_by"],
                f"{row['before'] or 'absent'} → {row['after'] or 'gone'}",
                row["item_id"],
            )
            for row in outcome.changes
            if row["change"] == change
        ]
        title = CHANGES[change] if outcome.is_applied else f"Would be {CHANGES[change].lower()}"
        print_table(f"{title}: {count:,}", ["text", "seen by", "state", "id"], rows[:LISTED])
        if count > LISTED:
            console.print(f"...and {count - LISTED:,} more, which --json lists.")
    if not counts:
        console.print("No change to what is served or held.")


def print_outcome(outcome: "Outcome", as_json: bool, is_shown: bool = False) -> None:
    if as_json:
        print_json(asdict(outcome))
        return
    if not is_shown:
        print_changes(outcome)
    if outcome.decision_id:
        console.print(f"In effect now, as decision {outcome.decision_id}.")


def decide(
    act: Callable[["Signature", bool], "Outcome"],
    reviewer: str | None,
    reason: str | None,
    yes: bool,
    dry_run: bool,
    as_json: bool,
    is_sweeping: bool = True,
) -> None:
    """`act` takes a signature, and whether only to preview. No lock is held while the question waits."""
    seen = act(signed(reviewer, reason), True) if dry_run or (is_sweeping and not yes) else None
    if seen and dry_run:
        print_outcome(seen, as_json)
        return
    if seen:
        if as_json:
            errors.print(plain(f"{len(seen.changes):,} item(s) would change."))
        else:
            print_changes(seen)
        require_consent("Apply this?")
    outcome = act(signed(reviewer, reason, may_ask=not yes), False)
    print_outcome(outcome, as_json, is_shown=seen is not None and seen.changes == outcome.changes)
