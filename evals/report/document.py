"""Everything that a report says, as plain data."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

import numpy as np
import polars as pl

from ..evaluation import Evaluation, end_of
from ..intervals import Estimate, estimate
from ..measures import HINDSIGHT, MEASURES, SIMULATED, Measure
from ..metrics import METRICS
from ..results import Results, days_between
from ..scores import Check, Scores, check, interval, period
from ..systems import DECANT, OFF, SYSTEMS
from .evidence import funnel, worst_failures

FORMAT = 1
TREND_DAYS = 56
TRENDS = ("stale_reuse", "current_recall", "contradiction", "task_success", "precision", "lookups")
Row = dict[str, Any]


def _figure(measure: Measure, figure: Estimate | None) -> Row | None:
    if figure is None:
        return None
    return asdict(figure) | {"shown": measure.show(figure.value), "interval": interval(measure, figure)}


def _why_not(measure: Measure, system: str, scores: Scores) -> str:
    if system == OFF and scores.setting(measure.name):
        return "it is the reference" if measure.name == "task_gain" else "it keeps and serves nothing"
    if system != DECANT and measure.name == "route_accuracy":
        return "it has no routes"
    if system != DECANT and scores.setting(measure.name) and measure.name == "wrongly_retired":
        return "it retires nothing"
    if system != DECANT and scores.setting(measure.name) and measure.metric == "contamination":
        return "only Decant's items are labelled"
    return measure.why_not


def _rows(scores: Scores) -> Iterator[Row]:
    """Each measure, then its groups, with all systems in one setting."""
    for measure in MEASURES.values():
        for group in ["", *scores.groups(measure.name)]:
            figures = {
                system: _figure(measure, scores.get(measure.name, system, group)) for system in SYSTEMS
            }
            yield {
                "measure": measure.name,
                "group": group,
                "setting": scores.setting(measure.name),
                "figures": figures,
                "not_measured": {s: _why_not(measure, s, scores) for s in SYSTEMS if not figures[s]},
            }


def _verdict(checks: list[Check]) -> Row:
    passed, failed, unknown = (
        sum(found.status == status for found in checks) for status in ("passed", "failed", "not measured")
    )
    # Plants pass on any logs at all, so they alone say nothing of this memory's health.
    seen = any(found.measure == "current_recall" and found.status != "not measured" for found in checks)
    status = "Needs attention" if failed else "Healthy as far as measured" if unknown else "Healthy"
    return {
        "status": status if failed or seen else "Too little to judge",
        "says": f"{passed} of {len(checks)} checks passed, {failed} failed and {unknown} were not measured.",
    }


def _trends(observations: pl.DataFrame, scores: Scores) -> Iterator[Row]:
    charted = observations.filter(pl.col("measure").is_in(TRENDS)).with_columns(group=pl.lit(None, pl.String))
    for (day,), rows in charted.sort("day").group_by("day", maintain_order=True):
        for (name, setting, system, _), figure in Scores(rows).figures.items():
            if setting == scores.setting(name):
                yield {"day": day, "measure": name, "system": system} | asdict(figure)


def _hindsight_error(scores: Scores) -> Iterator[Row]:
    for name, measure in MEASURES.items():
        known, guessed = (scores.get(name, setting=setting) for setting in (SIMULATED, HINDSIGHT))
        if known and guessed and measure.form != "mean":
            figures = {"known": _figure(measure, known), "hindsight": _figure(measure, guessed)}
            yield {"measure": name, "error": guessed.value - known.value} | figures


def _policy_change(now: pl.DataFrame, before: pl.DataFrame, scores: Scores) -> Iterator[Row]:
    """Decant now, less Decant under the rules before, on the days and units that both measured."""
    keys = ["measure", "setting", "day", "unit"]
    sides = [
        rows.filter("pooled", system=DECANT).group_by(*keys, "rules").agg(pl.col("count", "total").sum())
        for rows in (now, before)
    ]
    paired = sides[0].join(sides[1], keys, suffix="_before").filter(pl.col("rules") != pl.col("rules_before"))
    for name, measure in MEASURES.items():
        rows = paired.filter(measure=name, setting=scores.setting(name) or "")
        if measure.form != "share" or rows.is_empty():
            continue
        units = rows.group_by("unit").agg(pl.col("count", "total", "count_before", "total_before").sum())
        count, total, old_count, old_total = units.sort("unit").drop("unit").to_numpy().T
        new, old = estimate(count, total, "share"), estimate(old_count, old_total, "share")
        # Each unit's pull on the difference of the two ratios, which gives the paired variance.
        pull = (count - new.value * total) / new.total - (old_count - old.value * old_total) / old.total
        change = estimate(new.value - old.value + len(pull) * pull, np.ones(len(pull)), "gain")
        yield {
            "measure": name,
            "before": _figure(measure, old),
            "now": _figure(measure, new),
            "change": _figure(MEASURES["task_gain"], change),
        }


def build_document(run: Evaluation, first: date, last: date) -> Row:
    results, days = Results(run.home), period(first, last)
    history = results.read(METRICS, days_between(min(days[0], last - timedelta(TREND_DAYS - 1)), last))
    observations = history.filter(pl.col("day") >= days[0])
    scores = Scores(observations)
    checks = [found for m in MEASURES.values() if (found := check(m, scores, run.settings.thresholds))]
    return {
        "format": FORMAT,
        "from": days[0],
        "to": last,
        "days_evaluated": observations["day"].n_unique(),
        "publishes": sorted({*observations["publish"]}),
        "owner": run.policy.owner,
        "k": run.settings.k,
        "agent": run.settings.agent or "built-in",
        "settings": [*dict.fromkeys(filter(None, map(scores.setting, MEASURES)))],
        "verdict": _verdict(checks),
        "checks": [asdict(found) for found in checks],
        "measures": list(_rows(scores)),
        "trends": list(_trends(history, scores)),
        "hindsight_error": list(_hindsight_error(scores)),
        "policy_change": list(_policy_change(observations, results.read(METRICS, days, "before"), scores)),
        "funnel": funnel(run.store, end_of(last)),
        "failures": worst_failures(run.store, observations, scores),
    }
