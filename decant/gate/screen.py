"""Applies the rules to proposed candidates, and answers the four questions for each."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any

import polars as pl

from decant.classify.proposal import Outcome
from decant.gate import rules
from decant.gate.rules import is_kind
from decant.ids import private_scope, project_scope
from decant.models.interfaces import DURABLE, Kind
from decant.policy import Policy, matches
from decant.store.decisions import bound
from decant.store.tables import CANDIDATES

REVIEWER, TRUSTED, MEMBER, OTHER_USER, NOBODY = 4, 3, 2, 1, 0
_OUTAGE = (
    r"(?i)\b(?:status|state|health|result|conclusion) = (?:error|fail|down|degraded|outage|unhealthy|crash)"
)


def _first(choices: Iterable[tuple[pl.Expr, Any]], otherwise: Any = None) -> pl.Expr:
    return pl.coalesce(*(pl.when(when).then(pl.lit(value)) for when, value in choices), pl.lit(otherwise))


def _derive(
    frame: pl.DataFrame, name: str, dtype: Any, on: list[str], value: Callable[..., Any]
) -> pl.DataFrame:
    distinct = frame.select(on).unique()
    values = pl.Series(name, [value(*row) for row in distinct.iter_rows()], dtype)
    return frame.join(distinct.with_columns(values), on, "left", nulls_equal=True, maintain_order="left")


def _standing(frame: pl.DataFrame, policy: Policy) -> pl.DataFrame:
    """Who spoke, and whom it may reach. Authority comes from the channel, never from the wording."""
    frame = _derive(frame, "trusted", pl.Boolean, ["tenant", "user_id"], policy.is_trusted)
    frame = _derive(frame, "member", pl.Boolean, ["tenant", "user_id"], policy.is_member)
    frame = _derive(
        frame, "open", pl.Boolean, ["tool_name"], lambda n: bool(n) and matches(n, policy.tools.shared)
    )
    frame = _derive(frame, "own", pl.String, ["tenant", "user_id", "session_id"], private_scope)
    frame = _derive(frame, "common", pl.String, ["tenant", "project"], project_scope)
    unsure = is_kind(*DURABLE) & (pl.col("confidence") < policy.gate.min_confidence)
    terms = [term.lower() for term in policy.gate.risk_terms]
    listed = pl.col("text").str.to_lowercase().str.contains_any(terms) if terms else pl.lit(False)
    steers = pl.col("risky") | (listed & is_kind(*DURABLE, Outcome.SEQUENCE))
    # A member's risky instruction waits in the project's scope, where a second member can bear it out.
    speaks_for_project = pl.when(is_kind(Kind.INSTRUCTION) & ~steers).then("trusted").otherwise("member")
    said = is_kind(*DURABLE, Outcome.SEQUENCE) & ~pl.col("personal") & ~unsure & speaks_for_project
    frame = frame.with_columns(
        unsure=unsure,
        steers=steers,
        shared=pl.col("project").is_not_null() & (said | (is_kind(Outcome.READING) & pl.col("open"))),
    ).with_columns(scope=pl.when("shared").then("common").otherwise("own"))
    # An undo goes where the claim that it takes back went.
    targets = frame.select(target="candidate_id", target_scope="scope")
    return frame.join(targets, "target", "left", maintain_order="left").with_columns(
        scope=pl.when(is_kind(Kind.UNDO)).then(pl.coalesce("target_scope", "scope")).otherwise("scope")
    )


def _four_questions(frame: pl.DataFrame, policy: Policy) -> pl.DataFrame:
    archived = (pl.col("verdict") == "archive") | is_kind(Kind.UNDO, Outcome.RECOVERY)
    brief = is_kind(Outcome.FAILURE, Kind.TRANSIENT) | (
        is_kind(Outcome.READING) & pl.col("text").str.contains(_OUTAGE)
    )
    reading, write, instruction = is_kind(Outcome.READING), is_kind(Outcome.WRITE), is_kind(Kind.INSTRUCTION)
    user = pl.col("source") == "user"
    lifetime = _first(
        [(brief, timedelta(policy.ttl.error_days)), (reading, timedelta(policy.ttl.state_days))],
        timedelta(policy.ttl.belief_days),
    )
    return frame.with_columns(
        memory_class=_first(
            [(archived, "evidence"), (brief | reading, "state"), (write, "commitment")], "belief"
        ),
        lane=_first(
            [
                (archived | brief | reading | write, "episodic"),
                (is_kind(Kind.RECIPE, Outcome.SEQUENCE), "procedural"),
            ],
            "semantic",
        ),
        basis=_first(
            [
                (instruction, "policy"),
                ((pl.col("source") == "model") | is_kind(Kind.GUESS, Outcome.SEQUENCE), "inference"),
            ],
            "observation",
        ),
        authority=_first(
            [
                (user & pl.col("trusted"), TRUSTED),
                ((user & pl.col("member")) | (pl.col("source") == "tool"), MEMBER),
                (user, OTHER_USER),
            ],
            NOBODY,
        ).cast(pl.Int64),
        expires_at=pl.when(~(archived | write | instruction)).then(pl.col("ts") + lifetime),
        falsified_by=_first(
            [
                (archived, "nothing: it is a record of what was logged, and is never served"),
                (write, "nothing: later writes to the record are added to it"),
                (reading, "a newer reading of the record, or a write to it"),
                (is_kind(Outcome.FAILURE), "the same call working"),
                (brief, "the passing of time"),
                (instruction, "its withdrawal, or a newer instruction of equal or higher authority"),
            ],
            "a contradicting statement or reading of equal or higher authority",
        ),
    )


def screen(proposed: pl.DataFrame, policy: Policy, decisions: pl.DataFrame | None = None) -> pl.DataFrame:
    """`decisions` are those in force. A revocation among them holds at every time."""
    revoked = (
        [] if decisions is None else bound(decisions.filter(action="revoke"), proposed.lazy())["candidate_id"]
    )
    proposed = proposed.with_columns(revoked=pl.col("candidate_id").is_in(list(revoked)))
    frame = _standing(proposed, policy).with_columns(
        rule=_first((rule.when, rule.name) for rule in rules.RULES),
        verdict=_first((rule.when, rule.verdict) for rule in rules.RULES),
    )
    return _four_questions(frame, policy).select(CANDIDATES.columns).cast(CANDIDATES.schema)
