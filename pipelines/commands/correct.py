"""decant revoke, decant forget, decant diff"""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from decant.home import Home

from ..output import console, errors, plain, print_json
from .deciding import (
    DryRunOption,
    ReasonOption,
    ReviewerOption,
    TenantOption,
    YesOption,
    decide,
    print_changes,
    require_consent,
    signed,
)
from .options import HomeOption, JsonOption


def revoke(
    target: Annotated[
        str, Argument(metavar="ID", help="An item's id, conversation:SESSION, user:NAME or tool:NAME.")
    ],
    tenant: TenantOption = None,
    reviewer: ReviewerOption = None,
    reason: ReasonOption = None,
    yes: YesOption = False,
    dry_run: DryRunOption = False,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Revoke an item, a conversation or a source, with all that rested only on it."""
    from decant.review import revoking

    decide(
        lambda signature, preview: revoking.revoke(Home.at(home), target, signature, tenant, preview=preview),
        reviewer,
        reason,
        yes,
        dry_run,
        as_json,
    )


def forget(
    user: Annotated[str, Option(help="The person's user id.")],
    tenant: str = "default",
    reviewer: ReviewerOption = None,
    reason: ReasonOption = None,
    yes: YesOption = False,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Erase a person from this home for good. Your own log files are not touched."""
    from decant.review import forgetting
    from decant.store.snapshot import Snapshot

    own = Home.at(home)
    counts = forgetting.footprint(Snapshot.published(own), tenant, user.strip())
    size = "{events:,} event(s) in {conversations:,} conversation(s), and {items:,} item(s)".format(**counts)
    if not yes:
        errors.print(plain(f"{user} has {size}. All old snapshots and eval reports go too."))
        require_consent("Erase them? This cannot be undone")
    done = forgetting.forget(own, user, signed(reviewer, reason, may_ask=not yes), tenant)
    if as_json:
        print_json(counts | asdict(done))
        return
    console.print(f"Erased {size}. Later runs will not import this person's events.")
    if done.still_named_in:
        console.print(plain(f"Their id still appears in: {'; '.join(done.still_named_in)}"), soft_wrap=True)


def diff(
    policy: Annotated[Path, Option(help="The policy to try.")],
    tenant: TenantOption = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what another policy would admit, hold and drop. Nothing is published."""
    from decant.review.decisions import policy_diff
    from decant.review.effect import CHANGES

    outcome = policy_diff(Home.nearest(home), policy)
    changes = [row for row in outcome.changes if tenant in (None, row["tenant"])]
    if as_json:
        print_json({change: [row for row in changes if row["change"] == change] for change in CHANGES})
        return
    print_changes(replace(outcome, changes=changes))
    console.print(plain(f"Nothing was published. To apply it: decant run --policy {policy}"), soft_wrap=True)
