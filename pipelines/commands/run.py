"""decant run, decant ui"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from decant.home import Home

from ..instance import serve_ui
from ..output import console, plain, print_json, print_table
from .options import HomeOption, JsonOption

_STANDINGS = {
    "active": "usable",
    "lapsed": "lapsed",
    "doubted": "in doubt",
    "held": "held",
    "contested": "replaced",
}


def run(
    logs: Annotated[
        list[str] | None, Argument(help="Files or folders. Default: those that the home watches.")
    ] = None,
    policy: Annotated[Path | None, Option(help="A policy file. The home keeps it for later runs.")] = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Consolidate logs into memory, audit it, and publish."""
    report = consolidate_logs(Home.at(home), logs or [], policy)
    print_json(report) if as_json else print_run(report)


def consolidate_logs(home: Home, logs: list[str], policy: Path | None) -> dict[str, Any]:
    from decant.logs.files import resolve_location
    from decant.policy import load_policy

    # Mistakes in the arguments are refused before Dagster takes seconds to load.
    locations = [resolve_location(location) for location in logs]
    if policy:
        load_policy(policy)

    from decant.store.snapshot import Snapshot
    from decant.summary import memory_counts

    from ...assets.night import Night
    from ..definitions import CONSOLIDATE
    from ..execute import execute

    before = Snapshot(home).manifest.version
    execute(
        CONSOLIDATE, Night(home=str(home.root), logs=locations, policy_file=policy and str(policy.resolve()))
    )
    counts = memory_counts(Snapshot(home), datetime.now(UTC))
    return {"changed": counts["version"] != before} | counts


def print_run(report: dict[str, Any]) -> None:
    outcome = "Published" if report["changed"] else "Nothing new. Still serving"
    console.print(
        f"{outcome} version {report['version']}: {report['events']:,} events from {report['files']:,} file(s)."
    )
    for row in report["set_aside"]:
        console.print(plain(f"Set aside {row['rows']:,} row(s) of {row['path']}: {row['reason']}"))
    rows = [
        [name, *(counts.get(standing, 0) for standing in _STANDINGS)]
        for name, counts in report["items"].items()
    ]
    print_table("", ["", *_STANDINGS.values()], rows)
    if report["held"]:
        console.print("Held: " + ", ".join(f"{count:,} {rule}" for rule, count in report["held"].items()))


def ui(home: HomeOption = None, port: Annotated[int, Option(help="The port, on loopback.")] = 3000) -> None:
    """Open Dagster: lineage, checks and past runs. The nightly schedule runs while it is up."""
    serve_ui(Home.at(home), port)
