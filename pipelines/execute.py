"""Runs a Dagster job in this process, with a progress display."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

import dagster as dg
from rich.progress import Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn

from decant.errors import DecantError
from decant.home import Home

from ..assets.evals import Evals
from ..assets.night import Night
from .definitions import build_definitions
from .instance import instance_folder
from .output import errors


class _Steps(logging.Handler):
    """Shows each step as Dagster logs its start and end."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress
        self._tasks: dict[str, TaskID] = {}

    def emit(self, record: logging.LogRecord) -> None:
        event = getattr(record, "dagster_meta", {}).get("dagster_event")
        if event and event.is_step_start:
            self._tasks[event.step_key] = self._progress.add_task(event.step_key, total=1)
        elif event and event.is_step_success:
            self._progress.advance(self._tasks[event.step_key])
        elif event and event.is_step_failure:
            self._progress.remove_task(self._tasks[event.step_key])


def execute(
    job: str,
    night: Night,
    tags: Mapping[str, str] | None = None,
    evals: Evals | None = None,
    only: Sequence[str] = (),
) -> dg.ExecuteInProcessResult:
    """`only` names the assets to run, where not all of the job's are wanted."""
    columns = (SpinnerColumn(finished_text="✓"), TextColumn("{task.description}"), TimeElapsedColumn())
    with (
        dg.DagsterInstance.from_config(str(instance_folder(Home.at(night.home)))) as instance,
        Progress(*columns, console=errors) as progress,
    ):

        @dg.logger
        def display(_: Any) -> logging.Logger:
            logger = logging.Logger("progress", logging.DEBUG)
            logger.addHandler(_Steps(progress))
            return logger

        definitions = dg.Definitions.merge(
            build_definitions(night, evals), dg.Definitions(loggers={"display": display})
        )
        result = definitions.resolve_job_def(job).execute_in_process(
            {"loggers": {"display": {}}},
            instance=instance,
            raise_on_error=False,
            tags=tags,
            asset_selection=[dg.AssetKey(name) for name in only] or None,
        )
    for event in result.get_step_failure_events():
        failure = event.step_failure_data
        if failure.user_failure_data:
            raise DecantError(failure.user_failure_data.description)
        raise RuntimeError(f"{event.step_key} failed: {failure.error}")
    if not result.success:
        raise DecantError("The run did not finish. `decant ui` shows its log.")
    return result
