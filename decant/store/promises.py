"""What memory promises, each as a frame with one row a subject and a column `kept`."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from decant.ids import is_shared
from decant.store import tables
from decant.store.decisions import bound, in_force, known_events, located, with_person
from decant.store.shards import open_index
from decant.store.snapshot import Snapshot, key_in
from decant.store.tables import Table


@dataclass(frozen=True)
class Promise:
    name: str
    table: Table
    meaning: str
    subjects: Callable[[Snapshot, set[str]], pl.DataFrame]


def _support(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    """Each belief version that is served, by cited event, with the roles that the archive has for it."""
    cited = (
        store.scan(tables.BELIEFS)
        .filter(key_in(tables.BELIEFS, scopes), pl.col("standing") != "contested")
        .select("scope", "item_id", "valid_from", "tenant", "kind", "source", event_id="evidence")
        .explode("event_id", empty_as_null=True)
    )
    archive = known_events(store).select("tenant", "event_id", "role")
    return cited.join(archive, ["tenant", "event_id"], "left").collect()


def _cites_evidence(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    return (
        _support(store, scopes).group_by(tables.BELIEFS.unique).agg(kept=pl.col("role").is_not_null().all())
    )


def _ruled(store: Snapshot, action: pl.Expr) -> pl.DataFrame:
    return bound(in_force(located(store)).filter(action), store.scan(tables.CANDIDATES))


def _omits_the_revoked(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    entered = store.scan(tables.LEDGER).select("candidate_id").collect().to_series().implode()
    return _ruled(store, pl.col("action") == "revoke").select(kept=~pl.col("candidate_id").is_in(entered))


def _omits_the_erased(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    erased = in_force(store.read(tables.DECISIONS)).filter(action="erase", subject="user")
    owned = (tables.EVIDENCE, tables.QUOTES, tables.CANDIDATES, *tables.ITEM_TABLES)
    users = pl.concat(store.scan(table).select("tenant", "user_id").unique() for table in owned).collect()
    return erased.select(kept=~pl.col("person").is_in(with_person(users)["person"].drop_nulls().implode()))


def _rests_on_more_than_content(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    """Traces each belief to its first candidate, rather than trusting the label on the belief."""
    sound = (pl.col("source") == "user") & pl.col("kind").is_in(["fact", "instruction", "recipe"])
    sound |= (pl.col("source") == "tool") & (pl.col("kind") == "sequence")
    reviewed = _ruled(store, pl.col("action") != "revoke")["candidate_id"].implode()
    sound |= (pl.col("source") != "content") & pl.col("candidate_id").is_in(reviewed)
    origins = store.scan(tables.CANDIDATES).select(item_id="candidate_id", kept=sound)
    beliefs = store.scan(tables.BELIEFS).filter(key_in(tables.BELIEFS, scopes)).select("item_id")
    return beliefs.join(origins, "item_id", "left").with_columns(pl.col("kept").fill_null(False)).collect()


def _shares_nothing_private(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    shared = key_in(tables.BELIEFS, set(filter(is_shared, scopes)))
    beliefs = store.scan(tables.BELIEFS).filter(shared).select("item_id", "context")
    origins = store.scan(tables.CANDIDATES).select("personal", item_id="candidate_id")
    kept = ~pl.col("personal").fill_null(True) & (pl.col("context") == "")
    return beliefs.join(origins, "item_id", "left").select(kept=kept).collect()


def _index_agrees(store: Snapshot, scopes: set[str]) -> pl.DataFrame:
    index, shown = tables.MEMORY_INDEX, ["scope", "item_id", "valid_from", "valid_to", "standing", "text"]
    items = pl.concat(store.read(table, scopes).select(shown) for table in tables.SERVED_TABLES)
    indexed = store.read(index, scopes).select(shown)
    versions = pl.concat([items.with_columns(side=1), indexed.with_columns(side=-1)])
    files = store.manifest.tables.get(index.name, {})
    vectors = [open_index(path).ntotal == files[path.name] for path in store.paths(index)]
    agreed = versions.group_by(shown).agg(kept=pl.col("side").sum() == 0)["kept"]
    return pl.concat([agreed, pl.Series("kept", vectors, pl.Boolean)]).to_frame()


PROMISES = (
    Promise(
        "cites_evidence",
        tables.BELIEFS,
        "Every belief cites events in the archive, or quotes that outlive it.",
        _cites_evidence,
    ),
    Promise("revocations_hold", tables.LEDGER, "Nothing revoked is in the ledger.", _omits_the_revoked),
    Promise("erasures_hold", tables.DECISIONS, "No row belongs to an erased person.", _omits_the_erased),
    Promise(
        "never_content_alone",
        tables.BELIEFS,
        "No belief or instruction rests on content, or on the model's word without a reviewer's.",
        _rests_on_more_than_content,
    ),
    Promise(
        "nothing_private_shared",
        tables.BELIEFS,
        "No project belief is personal or carries its conversation's other words.",
        _shares_nothing_private,
    ),
    Promise(
        "agrees_with_tables",
        tables.MEMORY_INDEX,
        "The index holds exactly the items of the tables, with one vector each.",
        _index_agrees,
    ),
)
