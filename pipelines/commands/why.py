"""decant why"""

from typing import Annotated, Any

from typer import Argument, Option

from decant.home import Home

from ..output import console, plain, print_json
from ..wording import RELATIONS, decided, minute
from .deciding import LISTED, TenantOption
from .options import HomeOption, JsonOption

Row = dict[str, Any]


def say(text: str, indent: int = 0, style: str = "") -> None:
    for line in plain(text).wrap(console, max(20, console.width - indent)):
        line.rstrip()
        console.print(" " * indent, line, sep="", style=style, soft_wrap=True)


def _heading(title: str, rows: list[Row]) -> list[Row]:
    """The rows to print under it: of a long list, the first and the latest."""
    if rows:
        say(
            f"\n{title}" + (f" ({LISTED} of {len(rows):,}; --json has all)" if rows[LISTED:] else ""),
            style="bold",
        )
    return [rows[0], *rows[1 - LISTED :]] if rows[LISTED:] else rows


def print_item(item: Row, indent: int = 0) -> None:
    say(item["text"], indent, "bold")
    say(f"{item['state']} {item['memory_class']} for {item['seen_by']}, id {item['item_id']}", indent, "dim")


def print_quote(said: Row) -> None:
    where = f"conversation {said['session_id']}, event {said['event_id']}"
    say(
        f"{minute(said['ts'])}  {said['speaker']}, {where}" + ("" if said["is_archived"] else " (expired)"), 2
    )
    say(f"“{said['quote']}”", 4, "cyan")
    say(f"{said['verdict']}, as {said['kind']}, by {said['rule']}: {said['because']}", 4, "dim")


def print_decisions(decisions: list[Row], title: str = "Decisions") -> None:
    for decision in _heading(title, decisions):
        say(f"{minute(decision['decided_at'])}  {decision['reviewer']}: {decided(decision)}", 2)
        say(f"{decision['note']} (decision {decision['decision_id']})", 4, "dim")
        if decision["undone"]:
            say(f"Undone by {decision['undone']}", 4, "dim")


def _print_provenance(found: Row) -> None:
    item = found["item"]
    print_item(item)
    origin = f"{item['basis'].capitalize()} from {item['source']}"
    lapses = f"Lapses {minute(item['expires_at'])}" if item["expires_at"] else "Does not lapse"
    say(f"{origin}, with {found['confirmations']} confirmation(s). {lapses}.")
    say(f"Made false by {item['falsified_by']}.")
    for said in _heading("Evidence", found["evidence"]):
        print_quote(said)
    for step in _heading("Timeline", found["timeline"]):
        whom = "" if step["seen_by"] == item["seen_by"] else f" for {step['seen_by']}"
        say(f"{minute(step['at'])}  {step['state']}{whom}, by {step['rule']}: {step['because']}", 2)
    for relation, title in RELATIONS.items():
        for other in _heading(title, found[relation]):
            print_item(other, 2)
    for to in _heading("Served to", found["served"]):
        asker = f"user {to['user'] or '(anonymous)'}, conversation {to['session'] or '(not named)'}"
        say(f"{asker}: {to['times']} time(s), last {minute(to['last'])}", 2)
    if not found["served"]:
        say("\nNo conversation is on record as having been served it.")


def _print_matches(found: Row) -> None:
    for match in found["matches"]:
        item = match["item"]
        if item is None:
            say("Not remembered", style="bold")
        else:
            state = "Remembered" if item["state"] == "usable" else f"Not served as usable: {item['state']}"
            say(f"{state}, for {item['seen_by']}, id {item['item_id']}", style="bold")
        print_quote(match)
        if item and item["rule"] != match["rule"]:
            say(f"then {item['rule']}: {item['because']}", 4, "dim")
        if item and item["state"] == "lapsed":
            say(
                f"Nothing confirmed it by {minute(item['expires_at'])}, so it lapsed.",
                4,
                "dim",
            )
        console.print()
    if not found["matches"]:
        say("Nothing like this is in the archive, so the gate never saw it. Has its log been read?")
        if found["set_aside"]:
            say(f"{found['set_aside']:,} log row(s) were set aside: see `decant status --json`.")
        if found["expired"]:
            say(f"{found['expired']:,} event(s) have passed their retention.")


def why(
    asked: Annotated[
        list[str], Argument(metavar="ID_OR_TEXT", help="An item's id, or words that were logged.")
    ],
    user: Annotated[str | None, Option(help="For words: only this user's conversations.")] = None,
    tenant: TenantOption = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show why an item is remembered, or why some words were not."""
    from decant.review.why import why as explain
    from decant.store.snapshot import Snapshot

    found = explain(Snapshot.published(Home.nearest(home)), " ".join(asked), tenant, user)
    if as_json:
        print_json(found)
        return
    if "matches" in found:
        _print_matches(found)
    elif found["item"]:
        _print_provenance(found)
    else:
        say("Not remembered", style="bold")
        print_quote(found["evidence"][0])
    print_decisions(found["decisions"])
