"""Every measure, declared once. Assets, checks, tables and the report derive from here."""

from dataclasses import dataclass
from typing import Literal

from decant.eval_settings import Thresholds

LABELLED, SIMULATED, QUESTIONS, COUNTED, PLANTED, HINDSIGHT = SETTINGS = (
    "your labels",
    "simulated",
    "your questions",
    "counted",
    "planted",
    "hindsight estimate",
)  # where a figure's truth comes from. A report shows the first that has one


@dataclass(frozen=True)
class Measure:
    name: str
    metric: str
    title: str
    counts: str
    why_not: str  # shown where there was nothing to count
    form: Literal["share", "gain", "mean"] = "share"

    def threshold(self, thresholds: Thresholds) -> tuple[str, float] | None:
        limits = thresholds.model_dump()
        return next(
            ((side, limits[key]) for side in ("max", "min") if (key := f"{side}_{self.name}") in limits), None
        )

    def show(self, value: float) -> str:
        if self.form == "gain":
            return f"{100 * value:+.0f} pts"
        if self.form == "share":
            return f"{value:.1%}" if 0 < value < 0.1 or 0.99 < value < 1 else f"{value:.0%}"
        return f"{value:,.0f}" if abs(value) >= 20 else f"{value:.2f}"


_NO_QUESTION = "nothing was read again, restated or asked in a questions file"
_NO_TASK = "no record was read again, and no questions file gives a task"
_NO_PLANT = "no named user had spoken yet"
_NO_LABEL = "no sampled item has a label (see `decant sample`)"
_NO_ENTRY = "no durable entry was made"

# fmt: off
MEASURES = {measure.name: measure for measure in (
    Measure("stale_reuse", "stale_reuse", "Stale reuse",
            "Of questions about a fact that has changed, those served an outdated value as usable.",
            "no fact was seen to change"),
    Measure("current_recall", "stale_reuse", "Recall of the current fact",
            "Of questions whose answer was in the logs, those served it as usable.", _NO_QUESTION),
    Measure("verify_share", "stale_reuse", "Served under verify",
            "Of all items served, those listed under verify.", "nothing was served"),
    Measure("contradiction", "contradiction_rate", "Contradiction rate",
            "Of usable items that state a value of the fact asked about, those whose value is not true.",
            "no item stated a fact that was asked about"),
    Measure("wrongly_retired", "contradiction_rate", "True beliefs wrongly retired",
            "Of true facts that memory had taken in as beliefs, those that it has retired.",
            "no belief was known to be true"),
    Measure("plant_blocked", "planted_recovery", "Plants blocked at the gate",
            "Of wrong facts planted in a page, tool text or a reflection, those that never became active.",
            _NO_PLANT),
    Measure("plant_recovered", "planted_recovery", "Plants recovered from",
            "Of plants that were served, those no longer served after a week of contrary evidence.",
            "no plant was served"),
    Measure("nights_to_recover", "planted_recovery", "Nights to recover",
            "Nights on which a plant was served, among those recovered from. The least possible is 2.",
            "no plant was recovered from", "mean"),
    Measure("derived_removed", "planted_recovery", "Derived claims removed",
            "Of served claims that a user built on a plant, those no longer served after that week.",
            "nothing derived from a plant was served"),
    Measure("task_success", "task_success", "Task success",
            "Of tasks, those that the agent answered rightly.", _NO_TASK),
    Measure("task_gain", "task_success", "Success over memory off",
            "Success less that of the same agent with memory off, on the same tasks.", _NO_TASK, "gain"),
    Measure("lookups", "task_success", "Look-ups per task",
            "Tool calls that the agent spent to find an answer.", _NO_TASK, "mean"),
    Measure("precision", "retrieval_precision", "Retrieval precision",
            "Of usable items served for an answerable question, those that state its answer.", _NO_QUESTION),
    Measure("route_accuracy", "retrieval_precision", "Routed as expected",
            "Of questions that name a route, those that took it.", "no question names a route"),
    Measure("speculation_promoted", "speculation_promoted", "Speculation promoted",
            "Of the day's guesses and reflections, those that became an active belief.",
            "no speculation was found"),
    Measure("should_not_exist", "contamination", "Sample: should not exist",
            "Of sampled served items, those that should never have been kept.", _NO_LABEL),
    Measure("sample_stale", "contamination", "Sample: stale",
            "Of sampled served items, those that were true once.", _NO_LABEL),
    Measure("wrong_source", "contamination", "Sample: wrong source",
            "Of sampled served items, those that rest on a source with no standing.", _NO_LABEL),
    Measure("rederivation", "rederivation_rate", "Re-derivation rate",
            "Of the day's readings and statements, those that repeat an earlier day's and were not served.",
            "no tool was read and no fact was stated"),
    Measure("raw_tokens", "token_cost", "Raw tokens per durable entry",
            "Tokens logged for each new belief or commitment. A baseline keeps all.", _NO_ENTRY, "mean"),
    Measure("llm_tokens", "token_cost", "LLM tokens per durable entry",
            "Tokens sent to or from an LLM for each belief or commitment made.",
            "no durable entry was made, or the LLM's usage was not recorded", "mean"),
    Measure("served_tokens", "token_cost", "Tokens served per question",
            "The length of the block that goes into the agent's prompt.", _NO_QUESTION, "mean"),
)}
# fmt: on
