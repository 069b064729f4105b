"""One asset for each eval metric, by day, and the report. They hold figures only, never remembered text."""

import warnings
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import PrivateAttr

from decant.eval_settings import Thresholds
from decant.home import Home

from ..evals.evaluation import Evaluation
from ..evals.measures import MEASURES
from ..evals.metrics import METRICS
from ..evals.observations import COLUMNS
from ..evals.report.files import write_report
from ..evals.results import Results
from ..evals.run import measure
from ..evals.scores import Scores, check, period
from .night import user_errors

REPORT = "eval_report"


class Evals(dg.ConfigurableResource):
    """A home's publish, opened once for all metrics of a run. It takes no lock and never blocks a writer."""

    home: str
    questions: str | None = None  # empty means the file that the policy names, if any

    _run: Evaluation | None = PrivateAttr(default=None)

    def teardown_after_execution(self, context: Any) -> None:
        self._run = None

    def evaluation(self) -> Evaluation:
        if self._run is None:
            self._run = Evaluation(Home.at(self.home), Path(self.questions) if self.questions else None)
        return self._run


def _days(context: dg.AssetExecutionContext) -> list[date]:
    return sorted(map(date.fromisoformat, context.partition_keys))


def _metric_asset(metric: str, daily: Callable[..., Any]) -> dg.AssetsDefinition:
    measures = [found for found in MEASURES.values() if found.metric == metric]
    columns = [dg.TableColumn(name, str(dtype.base_type()), says) for name, (dtype, says) in COLUMNS.items()]
    checks = [
        dg.AssetCheckSpec(found.name, asset=metric, description=f"{found.counts} See [evals.thresholds].")
        for found in measures
        if found.threshold(Thresholds())
    ]

    @daily(
        name=metric,
        deps=["published"],
        description=f"{METRICS[metric].__doc__} A row is one thing counted, for one system.",
        metadata={"dagster/column_schema": dg.TableSchema(columns)},
        check_specs=checks,
    )
    def metric_asset(context: dg.AssetExecutionContext, evals: Evals) -> Iterator[Any]:
        days = _days(context)
        with user_errors():
            run = evals.evaluation()
            rows = sum(measure(run, metric, day).height for day in days)
            covered = period(days[0], days[-1])
            scores = Scores(Results(run.home).read([metric], covered))
        span = {"figures cover": f"{covered[0]} to {covered[-1]}", "publish": run.store.manifest.version}
        figures = {
            found.name: figure.value
            if (figure := scores.get(found.name))
            else f"not measured: {found.why_not}"
            for found in measures
        }
        yield dg.Output(None, metadata={"rows written": rows} | span | figures)
        for outcome in filter(None, (check(found, scores, run.settings.thresholds) for found in measures)):
            yield dg.AssetCheckResult(
                check_name=outcome.measure,
                passed=outcome.status == "passed",
                # What could not be measured is a warning: neither a pass nor a breach.
                severity=dg.AssetCheckSeverity["WARN" if outcome.status == "not measured" else "ERROR"],
                description=outcome.says,
                metadata=span,
            )

    return metric_asset


def eval_assets(first_day: date) -> list[dg.AssetsDefinition]:
    # Otherwise every command that loads these assets would print this once for each of them.
    warnings.filterwarnings("ignore", "Parameter `backfill_policy`", dg.BetaWarning)
    daily: Any = partial(
        dg.asset,
        group_name="evals",
        kinds={"parquet"},
        dagster_type=dg.Nothing,
        partitions_def=dg.DailyPartitionsDefinition(first_day.isoformat(), end_offset=1),  # today too
        backfill_policy=dg.BackfillPolicy.single_run(),  # so that the baselines embed each event once
    )

    @daily(
        name=REPORT,
        deps=list(METRICS),
        description="The verdict, trends, baselines, funnel and worst failures, as HTML, JSON and Parquet. "
        "A backfill writes one report, named for its last day.",
    )
    def report(context: dg.AssetExecutionContext, evals: Evals) -> Iterator[Any]:
        days = _days(context)
        with user_errors():
            verdict = write_report(evals.evaluation(), days[0], days[-1])["verdict"]
        page = Results(Home.at(evals.home)).report_file(days[-1], "html")
        yield dg.Output(None, metadata={"report": dg.MetadataValue.path(page)} | verdict)

    return [*(_metric_asset(metric, daily) for metric in METRICS), report]
