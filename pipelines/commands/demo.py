"""decant demo"""

import shlex
import shutil
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

from typer import Option

from decant.home import Home

from ..output import console, errors, plain, print_json
from .evaluate import evaluate_days, print_report
from .options import JsonOption
from .run import consolidate_logs, print_run

DEMO_HOME = Path(".decant-demo")


def demo(
    home: Annotated[
        Path, Option("--home", help="The demo's own folder. $DECANT_HOME is not used.")
    ] = DEMO_HOME,
    seed: Annotated[int, Option(help="Varies the wording and the timing.")] = 0,
    days: Annotated[int, Option(min=1, max=30, help="How many of the month's last days to evaluate.")] = 14,
    as_json: JsonOption = False,
) -> None:
    """Consolidate a simulated month of logs, and measure the memory. No key is needed."""
    from ...datasets.demo.install import install_demo

    own, yesterday = Home.at(home), datetime.now(UTC).date() - timedelta(1)
    logs, policy = install_demo(own, yesterday, seed)
    errors.print("Consolidating a simulated month at a ferry company. The first run downloads the models.")
    published = consolidate_logs(own, [str(logs)], policy)
    if not as_json:
        print_run(published)
    errors.print(f"\nEvaluating its last {days} day(s) against the known truth.")
    report = evaluate_days(own, yesterday - timedelta(days - 1), yesterday)
    if as_json:
        print_json({"run": published, "eval": report})
        return
    print_report(report)
    command = (
        "decant" if shutil.which("decant") else shlex.quote(str(Path(sys.executable).with_name("decant")))
    )
    there = f"--home {shlex.quote(str(home))}"
    console.print("\nTry next:")
    for line in (
        f'recall "Which database holds the bookings?" --user ines --project ticketing {there}',
        f"ui {there}",
        "run YOUR_LOGS",
        "eval",
    ):
        console.print(plain(f"  {command} {line}"), soft_wrap=True)
