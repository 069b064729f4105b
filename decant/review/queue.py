"""What waits for a reviewer, most consequential first."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import polars as pl

from decant.errors import DecantError
from decant.ids import digest, is_shared
from decant.review.items import Row, current, shown
from decant.review.settings import policy_of
from decant.store.snapshot import Snapshot
from decant.store.tables import CONFLICTS
from decant.upkeep.journals import records

KINDS = {
    "conflict": "Conflicts",
    "risky": "Risky facts",
    "inference": "Unconfirmed inferences",
    "unsure": "Unsure claims",
    "recheck": "Due for a re-check",
}
_PLAIN = ("replaced", "retracted")


@dataclass(frozen=True)
class Entry:
    id: str  # an item's id, or a conflict's own
    kind: str
    rule: str
    items: list[Row]  # one, or a conflict's older and newer
    served: int  # how often recall has served them
    is_project_at_stake: bool  # a private item opposes a project's, which would go for everyone


def _is_open(rule: str, older: Row, newer: Row) -> bool:
    """Later events and decisions close a conflict by changing where its sides stand."""
    if newer["state"] == "retired":
        return False
    if rule in _PLAIN:
        return older["state"] == "retired" and older["rule"] in _PLAIN
    if older["state"] == "retired":
        return False
    if rule == "unclear_conflict":
        return rule in (older["rule"], newer["rule"])
    return newer["state"] in ("held", "doubted")


def _conflicts(conflicts: pl.DataFrame, items: list[Row]) -> list[tuple[str, Row, Row]]:
    own = {(item["scope"], item["item_id"]): item for item in items}
    shared = {item["item_id"]: item for item in items if is_shared(item["scope"])}
    found = {}
    for conflict in conflicts.sort("ts", "scope").iter_rows(named=True):
        ids = conflict["older_id"], conflict["newer_id"]
        older, newer = (own.get((conflict["scope"], name)) or shared.get(name) for name in ids)
        if older and newer and _is_open(conflict["rule"], older, newer):
            found[ids] = conflict["rule"], older, newer
    return list(found.values())


def _kind(item: Row, oldest_state: datetime) -> str | None:
    if item["state"] == "held":
        if item["rule"] == "runbook_needs_second_run":
            return None  # it waits for a run, not for a person
        return "inference" if item["kind"] == "inference" else "risky" if item["risky"] else "unsure"
    if item["state"] not in ("lapsed", "doubted"):
        return None
    is_listed = item["kind"] == "reading" and item["expires_at"] > oldest_state
    return "recheck" if item["memory_class"] == "belief" or is_listed else None


def _consequence(kind: str, rule: str, sides: list[Row], served: int) -> tuple[object, ...]:
    """What is still undecided, then what steers money or access, reaches a project, is served, is recent."""
    return (
        list(KINDS).index(kind),
        rule in _PLAIN,
        not any(side["risky"] for side in sides),
        not any(is_shared(side["scope"]) for side in sides),
        -served,
        -max(side["confirmed_at"] for side in sides).timestamp(),
        [side["item_id"] for side in sides],
    )


def review_queue(
    store: Snapshot, tenant: str | None = None, kind: str | None = None, now: datetime | None = None
) -> list[Entry]:
    if kind is not None and kind not in KINDS:
        raise DecantError(f"{kind}: the queue's kinds are {', '.join(KINDS)}")
    now = now or datetime.now(UTC)
    conflicts = store.read(CONFLICTS)
    is_side = pl.col("item_id").is_in(pl.concat([conflicts["older_id"], conflicts["newer_id"]]).implode())
    may_wait = ~pl.col("state").is_in(["usable", "retired"])
    items = current(store, now, tenant).filter(is_side | may_wait).collect().to_dicts()
    common = {item["item_id"] for item in items if is_shared(item["scope"])}
    waiting = [("conflict", rule, [older, newer]) for rule, older, newer in _conflicts(conflicts, items)]
    listed = {side["item_id"] for _, rule, sides in waiting if rule not in _PLAIN for side in sides}
    oldest_state = now - timedelta(policy_of(store.home).ttl.verify_days)
    for item in sorted(items, key=lambda item: not is_shared(item["scope"])):
        if item["item_id"] not in listed and (found := _kind(item, oldest_state)):
            waiting.append((found, item["rule"], [item]))
            listed.add(item["item_id"])
    servings = Counter(name for record in records(store.home.served) for name in record.get("item_ids", ()))
    counted = [(*entry, sum(servings[side["item_id"]] for side in entry[2])) for entry in waiting]
    return [
        Entry(
            digest(*(side["item_id"] for side in sides)) if sides[1:] else sides[0]["item_id"],
            found,
            rule,
            list(map(shown, sides)),
            served,
            [side["item_id"] in common for side in sides] == [True, False],
        )
        for found, rule, sides, served in sorted(counted, key=lambda entry: _consequence(*entry))
        if kind in (None, found)
    ]


def queue_sizes(entries: list[Entry]) -> dict[str, int]:
    return dict.fromkeys(KINDS, 0) | Counter(entry.kind for entry in entries)
