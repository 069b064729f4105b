"""One factory builds the Definitions for production, the command line and tests."""

from datetime import UTC, date, datetime, timedelta

import dagster as dg

from decant.home import Home
from decant.store.snapshot import Snapshot

from ..assets.evals import Evals, eval_assets
from ..assets.memory import MEMORY_ASSETS, audit_checks
from ..assets.night import Night
from ..evals.evaluation import logged_days
from ..evals.results import Results
from ..evals.scores import WEEK

CONSOLIDATE, EVALUATE, NIGHTLY = "consolidate", "evaluate", "nightly"


def _yesterday() -> date:
    return datetime.now(UTC).date() - timedelta(1)


def _first_day(home: Home) -> date:
    logged = logged_days(Snapshot(home))
    return min([_yesterday(), *(logged or ())])


def day_range(first: date, last: date) -> dict[str, str]:
    """The tags by which one run covers several days, as a backfill sets them."""
    return {
        "dagster/asset_partition_range_start": first.isoformat(),
        "dagster/asset_partition_range_end": last.isoformat(),
    }


def nightly_evals(run: dg.DagsterRun, home: Home) -> dg.RunRequest | dg.SkipReason:
    """Yesterday, and up to a week of days that missed their night."""
    if run.tags.get("dagster/schedule_name") != NIGHTLY:
        return dg.SkipReason("Only the nightly run is followed by evals.")
    last, reported = _yesterday(), Results(home).last_reported()
    missed = min(reported + timedelta(1), last) if reported else last
    first = max(missed, last - timedelta(WEEK - 1), _first_day(home))
    return dg.RunRequest(run_key=run.run_id, tags=day_range(first, last))


def build_definitions(night: Night, evals: Evals | None = None) -> dg.Definitions:
    home = Home.at(night.home)
    consolidate = dg.define_asset_job(
        CONSOLIDATE,
        selection=MEMORY_ASSETS,
        description="Reads every new or changed log file in the watched locations, audits, and publishes.",
    )
    # A run reads whatever has changed since the last one, so late files and missed nights need no catch-up.
    nightly = dg.ScheduleDefinition(
        name=NIGHTLY,
        job=consolidate,
        cron_schedule="0 2 * * *",
        execution_timezone="UTC",
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )
    measured = eval_assets(_first_day(home))
    evaluate = dg.define_asset_job(
        EVALUATE, selection=measured, description="Measures days of the published memory, and reports."
    )

    # A run of their own, so that evals start after the publish and can never hold it up.
    @dg.run_status_sensor(
        run_status=dg.DagsterRunStatus.SUCCESS,
        monitored_jobs=[consolidate],
        request_job=evaluate,
        default_status=dg.DefaultSensorStatus.RUNNING,
        description="Evaluates yesterday once the nightly run has published.",
    )
    def evaluate_after_nightly(context: dg.RunStatusSensorContext) -> dg.RunRequest | dg.SkipReason:
        return nightly_evals(context.dagster_run, home)

    return dg.Definitions(
        assets=[*MEMORY_ASSETS, *measured],
        asset_checks=[audit_checks],
        jobs=[consolidate, evaluate],
        schedules=[nightly],
        sensors=[evaluate_after_nightly],
        resources={"night": night, "evals": evals or Evals(home=night.home)},
        executor=dg.in_process_executor,  # the stages share one draft and one lock
    )


@dg.definitions
def definitions() -> dg.Definitions:
    """What workspace.yaml loads, for the home in $DECANT_HOME."""
    return build_definitions(Night(home=str(Home.at().root)))
