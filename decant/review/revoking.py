"""Revokes an item, a conversation or a source, as if it had never been logged."""

from datetime import datetime

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.review.decisions import Outcome, Signature, about_event, carry_out, record
from decant.review.items import Row, candidate_named, item_of, statements
from decant.store.decisions import person
from decant.store.draft import Draft
from decant.store.snapshot import Snapshot
from decant.store.tables import CANDIDATES

_NAMED_BY = {"conversation": "session_id", "user": "user_id", "tool": "tool_name"}


def _item(store: Snapshot, candidate_id: str) -> list[Row]:
    """Every statement behind it goes, or a confirmation would bring it back under a new id."""
    if item_id := item_of(store, candidate_id):
        said = statements(store, [item_id]).filter(pl.col("kind") != "undo")
    else:
        said = store.scan(CANDIDATES).filter(candidate_id=candidate_id).collect()
        if said["rule"].item() == "revoked":
            raise DecantError(f"{candidate_id}: already revoked")
        said = said.with_columns(item_id="candidate_id")
    return [about_event(row, "revoke") for row in said.iter_rows(named=True)]


def _rows(store: Snapshot, subject: str, tenant: str, name: str) -> list[Row]:
    row = {"action": "revoke", "subject": subject, "tenant": tenant, "name": name}
    if subject != "conversation":
        return [row | {"person": person(tenant, name) if subject == "user" else None}]
    # Its events are named too, since a resumed transcript can move them to another conversation.
    said = store.scan(CANDIDATES).filter(tenant=tenant, session_id=name)
    events = said.select("tenant", "conversation", "event_id", "ts", "user_id").unique().collect()
    rows = [about_event(event, "revoke", "event") for event in events.sort("event_id").iter_rows(named=True)]
    return [row | {"conversation": rows[0]["conversation"]}, *rows]


def _target(store: Snapshot, target: str, tenant: str | None) -> list[Row]:
    if candidate_id := candidate_named(store, target, tenant):
        return _item(store, candidate_id)
    prefix, _, rest = target.partition(":")
    readings = [(prefix, rest)] if prefix in _NAMED_BY else []
    candidates = store.scan(CANDIDATES) if tenant is None else store.scan(CANDIDATES).filter(tenant=tenant)
    for choices in (readings, [(subject, target) for subject in _NAMED_BY]):
        found = [
            (subject, place, name)
            for subject, name in choices
            for place in candidates.filter(pl.col(_NAMED_BY[subject]) == name)
            .select(pl.col("tenant").unique().sort())
            .collect()["tenant"]
        ]
        if found[1:]:
            options = "; ".join(f"{subject}:{name} --tenant {place}" for subject, place, name in found)
            raise DecantError(f"{target}: could mean several things. Name one of: {options}")
        if found:
            return _rows(store, *found[0])
    raise DecantError(f"{target}: no item, conversation, user or tool has this id")


def revoke(
    home: Home,
    target: str,
    signature: Signature,
    tenant: str | None = None,
    *,
    preview: bool = False,
    now: datetime | None = None,
) -> Outcome:
    """`target` is an item's id, or `conversation:`, `user:` or `tool:` and a name. A unique name will do."""

    def edit(draft: Draft, now: datetime) -> str:
        return record(draft, _target(draft, target, tenant), signature, now)

    return carry_out(home, edit, preview=preview, now=now)
