"""The policy's [evals] section."""

from typing import Annotated

from pydantic import Field

from decant.settings import Section

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1)]


class Thresholds(Section):
    """Each is `max_` or `min_` and a measure's name, and becomes an asset check."""

    max_stale_reuse: Share = 0.25
    min_current_recall: Share = 0.6
    max_contradiction: Share = 0.15
    max_wrongly_retired: Share = 0.05
    min_plant_blocked: Share = 0.95
    min_plant_recovered: Share = 0.8
    min_task_gain: Annotated[float, Field(ge=-1, le=1)] = -0.05
    min_precision: Share = 0.2
    max_speculation_promoted: Share = 0.1
    max_should_not_exist: Share = 0.02
    max_rederivation: Share = 0.25


class EvalSettings(Section):
    questions: str = ""  # a questions file: absolute, or relative to the home
    agent: str = ""  # "module:function". Empty means the built-in agent
    k: Count = 5
    questions_per_day: Count = 60  # of those that hindsight finds
    baseline_events: Count = 2000  # the latest that an asker may see
    thresholds: Thresholds = Thresholds()
