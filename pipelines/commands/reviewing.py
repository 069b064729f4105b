"""decant review, decant console"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from decant.errors import DecantError
from decant.home import Home

from ..output import print_json
from ..wording import conflict_state
from .deciding import (
    LISTED,
    DryRunOption,
    ReasonOption,
    ReviewerOption,
    TenantOption,
    YesOption,
    decide,
    login_name,
    print_outcome,
    signed,
)
from .options import HomeOption, JsonOption
from .why import print_decisions, print_item, print_quote, say

if TYPE_CHECKING:
    from decant.review.queue import Entry

_ACTIONS = """approve, reject or reconfirm an item. older, newer or both for a conflict.
work goes through the queue, log lists decisions, undo takes one back. Default: list the queue."""
_KINDS = "conflict, risky, inference, unsure or recheck."


def _queue(home: Home, tenant: str | None, kind: str | None) -> "list[Entry]":
    from decant.review.queue import review_queue
    from decant.store.snapshot import Snapshot

    return review_queue(Snapshot.published(home), tenant, kind)


def _print_entry(entry: "Entry") -> None:
    if entry.kind != "conflict":
        print_item(entry.items[0], 2)
        return
    say(f"Conflict {entry.id}. {conflict_state(entry.rule, entry.is_project_at_stake)}", 2)
    for side, item in zip(("older", "newer"), entry.items, strict=True):
        print_item(item | {"text": f"{side}: {item['text']}"}, 4)


def _list(entries: "list[Entry]", limit: int) -> None:
    from decant.review.queue import KINDS, queue_sizes
    from decant.review.reviewing import VERDICTS

    for kind, count in queue_sizes(entries).items():
        if count:
            say(f"{KINDS[kind]}: {count:,}   decant review {'|'.join(VERDICTS[kind])} ID", style="yellow")
            for entry in [entry for entry in entries if entry.kind == kind][:limit]:
                _print_entry(entry)
            say(f"  ...and {count - limit:,} more; see --limit.\n" if count > limit else "")
    say("`decant review work` takes them in turn." if entries else "Nothing waits for review.")


def _work(home: Home, tenant: str | None, kind: str | None, reviewer: str | None, reason: str | None) -> None:
    """The queue is read again after each decision, since one can settle others."""
    from decant.review import reviewing
    from decant.review.provenance import provenance
    from decant.store.snapshot import Snapshot

    skipped: set[str] = set()
    while waiting := [entry for entry in _queue(home, tenant, kind) if entry.id not in skipped]:
        entry = waiting[0]
        say(f"\n{len(waiting):,} to go", style="yellow")
        _print_entry(entry)
        for item in entry.items:
            print_quote(provenance(Snapshot(home), item["item_id"])["evidence"][0])
        choices, verdict = (*reviewing.VERDICTS[entry.kind], "skip", "quit"), ""
        while verdict not in choices:
            verdict = typer.prompt(", ".join(choices), default="skip")
        if verdict == "quit":
            return
        if verdict != "skip":
            signature = signed(reviewer, reason or typer.prompt("Reason"))
            print_outcome(reviewing.review(home, verdict, [entry.id], signature), as_json=False)
        skipped.add(entry.id)
    say("That is the end of the queue.")


def _all_for(verdict: str, entries: "list[Entry]", kind: str | None) -> list[str]:
    from decant.review.reviewing import VERDICTS

    if kind is None and sum(verdict in verdicts for verdicts in VERDICTS.values()) > 1:
        raise DecantError(f"{verdict} --all needs --kind, so that it takes no more than you mean")
    if ids := [entry.id for entry in entries if verdict in VERDICTS[entry.kind]]:
        return ids
    raise DecantError(f"{verdict}: nothing in the queue takes this verdict")


def review(
    action: Annotated[str | None, Argument(help=_ACTIONS, show_default=False)] = None,
    ids: Annotated[list[str] | None, Argument(help="Ids, or their first six characters or more.")] = None,
    everything: Annotated[
        bool, Option("--all", help="Every entry of --kind that takes this verdict.")
    ] = False,
    kind: Annotated[str | None, Option(help=_KINDS)] = None,
    limit: Annotated[int, Option(min=1, help="How many of each kind to list.")] = LISTED // 2,
    tenant: TenantOption = None,
    reviewer: ReviewerOption = None,
    reason: ReasonOption = None,
    yes: YesOption = False,
    dry_run: DryRunOption = False,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work the review queue: conflicts, risky facts, inferences, and what is due for a re-check."""
    from decant.review import decisions, reviewing
    from decant.store.snapshot import Snapshot
    from decant.store.tables import DECISIONS

    own, named = Home.at(home), ids or []
    if action in (None, "list"):
        entries = _queue(Home.nearest(home), tenant, kind)
        print_json(list(map(asdict, entries))) if as_json else _list(entries, limit)
    elif action == "log":
        log = decisions.decision_log(Snapshot.published(Home.nearest(home)).read(DECISIONS))
        print_json(log) if as_json else print_decisions(log) if log else say("No decision has been made yet.")
    elif action == "work":
        _work(own, tenant, kind, reviewer, reason)
    elif action == "undo":
        if len(named) != 1:
            raise DecantError("undo: name one decision; `decant review log` lists them")
        decide(
            lambda signature, preview: decisions.undo(own, named[0], signature, preview=preview),
            *(reviewer, reason, yes, dry_run, as_json),
        )
    elif everything and named:
        raise DecantError("give ids or --all, not both")
    else:
        chosen = _all_for(action, _queue(own, tenant, kind), kind) if everything else named
        decide(
            lambda signature, preview: reviewing.review(own, action, chosen, signature, preview=preview),
            *(reviewer, reason, yes, dry_run, as_json),
            is_sweeping=everything,
        )


def console(
    port: Annotated[int, Option(min=0, max=65535, help="The port, on loopback. 0 takes a free one.")] = 0,
    reviewer: ReviewerOption = None,
    home: HomeOption = None,
) -> None:
    """Open a local page to search memory, review it, and label the weekly sample."""
    from ..console.server import serve

    serve(Home.at(home), port, reviewer or login_name())
