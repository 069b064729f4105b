"""From observations to figures, and from figures and thresholds to checks."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

import numpy as np
import polars as pl

from decant.eval_settings import Thresholds

from .intervals import Estimate, estimate
from .measures import MEASURES, SETTINGS, Measure
from .results import days_between
from .systems import DECANT

WEEK = 7


def period(first: date, last: date) -> list[date]:
    """The days that a verdict covers: those evaluated, and at least the week that ends with them."""
    return days_between(min(first, last - timedelta(WEEK - 1)), last)


class Scores:
    def __init__(self, observations: pl.DataFrame) -> None:
        overall = observations.filter("pooled").with_columns(group=pl.lit(""))
        units = (
            pl.concat([overall, observations.drop_nulls("group")])
            .group_by("measure", "setting", "system", "group", "unit")
            .agg(pl.col("count", "total").sum())
            .sort("measure", "setting", "system", "group", "unit")
            .group_by("measure", "setting", "system", "group", maintain_order=True)
            .agg("count", "total")
        )
        self.figures: dict[tuple[str, str, str, str], Estimate] = {
            (name, setting, system, group): estimate(np.array(counts), np.array(totals), MEASURES[name].form)
            for name, setting, system, group, counts, totals in units.iter_rows()
            if sum(totals)
        }

    def setting(self, measure: str) -> str | None:
        """The best-founded setting in which anything was measured."""
        found = {key[1] for key in self.figures if key[0] == measure and not key[3]}
        return next((setting for setting in SETTINGS if setting in found), None)

    def get(self, measure: str, system: str = DECANT, group: str = "", setting: str = "") -> Estimate | None:
        return self.figures.get((measure, setting or self.setting(measure) or "", system, group))

    def groups(self, measure: str) -> list[str]:
        setting = self.setting(measure)
        return sorted({key[3] for key in self.figures if key[:2] == (measure, setting) and key[3]})


@dataclass(frozen=True)
class Check:
    measure: str
    status: Literal["passed", "failed", "not measured"]
    says: str  # figures only, so that it may go into Dagster's log


def interval(measure: Measure, figure: Estimate) -> str:
    if figure.low is None or figure.high is None:
        return "no interval"
    return f"{measure.show(figure.low).removesuffix(' pts')} to {measure.show(figure.high)}"


def check(measure: Measure, scores: Scores, thresholds: Thresholds) -> Check | None:
    if not (threshold := measure.threshold(thresholds)):
        return None
    if not (figure := scores.get(measure.name)):
        return Check(measure.name, "not measured", f"{measure.title} was not measured: {measure.why_not}.")
    side, limit = threshold
    passed = figure.value <= limit if side == "max" else figure.value >= limit
    close = figure.low is not None and figure.high is not None and figure.low < limit < figure.high
    return Check(
        measure.name,
        "passed" if passed else "failed",
        f"{measure.title} is {measure.show(figure.value)} ({interval(measure, figure)}), and should be "
        f"{'at most' if side == 'max' else 'at least'} {measure.show(limit)}."
        + (" The limit lies inside the interval." if close else ""),
    )
