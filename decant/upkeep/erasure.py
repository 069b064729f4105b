"""Takes a person out of the input tables, and keeps them out. All other tables derive from these."""

import re
from dataclasses import dataclass

import polars as pl

from decant.ids import digest
from decant.store.decisions import EVENT, in_force, known_events, person, with_person
from decant.store.draft import Draft
from decant.store.snapshot import Snapshot
from decant.store.tables import CANDIDATES, DECISIONS, EVIDENCE, IMPORTS, QUOTES

ERASED = "(erased)"


@dataclass(frozen=True)
class Erased:
    """Digests of the erased people, and of the conversations that they took part in."""

    people: frozenset[str]
    conversations: frozenset[str]

    @classmethod
    def of(cls, store: Snapshot) -> "Erased":
        rows = _erasures(store)
        return cls(frozenset(rows["person"]), frozenset(rows["conversation"].drop_nulls()))

    def covers(self, tenant: str, user: str | None, session: str | None) -> bool:
        if user is None:
            return digest(tenant, session) in self.conversations
        return person(tenant, user) in self.people


def naming(user: str) -> str:
    """A pattern for the id as a word of its own."""
    return rf"(?:^|[\W_]){re.escape(user)}(?:$|[\W_])"


def _erasures(store: Snapshot) -> pl.DataFrame:
    return in_force(store.read(DECISIONS)).filter(action="erase")


def _with_owner(events: pl.DataFrame) -> pl.DataFrame:
    """A reply or call that names no user belongs to whoever it answers."""
    rows = with_person(events.with_row_index("_row")).sort("conversation", "ts", "sequence", "event_id")
    asker = pl.when(pl.col("role") == "user").then(pl.col("person").fill_null(""))
    asker = asker.forward_fill().backward_fill().over("conversation")
    return rows.with_columns(pl.col("person").fill_null(asker).replace("", None)).sort("_row").drop("_row")


def _note_conversations(draft: Draft, theirs: pl.DataFrame) -> None:
    """A later file may hold only the replies of a conversation, which name nobody."""
    erasures = _erasures(draft)
    met = theirs.select("person", "conversation").unique().join(erasures, ["person", "conversation"], "anti")
    rows = erasures.filter(subject="user").drop("conversation").join(met, "person")
    rows = rows.with_columns(subject=pl.lit("conversation"), binding="conversation").select(DECISIONS.columns)
    ids = set(rows["decision_id"])
    draft.replace(DECISIONS, ids, pl.concat([draft.read(DECISIONS, ids), rows]))


def _without_erased(draft: Draft, events: pl.DataFrame) -> pl.DataFrame:
    people = list(Erased.of(draft).people)
    if not people:
        return events
    owned = _with_owner(events)
    _note_conversations(draft, owned.filter(pl.col("person").is_in(people)))
    unowned = pl.col("conversation").is_in(
        pl.Series(list(Erased.of(draft).conversations), dtype=pl.String).implode()
    )
    return owned.filter(~pl.col("person").is_in(people).fill_null(unowned)).select(events.columns)


def refuse_erased(draft: Draft, arriving: pl.DataFrame) -> pl.DataFrame:
    """Also takes back the replies that arrived before the message which shows whose they were."""
    known = Erased.of(draft).conversations
    allowed = _without_erased(draft, arriving)
    if (archived := draft.read(EVIDENCE, set(Erased.of(draft).conversations - known))).height:
        draft.replace(EVIDENCE, set(archived["conversation"]), _without_erased(draft, archived))
    return allowed


def _from_decisions(draft: Draft, tenant: str, user: str, gone: pl.DataFrame) -> None:
    """Decisions about the person go. Those that they made stay in force, without their name or words."""
    decisions, marked = draft.read(DECISIONS), gone.select(EVENT).with_columns(_gone=True)
    remaining = known_events(draft).select("conversation").unique().collect()
    emptied = gone.select("conversation").unique().join(remaining, "conversation", "anti").to_series()
    about = (pl.col("action") != "erase") & pl.any_horizontal(
        pl.col("person") == person(tenant, user), "_gone", pl.col("conversation").is_in(emptied.implode())
    ).fill_null(False)
    rows = decisions.join(marked, EVENT, "left").with_columns(_about=about)
    by_them = pl.col("reviewer") == user
    tainted = by_them | pl.col("_about").any().over("decision_id") | pl.col("note").str.contains(naming(user))
    rows = rows.with_columns(
        reviewer=pl.when(by_them).then(pl.lit(ERASED)).otherwise("reviewer"),
        note=pl.when(tainted).then(pl.lit(ERASED)).otherwise("note"),
        undone=pl.when(pl.col("undone").str.contains(naming(user))).then(pl.lit(ERASED)).otherwise("undone"),
    )
    kept = rows.filter(~pl.col("_about")).select(DECISIONS.columns)
    ids = set(decisions.join(kept, DECISIONS.columns, "anti", nulls_equal=True)["decision_id"])
    draft.replace(DECISIONS, ids, kept.filter(pl.col("decision_id").is_in(list(ids))))


def erase(draft: Draft, tenant: str, user: str) -> pl.DataFrame:
    """Carries out an erasure that the draft's decisions hold, and returns the events that went."""
    theirs = (pl.col("tenant") == tenant) & (pl.col("user_id") == user)
    spoken = pl.concat(draft.scan(t).filter(theirs).select(EVENT) for t in (EVIDENCE, CANDIDATES)).collect()
    conversations = set(spoken["conversation"])
    _note_conversations(draft, spoken.with_columns(person=pl.lit(person(tenant, user))))
    events, quotes = draft.read(EVIDENCE, conversations), draft.read(QUOTES, conversations)
    kept = _without_erased(draft, events)
    gone = pl.concat([spoken, events.select(EVENT).join(kept, EVENT, "anti")]).unique()
    stated = draft.read(CANDIDATES, conversations).filter(theirs)
    quotes = quotes.join(stated, "candidate_id", "anti")
    draft.replace(EVIDENCE, conversations, kept)
    draft.replace(QUOTES, conversations, quotes)
    # An event's id can spell its speaker's, so expired ids go too, unless others share the conversation.
    shared = {*kept["conversation"], *quotes["conversation"]}
    imports = draft.scan(IMPORTS)
    batches = set(imports.filter(pl.col("conversation").is_in(list(conversations))).collect()["batch"])
    others = draft.read(IMPORTS, batches).filter(~pl.col("conversation").is_in(list(conversations - shared)))
    spells_them = pl.col("conversation").is_in(list(shared)) & pl.col("event_id").str.contains(naming(user))
    draft.replace(
        IMPORTS, batches, others.filter(~(spells_them & pl.col("expired"))).join(gone, EVENT, "anti")
    )
    _from_decisions(draft, tenant, user, gone)
    return gone
