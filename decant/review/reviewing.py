"""A reviewer's verdicts on items and conflicts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.review.decisions import Outcome, Signature, about_event, carry_out, record
from decant.review.items import SHORTEST_ID, Row, candidate_named, item_of, latest, statements
from decant.review.queue import Entry, review_queue
from decant.store.draft import Draft
from decant.store.snapshot import Snapshot

# What each verdict on a conflict does to its older and its newer side.
_SIDES = {"older": ("keep", "reject"), "newer": ("overrule", "keep"), "both": ("keep", "keep")}
VERDICTS = {
    "conflict": tuple(_SIDES),
    **dict.fromkeys(("risky", "inference", "unsure"), ("approve", "reject")),
    "recheck": ("reconfirm", "reject"),
}
Step = tuple[str, str]  # an item's id, and the action on it


def _ids(entry: Entry) -> list[str]:
    return [item["item_id"] for item in entry.items]


def _on_conflict(conflicts: dict[str, list[Entry]], given: str, verdict: str) -> Iterator[Step]:
    """A conflict is named by its own id, or by a side's where that has no other."""
    named = conflicts.get(given) or [
        c for name in conflicts if name.startswith(given) for c in conflicts[name]
    ]
    if len(given) < SHORTEST_ID or not named:
        raise DecantError(f"{given}: no open conflict has this id; `decant review` lists them")
    if named[1:]:
        raise DecantError(f"{given}: name one of the conflicts {', '.join(c.id for c in named)}")
    return zip(_ids(named[0]), _SIDES[verdict], strict=True)


def _on_item(conflicts: dict[str, list[Entry]], item: Row, verdict: str) -> Iterator[Step]:
    """To vouch for one side of a conflict is to pick it."""
    name, involved = item["item_id"], conflicts.get(item["item_id"], [])
    if item["memory_class"] == "commitment":
        raise DecantError(f"{name}: a commitment records what was done; `decant revoke` removes a wrong one")
    if item["state"] == "superseded" or (item["state"] == "retired" and not involved):
        raise DecantError(f"{name}: no longer in memory; `decant why {name}` says why")
    if item["state"] == "held" and verdict == "reconfirm":
        raise DecantError(f"{name}: it was never admitted; approve or reject it")
    yield name, verdict
    for conflict in involved if verdict != "reject" else ():
        older, newer = _ids(conflict)
        if name == older:
            yield newer, "reject"
        elif not conflict.is_project_at_stake:  # that takes an explicit `newer`
            yield older, "overrule"


def _items(store: Snapshot, given: Sequence[str], now: datetime) -> Iterator[Row]:
    known = latest(store, list(given), now)
    for name in given:
        if name not in known:
            found = item_of(store, candidate_named(store, name) or "")
            if found is None:
                raise DecantError(f"{name}: no item has this id. A conflict takes older, newer or both")
            known[name] = latest(store, [found], now)[found]
        yield known[name]


def _steps(store: Snapshot, verdict: str, ids: Sequence[str], now: datetime) -> list[Step]:
    conflicts = defaultdict(list)  # by their own ids and their sides'
    for conflict in review_queue(store, kind="conflict", now=now):
        for name in (conflict.id, *_ids(conflict)):
            conflicts[name].append(conflict)
    if verdict in _SIDES:
        steps = [step for given in ids for step in _on_conflict(conflicts, given, verdict)]
    else:
        steps = [step for item in _items(store, ids, now) for step in _on_item(conflicts, item, verdict)]
    losers = {name for name, action in steps if action in ("reject", "overrule")}
    if torn := [name for name, action in steps if name in losers and action not in ("reject", "overrule")]:
        raise DecantError(f"{torn[0]}: this would both keep and drop it; settle its conflicts one by one")
    return list(dict.fromkeys(steps))


def review(
    home: Home,
    verdict: str,
    ids: Sequence[str],
    signature: Signature,
    *,
    preview: bool = False,
    now: datetime | None = None,
) -> Outcome:
    """One decision on all of these, or on none. It binds to every statement behind each item."""
    if not any(verdict in verdicts for verdicts in VERDICTS.values()):
        raise DecantError(f"{verdict}: choose approve, reject, reconfirm, older, newer or both")
    if not ids:
        raise DecantError(f"{verdict}: name at least one id")

    def edit(draft: Draft, now: datetime) -> str:
        steps = pl.DataFrame(_steps(draft, verdict, ids, now), ["item_id", "action"], orient="row")
        said = statements(draft, steps["item_id"].to_list()).filter(pl.col("kind") != "undo")
        rows = said.join(steps, "item_id", maintain_order="left").iter_rows(named=True)
        return record(draft, (about_event(row, row["action"]) for row in rows), signature, now)

    return carry_out(home, edit, preview=preview, now=now)
