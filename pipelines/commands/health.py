"""decant status, decant init"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from rich.filesize import decimal
from typer import Argument

from decant.home import Home

from ..output import console, plain, print_json, print_table
from ..wording import ago, minute
from .deciding import TenantOption
from .options import HomeOption, JsonOption

_STATES = {
    "active": "usable",
    "lapsed": "lapsed",
    "doubted": "in doubt",
    "held": "held",
    "contested": "retired",
}


def _dated(at: datetime | None) -> str:
    return f"{minute(at)} UTC, {ago(at, datetime.now(UTC))}" if at else "none"


def status(tenant: TenantOption = None, home: HomeOption = None, as_json: JsonOption = False) -> None:
    """Show the last run, freshness, sizes and queues."""
    from decant.review.queue import KINDS
    from decant.review.status import status as read_status

    found = read_status(Home.nearest(home), tenant)
    if as_json:
        print_json(found)
        return
    aside = sum(row["rows"] for row in found["set_aside"])
    lines = {
        "Home": found["home"],
        "Last run": _dated(found["last_run"] and found["last_run"]["at"]),
        "Published": f"version {found['version']}, {_dated(found['published_at'])}",
        "Latest event": _dated(found["latest_event"]),
        "Archive": f"{found['events']:,} event(s) from {found['files']:,} file(s); {aside:,} set aside",
        "Next expiry": _dated(found["next_expiry"]),
        "Watching": f"{len(found['watched'])} location(s); {found['unread_inbox_files']} new inbox file(s)",
        "On disk": f"{decimal(found['bytes'])} in {found['snapshots']} snapshot(s)",
        "Decisions": f"{found['decisions']:,}",
    }
    for name, value in lines.items():
        console.print(plain(f"{name:<14}{value}"), soft_wrap=True)
    sizes = [[name, *(counts.get(state, 0) for state in _STATES)] for name, counts in found["items"].items()]
    print_table("", ["", *_STATES.values()], sizes)
    print_table("", ["To review", ""], [(KINDS[kind], count) for kind, count in found["queue"].items()])
    for warning in found["warnings"]:
        console.print(plain(warning), style="yellow", soft_wrap=True)


def init(
    file: Annotated[
        Path | None, Argument(help="Default: the home's policy.toml.", show_default=False)
    ] = None,
    home: HomeOption = None,
) -> None:
    """Write a commented policy to start from."""
    from decant.review.settings import write_starter_policy

    path = write_starter_policy(Home.at(home), file)
    then = f"decant run LOGS --policy {path}" if file else "decant run LOGS"
    console.print(plain(f"Wrote {path}. Edit it, then: {then}"), soft_wrap=True)
