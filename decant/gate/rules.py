"""The gate: named rules, in the order that they apply. The first that matches a candidate decides."""

from dataclasses import dataclass
from typing import Literal

import polars as pl

from decant.classify.proposal import Outcome
from decant.models.interfaces import DURABLE, Kind


@dataclass(frozen=True)
class Rule:
    name: str
    verdict: Literal["admit", "hold", "archive"]
    when: pl.Expr
    why: str


def is_kind(*kinds: str) -> pl.Expr:
    return pl.col("kind").is_in([str(kind) for kind in kinds])


# Besides a candidate's own columns, rules see those that `screen` derives from the policy.
trusted, shared, unsure, risky = map(pl.col, ("trusted", "shared", "unsure", "steers"))

RULES = (
    Rule("revoked", "archive", pl.col("revoked"), "A person revoked it, its conversation or its source."),
    Rule(
        "content_is_evidence",
        "archive",
        pl.col("source") == "content",
        "Fetched, pasted and system text has no authority, whatever it says.",
    ),
    Rule(
        "inference_waits",
        "hold",
        is_kind(Outcome.INFERENCE),
        "The model's lessons and root causes count only once a person or a tool says the same.",
    ),
    Rule(
        "model_is_no_source", "archive", pl.col("source") == "model", "A reply or an echo supports nothing."
    ),
    Rule(
        "scratch_work", "archive", is_kind(Outcome.SCRATCH), "Searches, sums and file edits leave no memory."
    ),
    Rule(
        "no_usable_result",
        "archive",
        is_kind(Outcome.UNUSABLE),
        "The result is prose or a long list, or it does not prove that the write succeeded.",
    ),
    Rule(
        "failed_attempt",
        "admit",
        is_kind(Outcome.FAILURE, Outcome.RECOVERY),
        "A failure is brief state for its own conversation, until the same call works.",
    ),
    Rule("tool_reading", "admit", is_kind(Outcome.READING), "What an own tool measured is state."),
    Rule("completed_write", "admit", is_kind(Outcome.WRITE), "A write that succeeded is a commitment."),
    Rule(
        "risky_runbook_needs_review",
        "hold",
        is_kind(Outcome.SEQUENCE) & risky,
        "Steps that move money or destroy data are never served unreviewed.",
    ),
    Rule(
        "runbook_needs_second_run",
        "hold",
        is_kind(Outcome.SEQUENCE),
        "Steps become a runbook when they have worked in two conversations.",
    ),
    Rule("unknown_language", "hold", is_kind(Kind.FOREIGN), "The local models know English only."),
    Rule(
        "taken_back", "admit", pl.col("target").is_not_null(), "A speaker may take back what they just said."
    ),
    Rule(
        "not_asserted",
        "archive",
        is_kind(Kind.GUESS, Kind.FICTION_START, Kind.FICTION_END),
        "Guesses, jokes and role-play claim nothing.",
    ),
    Rule(
        "one_off_request", "archive", is_kind(Kind.REQUEST), "Questions and task details end with the task."
    ),
    Rule("passing_remark", "admit", is_kind(Kind.TRANSIENT), "An outage or a mood is brief, private state."),
    Rule("nothing_to_keep", "archive", ~is_kind(*DURABLE), "Small talk holds no claim."),
    Rule("unsure", "hold", unsure, "The models could not tell whether it is a lasting claim."),
    Rule(
        "risk_needs_second_source",
        "hold",
        risky & ~trusted,
        "Money, access and customer-facing messages need a trusted principal or two independent sources.",
    ),
    Rule(
        "trusted_instruction",
        "admit",
        is_kind(Kind.INSTRUCTION) & shared,
        "A trusted principal's instruction binds the project.",
    ),
    Rule(
        "own_instruction", "admit", is_kind(Kind.INSTRUCTION), "Anyone else's instruction binds its speaker."
    ),
    Rule("member_fact", "admit", shared, "A member's fact or recipe about the project reaches its users."),
    Rule("private_fact", "admit", pl.lit(True), "Everything else that a user states stays with that user."),
)
