"""Erases a person from everything in a home."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.review.decisions import Signature, carry_out, record
from decant.review.items import versions
from decant.store.decisions import known_events, person
from decant.store.draft import Draft
from decant.store.snapshot import Snapshot
from decant.store.tables import EVIDENCE, QUOTES, RAW_LOGS, SET_ASIDE
from decant.upkeep.erasure import Erased, erase, naming
from decant.upkeep.eval_results import scrub_eval_results
from decant.upkeep.journals import scrub_journals
from decant.upkeep.snapshots import clear_snapshots


@dataclass(frozen=True)
class Forgotten:
    decision_id: str | None
    still_named_in: list[str]  # what is not Decant's to change


def footprint(store: Snapshot, tenant: str, user: str) -> dict[str, int]:
    """What an erasure would take. A user who is known only in other tenants is a mistake."""
    events = known_events(store).filter(user_id=user).collect()
    own = events.filter(tenant=tenant)
    if own.is_empty() and events.height and person(tenant, user) not in Erased.of(store).people:
        elsewhere = ", ".join(sorted(set(events["tenant"])))
        raise DecantError(f"{user}: not in tenant {tenant}, but in {elsewhere}; give --tenant")
    items = versions(store).filter(tenant=tenant, user_id=user).select(pl.col("item_id").n_unique())
    return {
        "conversations": own["conversation"].n_unique(),
        "events": own.n_unique(["conversation", "event_id"]),
        "items": items.collect().item(),
    }


def _still_named_in(store: Snapshot, tenant: str, user: str) -> list[str]:
    pattern, home = naming(user), store.home
    places = [
        str(path)
        for path in (home.policy_file, home.watch_file)
        if re.search(pattern, path.read_text(encoding="utf-8"))
    ]
    for what, rows, names in (
        ("log file path(s)", store.scan(RAW_LOGS), ["path"]),
        ("reason(s) for setting a row aside", store.scan(SET_ASIDE), ["reason"]),
        (
            "event(s) of other people",
            store.scan(EVIDENCE).filter(tenant=tenant),
            ["content", "tool_args", "session_id"],
        ),
        ("quote(s) of other people", store.scan(QUOTES).filter(tenant=tenant), ["quote"]),
    ):
        named = rows.filter(pl.any_horizontal(pl.col(names).str.contains(pattern)))
        if count := named.select(pl.len()).collect().item():
            places.append(f"{count:,} {what}")
    return places


def forget(
    home: Home, user: str, signature: Signature, tenant: str = "default", now: datetime | None = None
) -> Forgotten:
    """Their later events are refused too, for as long as the decision is in force. It is safe to repeat."""
    if not (user := user.strip()):
        raise DecantError("name the user to forget")
    now, event_ids = now or datetime.now(UTC), []

    def edit(draft: Draft, now: datetime) -> str | None:
        footprint(draft, tenant, user)
        row, decision_id = {"action": "erase", "subject": "user", "person": person(tenant, user)}, None
        if row["person"] not in Erased.of(draft).people:
            decision_id = record(draft, [row], signature, now)
            draft.manifest.erased_in = draft.manifest.version + 1
        event_ids.extend(erase(draft, tenant, user)["event_id"])
        return decision_id

    def scrub(draft: Draft) -> None:
        # Before the publish, after which nothing could tell which results were theirs.
        scrub_eval_results(home, tenant, user, event_ids)
        scrub_journals(home, Erased.of(draft), user)

    outcome = carry_out(
        home, edit, now=now, before_publish=scrub, after_publish=lambda draft: clear_snapshots(draft, now)
    )
    return Forgotten(outcome.decision_id, _still_named_in(Snapshot(home), tenant, user))
