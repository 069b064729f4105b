"""Why an item exists: its evidence, its history, what it replaced and supports, and who was served it."""

from datetime import UTC, datetime

import polars as pl

from decant.ids import is_shared
from decant.ledger.reasons import REASONS
from decant.review.decisions import decision_log
from decant.review.items import Row, audience, item_of, latest, shown, state_at, statements, versions
from decant.review.quoting import quoted
from decant.store.decisions import bound, located
from decant.store.snapshot import Snapshot
from decant.store.tables import CANDIDATES, CONFLICTS
from decant.upkeep.journals import records


def _supporting_readings(store: Snapshot, history: pl.DataFrame, said: pl.DataFrame) -> pl.DataFrame:
    """A reading that bears a belief out is an item of its own, which the belief only cites."""
    cited = history.select("scope", event_id="evidence").explode("event_id", empty_as_null=False).unique()
    cited = cited.filter(~pl.col("event_id").is_in(said["event_id"].implode()))
    readings = store.scan(CANDIDATES).filter(kind="reading", verdict="admit", tenant=history["tenant"][0])
    found = readings.join(cited.lazy(), ["scope", "event_id"], "semi").collect()
    return found.with_columns(item_id=pl.lit(history["item_id"][0]), outcome=pl.lit("bore it out"))


def _timeline(history: pl.DataFrame, now: datetime) -> list[Row]:
    steps, previous, last_versions = [], {}, dict(history.select("scope", "valid_from").iter_rows())
    for row in history.with_columns(state_at(pl.col("valid_from"))).iter_rows(named=True):
        step = {"seen_by": audience(row["scope"]), "text": row["text"]}
        is_renewal = previous.get(row["scope"]) == (row["state"], row["rule"])
        previous[row["scope"]] = row["state"], row["rule"]
        rule = "supported_again" if is_renewal else row["rule"]
        steps.append(step | {"at": row["valid_from"], "state": row["state"], "rule": rule})
        lapse, end = row["expires_at"], row["valid_to"]
        if row["state"] == "usable" and lapse and lapse < (end or now):
            steps.append(step | {"at": lapse, "state": "lapsed", "rule": "lifetime_ended"})
        is_last = end and last_versions[row["scope"]] == row["valid_from"]
        if is_last and (is_shared(row["scope"]) or len(last_versions) == 1):
            steps.append(step | {"at": end, "state": "superseded", "rule": "state_ended"})
    reasons = REASONS | {
        "supported_again": "New evidence supported it or added to it.",
        "lifetime_ended": "Nothing confirmed it in time.",
        "state_ended": "A newer reading, write or statement took its place.",
    }
    return [
        step | {"because": reasons.get(step["rule"], "")} for step in sorted(steps, key=lambda s: s["at"])
    ]


def _related(store: Snapshot, item: Row, history: pl.DataFrame, said: pl.DataFrame, now: datetime) -> Row:
    name, others = item["item_id"], versions(store).filter(tenant=item["tenant"])
    others = others.filter(pl.col("item_id") != name)
    calls = said.filter(source="tool")
    # Event ids can repeat, so a citation counts only in the call's own scope, or for a runbook's own run.
    citing = others.select("item_id", "scope", "kind", "voices", "memory_class", event_id="evidence")
    citing = citing.filter(memory_class="belief").explode("event_id", empty_as_null=False)
    derived = citing.join(calls.lazy().select("event_id", "conversation", own="scope"), "event_id").filter(
        pl.when(pl.col("kind") == "sequence")
        .then(pl.col("voices").list.contains(pl.col("conversation")))
        .otherwise(pl.col("scope") == pl.col("own"))
    )
    conflicts = store.scan(CONFLICTS).filter((pl.col("older_id") == name) | (pl.col("newer_id") == name))
    found = {
        "replaced": history["replaces"].explode(empty_as_null=False),
        "replaced_by": others.filter(pl.col("replaces").list.contains(name)).collect()["item_id"],
        "contradicts": pl.concat(conflicts.select("older_id", "newer_id").collect().get_columns()),
        "derived": derived.collect()["item_id"],
    }
    ids = {relation: set(names) - {name} for relation, names in found.items()}
    ids["contradicts"] -= ids["replaced"] | ids["replaced_by"]
    items = latest(store, [other for names in ids.values() for other in names], now)
    return {
        relation: [shown(row) for other, row in items.items() if other in names]
        for relation, names in ids.items()
    }


def _servings(store: Snapshot, item_id: str) -> list[Row]:
    """By conversation, latest first."""
    found: dict[tuple[str | None, ...], Row] = {}
    for record in records(store.home.served, containing=item_id):
        if item_id in record.get("item_ids", ()):
            asker = {name: record.get(name) for name in ("user", "project", "session")}
            entry = found.setdefault(tuple(asker.values()), asker | {"times": 0, "last": ""})
            entry |= {"times": entry["times"] + 1, "last": max(entry["last"], str(record.get("ts")))}
    return sorted(found.values(), key=lambda entry: entry["last"], reverse=True)


def decisions_on(store: Snapshot, candidates: pl.DataFrame) -> list[Row]:
    decisions = located(store)
    rulings = bound(decisions, candidates.lazy())
    return decision_log(decisions.join(rulings, ["decision_id", "action"], "semi"))


def provenance(store: Snapshot, candidate_id: str, now: datetime | None = None) -> Row:
    """Of the item that this candidate became or supports. Where there is none, `item` is None."""
    now, item_id = now or datetime.now(UTC), item_of(store, candidate_id)
    item = latest(store, [item_id], now).get(item_id) if item_id else None
    if item is None:
        said = store.scan(CANDIDATES).filter(candidate_id=candidate_id).collect()
        return {"item": None, "evidence": quoted(store, said), "decisions": decisions_on(store, said)}
    history = versions(store).filter(item_id=item_id).sort("valid_from", "scope").collect()
    said = statements(store, [item["item_id"]])
    support = pl.concat([said, _supporting_readings(store, history, said)]).sort("ts", maintain_order=True)
    return {
        "item": shown(item),
        "evidence": quoted(store, support),
        "confirmations": support.filter(pl.col("kind") != "undo").height - 1,
        "timeline": _timeline(history, now),
        **_related(store, item, history, said, now),
        "served": _servings(store, item["item_id"]),
        "decisions": decisions_on(store, said),
    }
