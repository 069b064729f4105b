"""decant run, decant ui"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from decant.errors import DecantError
from decant.home import Home

from ..instance import serve_ui
from ..output import console, plain, print_json, print_table
from .options import HomeOption, JsonOption

_FORMATS = "table, messages, langfuse, langsmith, otel, phoenix, claude-code, codex"
_AUTHORS = {"user": "person", "assistant": "model", "tool": "tool calls", "system": "other content"}
_LISTED = 8  # lines of each sort; --json has them all
_STANDINGS = {
    "active": "usable",
    "lapsed": "lapsed",
    "doubted": "in doubt",
    "held": "held",
    "contested": "replaced",
}


def run(
    logs: Annotated[
        list[str] | None,
        Argument(help="Files, folders, globs or s3:// URLs. Default: those that the home watches."),
    ] = None,
    policy: Annotated[Path | None, Option(help="A policy file. The home keeps it for later runs.")] = None,
    log_format: Annotated[
        str | None, Option("--format", help=f"One of {_FORMATS}. Default: told from each file's content.")
    ] = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Consolidate logs into memory, audit it, and publish."""
    report = consolidate_logs(Home.at(home), logs or [], policy, log_format)
    print_json(report) if as_json else print_run(report)


def consolidate_logs(
    home: Home, logs: list[str], policy: Path | None, log_format: str | None = None
) -> dict[str, Any]:
    from decant.logs.files import resolve_location
    from decant.logs.formats.known import format_named
    from decant.policy import load_policy

    # Mistakes in the arguments are refused before Dagster takes seconds to load.
    locations = [resolve_location(location) for location in logs]
    if log_format and not logs:
        raise DecantError("--format needs the logs that it describes")
    log_format = log_format and format_named(log_format)
    if policy:
        load_policy(policy)

    from decant.store.snapshot import Snapshot
    from decant.summary import intake_counts, memory_counts

    from ...assets.night import Night
    from ..definitions import CONSOLIDATE
    from ..execute import execute

    before, began = Snapshot(home).manifest.version, datetime.now(UTC)
    policy_file = str(policy.resolve()) if policy else None
    execute(
        CONSOLIDATE,
        Night(home=str(home.root), logs=locations, policy_file=policy_file, log_format=log_format),
    )
    store = Snapshot(home)
    counts = memory_counts(store, datetime.now(UTC)) | intake_counts(store, began)
    return {"changed": counts["version"] != before} | counts


def _print_some(lines: list[str]) -> None:
    rest = [f"...and {len(lines) - _LISTED:,} more, which --json lists."] if len(lines) > _LISTED else []
    for line in (*lines[:_LISTED], *rest):
        console.print(plain(line), soft_wrap=True)


def _print_intake(report: dict[str, Any]) -> None:
    if report["read"]:
        rows = [
            [row["format"], *(f"{row[name]:,}" for name in ("files", *_AUTHORS))] for row in report["read"]
        ]
        print_table("Read in this run", ["format", "files", *_AUTHORS.values()], rows)
    if any(
        row["format"] in ("otel", "phoenix") and not row["user"] + row["assistant"] for row in report["read"]
    ):
        console.print("The spans hold no message text. Turn on content capture in the instrumentation.")
    skipped: dict[str, list[str]] = {}
    for row in report["skipped"]:
        skipped.setdefault(row["reason"], []).append(row["path"])
    _print_some(
        [
            f"Skipped {paths[0]}{f' and {len(paths) - 1:,} more' if paths[1:] else ''}: {reason}"
            for reason, paths in skipped.items()
        ]
    )
    _print_some(
        [
            "Set aside {rows:,} row(s) of {path}, from row {first_row}: {reason}".format(**row)
            for row in report["set_aside"]
        ]
    )
    if report["read"] and report["anonymous_messages"]:
        console.print(
            f"{report['anonymous_messages']:,} message(s) name no user, and stay in their session. "
            "To change that, set user_id under [logs.columns] or [logs.defaults] in the policy."
        )


def print_run(report: dict[str, Any]) -> None:
    outcome = "Published" if report["changed"] else "Nothing new. Still serving"
    size = f"{report['events']:,} events from {report['files']:,} file(s)"
    console.print(f"{outcome} version {report['version']}: {size}.")
    _print_intake(report)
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
