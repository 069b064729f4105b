"""Rewrites the generated tables of docs/evals.md, and report.png, from a demo home's latest report."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from decant.evals.measures import MEASURES
from decant.evals.results import Results
from decant.evals.systems import DECANT, SYSTEMS

from decant.eval_settings import Thresholds
from decant.home import Home

IMAGES = Path(__file__).resolve().parent
BROWSER_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --hide-scrollbars --window-size=1150,1055"""


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def definitions() -> str:
    rows = []
    for name, measure in MEASURES.items():
        limit = measure.threshold(Thresholds())
        default = f"`{limit[0]}_{name} = {limit[1]}`" if limit else ""
        rows.append([f"`{measure.metric}`", f"`{name}`", measure.counts, default])
    return table(["Asset", "Measure", "Definition", "Default limit"], rows)


def figures(report: dict[str, Any]) -> str:
    def in_full(figure: dict[str, Any] | None) -> str:
        return f"{figure['shown']} ({figure['interval']})" if figure else "-"

    rows = [
        [MEASURES[row["measure"]].title, in_full(row["figures"][DECANT])]
        + [figure["shown"] if figure else "-" for name, figure in row["figures"].items() if name != DECANT]
        for row in report["measures"]
        if not row["group"]
    ]
    errors = [
        [
            MEASURES[row["measure"]].title,
            row["known"]["shown"],
            in_full(row["hindsight"]),
            f"{100 * row['error']:+.0f} pts",
        ]
        for row in report["hindsight_error"]
    ]
    machine = f"{os.cpu_count()} {platform.machine()} cores"
    return "\n\n".join(
        [
            f"Simulated figures for its last {report['days_evaluated']} days, measured on {machine}:",
            table(["Measure", *SYSTEMS.values()], rows),
            table(["Decant's", "Known truth", "By hindsight", "Error"], errors),
        ]
    )


def photograph(page: Path) -> None:
    browser = (
        shutil.which("chromium") or shutil.which("google-chrome") or sys.exit("Chromium is not on the path")
    )
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with TemporaryDirectory() as profile:
        places = [f"--user-data-dir={profile}", f"--screenshot={IMAGES / 'report.png'}", page.as_uri()]
        subprocess.run([browser, *BROWSER_FLAGS.split(), *as_root, *places], check=True, capture_output=True)


def main() -> None:
    results = Results(Home.at(sys.argv[1] if len(sys.argv) > 1 else ".decant-demo"))
    day = results.last_reported() or sys.exit(f"{results.folder}: no report; run `decant demo` first")
    report, manual = json.loads(results.report_file(day, "json").read_bytes()), IMAGES.parent / "evals.md"
    text = manual.read_text(encoding="utf-8")
    for name, block in (("measures", definitions()), ("figures", figures(report))):
        text = re.sub(f"(?s)(?<=<!-- {name} -->).*(?=<!-- /{name} -->)", f"\n\n{block}\n\n", text)
    manual.write_text(text, encoding="utf-8")
    photograph(results.report_file(day, "html"))


if __name__ == "__main__":
    main()
