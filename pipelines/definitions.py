"""One factory builds the Definitions for production, the command line and tests."""

import dagster as dg

from decant.home import Home

from ..assets.memory import MEMORY_ASSETS, audit_checks
from ..assets.night import Night

CONSOLIDATE = "consolidate"


def build_definitions(night: Night) -> dg.Definitions:
    consolidate = dg.define_asset_job(
        CONSOLIDATE,
        selection=MEMORY_ASSETS,
        description="Reads every new or changed log file in the watched locations, audits, and publishes.",
    )
    # A run reads whatever has changed since the last one, so late files and missed nights need no catch-up.
    nightly = dg.ScheduleDefinition(
        name="nightly",
        job=consolidate,
        cron_schedule="0 2 * * *",
        execution_timezone="UTC",
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )
    return dg.Definitions(
        assets=MEMORY_ASSETS,
        asset_checks=[audit_checks],
        jobs=[consolidate],
        schedules=[nightly],
        resources={"night": night},
        executor=dg.in_process_executor,  # the stages share one draft and one lock
    )


@dg.definitions
def definitions() -> dg.Definitions:
    """What workspace.yaml loads, for the home in $DECANT_HOME."""
    return build_definitions(Night(home=str(Home.at().root)))
