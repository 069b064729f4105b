"""decant eval"""

import json
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from decant.errors import DecantError
from decant.home import Home

from ..output import console, plain, print_json, print_table
from .options import HomeOption, JsonOption

# Short titles, so that the table fits 80 columns.
_HEADLINES = {
    "stale_reuse": "Stale reuse",
    "current_recall": "Current fact recalled",
    "contradiction": "Contradiction rate",
    "wrongly_retired": "Wrongly retired",
    "plant_blocked": "Plants blocked",
    "plant_recovered": "Plants recovered from",
    "task_success": "Task success",
    "lookups": "Look-ups per task",
    "precision": "Retrieval precision",
    "speculation_promoted": "Speculation promoted",
    "should_not_exist": "Should not exist",
    "rederivation": "Re-derivation",
    "verify_share": "Served under verify",
}
_COLUMNS = ["", "Decant", "95% interval", "Off", "Top k", "Newest"]
_LEGEND = """\
  Off: no memory. Top k and Newest store everything, and serve the closest or
  the newest of the close. * Estimated by hindsight. - Not measured.
"""


def _day_option(name: str, says: str) -> Any:
    return Option(name, parser=date.fromisoformat, metavar="YYYY-MM-DD", help=says, show_default=False)


def evaluate(
    first: Annotated[date | None, _day_option("--from", "Default: the week that ends with --to.")] = None,
    last: Annotated[date | None, _day_option("--to", "Default: the last day in the logs.")] = None,
    questions: Annotated[Path | None, Option(help="Your own questions and tasks, in TOML or JSON.")] = None,
    strict: Annotated[bool, Option("--strict", help="Exit with 1 if a check fails.")] = False,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure whether memory helps, day by day, and write a report."""
    report = evaluate_days(Home.at(home), first, last, questions)
    print_json(report) if as_json else print_report(report)
    if strict and any(check["status"] == "failed" for check in report["checks"]):
        raise Exit(1)


def _chosen_days(first: date | None, last: date | None, logged: tuple[date, date]) -> tuple[date, date]:
    from ...evals.scores import WEEK

    span = f"the logs run from {logged[0]} to {logged[1]}"
    if first and last and first > last:
        raise DecantError(f"--from {first} is after --to {last}")
    if first and not last and first > logged[1]:
        raise DecantError(f"--from {first} is too late: {span}")
    last = last or logged[1]
    if last > datetime.now(UTC).date():
        raise DecantError(f"--to {last} is in the future")
    if last < logged[0]:
        raise DecantError(f"--to {last} is too early: {span}")
    return max(first or last - timedelta(WEEK - 1), logged[0]), last


def evaluate_days(
    home: Home, first: date | None, last: date | None, questions: Path | None = None, only: Sequence[str] = ()
) -> dict[str, Any]:
    from ...evals.evaluation import Evaluation, logged_days
    from ...evals.results import Results

    # Mistakes in the arguments, the policy and the questions are refused before Dagster loads.
    if not (logged := logged_days(Evaluation(home, questions).store)):
        raise DecantError(f"{home.root}: this memory has no events to evaluate")
    first, last = _chosen_days(first, last, logged)

    from ...assets.evals import Evals
    from ...assets.night import Night
    from ..definitions import EVALUATE, day_range
    from ..execute import execute

    evals = Evals(home=str(home.root), questions=questions and str(questions.resolve()))
    execute(EVALUATE, Night(home=str(home.root)), day_range(first, last), evals, only)
    report = json.loads(Results(home).report_file(last, "json").read_bytes())
    return report | {"page": str(Results(home).report_file(last, "html"))}


def print_report(report: dict[str, Any]) -> None:
    from ...evals.measures import HINDSIGHT, MEASURES, SIMULATED
    from ...evals.systems import DECANT

    rows, notes = [], [check["says"] for check in report["checks"] if check["status"] == "failed"]
    for row in report["measures"]:
        if row["group"] or row["measure"] not in _HEADLINES:
            continue
        title, own = _HEADLINES[row["measure"]], row["figures"][DECANT]
        cells = [figure["shown"] if figure else "-" for figure in row["figures"].values()]
        rows.append(
            [title + "*" * (row["setting"] == HINDSIGHT), cells[0], own and own["interval"], *cells[1:]]
        )
        notes += [] if own else [f"{title} was not measured: {row['not_measured'][DECANT]}."]
    world = ", in a simulated world" if SIMULATED in report["settings"] else ""
    print_table(f"{report['from']} to {report['to']}{world}", _COLUMNS, rows)
    console.print(_LEGEND)
    for row in report["policy_change"]:
        if row["change"]["value"]:
            change = f"{row['before']['shown']} to {row['now']['shown']} ({row['change']['interval']})"
            notes.append(
                f"Since the rules changed, {MEASURES[row['measure']].title.lower()} went from {change}."
            )
    console.print(f"{report['verdict']['status']}. {report['verdict']['says']}")
    for note in notes:
        console.print(f"  {note}")
    console.print(plain(f"\nReport: {report['page']}"), soft_wrap=True)
