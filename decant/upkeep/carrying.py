"""Which stored candidates stand when their conversations are typed or screened again."""

import polars as pl

from decant.store.decisions import EVENT, bound
from decant.store.draft import Draft
from decant.store.tables import EVIDENCE, QUOTES
from decant.upkeep.retention import surviving, thinned


def _among(name: str, values: set[str]) -> pl.Expr:
    return pl.col(name).is_in(pl.Series(list(values), dtype=pl.String).implode())


def _vouched_for(stored: pl.DataFrame, typed: pl.DataFrame, decisions: pl.DataFrame) -> pl.DataFrame:
    """Statements that a reviewer vouched for, and in which a new model sees no lasting claim."""
    vouching = decisions.filter(pl.col("action").is_in(["approve", "reconfirm", "keep"]))
    claims = pl.col("kind").is_in(["fact", "instruction", "recipe", "foreign", "inference"])
    lost = bound(vouching, stored.lazy().filter(claims)).join(
        bound(vouching, typed.lazy().filter(claims)), ["decision_id", "conversation"], "anti"
    )
    return stored.join(lost, "candidate_id", "semi")


def carried_over(
    draft: Draft, stored: pl.DataFrame, typed: pl.DataFrame, retyped: set[str], decisions: pl.DataFrame
) -> pl.DataFrame:
    """`typed` replaces `stored` in the `retyped` conversations.

    A conversation that retention has thinned can no longer be read whole, and half of it could turn
    role-play into fact. What was typed there stays, and only its new events are added.
    """
    edited = draft.changed.get(EVIDENCE, set()) | draft.changed.get(QUOTES, set())
    is_edited = _among("conversation", edited)
    stored = pl.concat([stored.filter(~is_edited), surviving(draft, stored.filter(is_edited))])
    is_replaced = _among("conversation", retyped - thinned(draft, retyped))
    kept, vouched = stored.filter(~is_replaced), _vouched_for(stored.filter(is_replaced), typed, decisions)
    return pl.concat([typed.join(kept, EVENT, "anti").join(vouched, "candidate_id", "anti"), kept, vouched])
