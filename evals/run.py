"""Evaluates days and reports on them, without Dagster."""

from datetime import date
from pathlib import Path
from typing import Any

import polars as pl

from decant.home import Home

from .evaluation import Evaluation
from .metrics import METRICS
from .observations import observation_frame
from .report.files import write_report
from .results import Results, days_between


def measure(run: Evaluation, metric: str, day: date) -> pl.DataFrame:
    """Stores one metric's observations for one day."""
    observations = observation_frame(METRICS[metric](run.day(day)))
    run.require_same_publish()
    Results(run.home).write(metric, day, observations, run.store.manifest)
    return observations


def evaluate(home: Home, first: date, last: date, questions: Path | None = None) -> dict[str, Any]:
    run = Evaluation(home, questions)
    for day in days_between(first, last):
        for metric in METRICS:
            measure(run, metric, day)
    return write_report(run, first, last)
