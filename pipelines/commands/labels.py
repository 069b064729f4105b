"""decant sample, decant label"""

from datetime import timedelta
from pathlib import Path
from typing import Annotated

from typer import Argument

from decant.home import Home

from ..output import console, plain, print_json
from .evaluate import evaluate_days, print_report
from .options import HomeOption, JsonOption


def sample(file: Annotated[Path, Argument(help="The CSV file to write.")], home: HomeOption = None) -> None:
    """Write the latest weekly sample of served items, for you to label."""
    from ...evals.sample import LABELS, WeeklySample

    rows = WeeklySample(Home.at(home)).export(file)
    console.print(plain(f"Wrote {rows.height} items from the week of {rows['week'][0]} to {file}"))
    console.print(f"Fill in the label column with one of: {', '.join(LABELS)}. Then run `decant label FILE`.")


def label(
    file: Annotated[Path, Argument(help="The CSV file from `decant sample`, with labels.", exists=True)],
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Store your labels of the weekly sample, and report on contamination."""
    from decant.store.snapshot import Snapshot

    from ...evals.results import Results
    from ...evals.sample import WeeklySample

    own = Snapshot.published(Home.at(home)).home
    days = WeeklySample(own).take_labels(file)["day"].sort()
    # The latest report is brought up to date, if its week reaches back to these labels.
    reported = Results(own).last_reported() or days[-1]
    last = max(days[-1], min(reported, days[0] + timedelta(6)))
    report = evaluate_days(own, days[0], last, only=["contamination", "eval_report"])
    print_json(report) if as_json else print_report(report)
