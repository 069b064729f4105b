"""Writes a report as JSON, Parquet and one HTML page that needs no network and runs no script."""

import json
from datetime import date
from importlib.resources import files
from typing import Any

import polars as pl
from jinja2 import Environment, StrictUndefined

from decant.home import write_atomically

from ..evaluation import Evaluation
from ..measures import HINDSIGHT, MEASURES, SIMULATED
from ..results import Results, replace_parquet
from ..systems import SYSTEMS
from .document import build_document

_FIGURES = pl.Schema(
    dict.fromkeys(("measure", "group", "setting", "system", "not_measured"), pl.String())
    | dict.fromkeys(("value", "low", "high", "count", "total"), pl.Float64())
    | {"units": pl.Int64()}
)


def _page(document: dict[str, Any]) -> str:
    from .charts import funnel_chart, trend_chart  # Matplotlib is slow to import, and `decant run` needs none

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string((files(__package__ or "") / "report.html").read_text("utf-8")).render(
        report=document,
        measures=MEASURES,
        systems=SYSTEMS,
        simulated=SIMULATED in document["settings"],
        estimated=HINDSIGHT in document["settings"],
        trend_chart=trend_chart(document["trends"]) if document["trends"] else "",
        funnel_chart=funnel_chart(document["funnel"]["stages"]),
    )


def write_report(run: Evaluation, first: date, last: date) -> dict[str, Any]:
    """The files are named for the last day."""
    document, results = build_document(run, first, last), Results(run.home)
    figures = [
        row | {"system": system, "not_measured": row["not_measured"].get(system)} | (figure or {})
        for row in document["measures"]
        for system, figure in row["figures"].items()
    ]
    replace_parquet(pl.DataFrame(figures, _FIGURES), results.report_file(last, "parquet"))
    write_atomically(results.report_file(last, "html"), _page(document))
    write_atomically(
        results.report_file(last, "json"), json.dumps(document, indent=1, default=lambda v: v.isoformat())
    )
    return document
