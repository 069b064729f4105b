"""Every table, declared once. Schemas, expectations, Dagster metadata and docs derive from here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import polars as pl

from decant.store.columns import COLUMNS


@dataclass(frozen=True)
class Table:
    """The first column is the key: a run replaces all rows of a key at once. `?` marks what may be empty."""

    name: str
    row: str
    layout: str
    unique: tuple[str, ...]
    vectors_in_faiss: bool = False

    @cached_property
    def columns(self) -> list[str]:
        return [name.removesuffix("?") for name in self.layout.split()]

    @property
    def required(self) -> list[str]:
        return [name for name in self.layout.split() if not name.endswith("?")]

    @property
    def key(self) -> str:
        return self.columns[0]

    @cached_property
    def schema(self) -> pl.Schema:
        return pl.Schema({name: COLUMNS[name].dtype for name in self.columns})

    def frame(self, rows: Iterable[Mapping[str, Any]] = ()) -> pl.DataFrame:
        listed = list(rows)
        return pl.DataFrame({name: [row.get(name) for row in listed] for name in self.columns}, self.schema)


_ITEM = """scope item_id tenant user_id? project? session_id? memory_class lane kind standing text context
    source basis confidence authority risky rule evidence voices confirmed_at expires_at? falsified_by
    replaces entity? keys title? parts valid_from valid_to?"""
_VERSION = ("scope", "item_id", "valid_from")

RAW_LOGS = Table(
    "raw_logs",
    "One log file, as last read.",
    """path stamp read_at format? skipped? events user_events assistant_events tool_events system_events
    traces reread_at?""",
    ("path",),
)
SET_ASIDE = Table(
    "set_aside",
    "One row of a log file that could not be used, and why.",
    "path row reason",
    ("path", "row", "reason"),
)
EVIDENCE = Table(
    "evidence",
    "One logged event. Never served to an agent.",
    """conversation event_id ts sequence tenant user_id? project? session_id role content tool_name?
    tool_args? status?""",
    ("conversation", "event_id"),
)
IMPORTS = Table(
    "imports",
    "One event's arrival in the archive.",
    "batch tenant conversation event_id imported_at expired",
    ("conversation", "event_id"),
)
QUOTES = Table(
    "quotes",
    "One event that has left the archive, as far as a candidate that passed the gate quotes it.",
    "conversation candidate_id event_id ts tenant user_id? session_id role quote",
    ("candidate_id", "event_id"),
)
DECISIONS = Table(
    "decisions",
    "One thing that a person's decision binds to. Like evidence, it is an input that nothing derives.",
    """decision_id binding action decided_at reviewer note subject tenant? name? person? conversation?
    event_id? ts? kind? span_start? span_end? item_id? undone?""",
    ("decision_id", "binding"),
)
CANDIDATES = Table(
    "candidates",
    "One statement, tool outcome or step sequence, with its class and the gate's verdict.",
    """conversation candidate_id event_id ts sequence span_start span_end tenant user_id? project?
    session_id kind source text context confidence personal risky dependent target? tool_name? tool_kind?
    tool_reason? entity? keys title? parts evidence scope memory_class lane basis authority verdict rule
    expires_at? falsified_by""",
    ("candidate_id",),
)
LEDGER = Table(
    "ledger",
    "One candidate that the gate did not archive, and what it did to its scope.",
    "scope candidate_id ts project? outcome rule item_id?",
    ("candidate_id",),
)
BELIEFS = Table("beliefs", "One version of a durable fact, instruction or runbook.", _ITEM, _VERSION)
STATE = Table("state", "One version of a reading, failure or passing remark.", _ITEM, _VERSION)
COMMITMENTS = Table("commitments", "One version of the writes made to one outside record.", _ITEM, _VERSION)
REVIEW_QUEUE = Table(
    "review_queue", "One version of an item that waits for a second source or a reviewer.", _ITEM, _VERSION
)
CONFLICTS = Table(
    "conflicts",
    "One contradiction between a held item and a later one, and the rule that settled it.",
    "scope ts older_id older_text newer_id newer_text rule",
    ("scope", "ts", "older_id", "newer_id"),
)
COMPARISONS = Table(
    "comparisons",
    "One answer of the judge, kept for replays.",
    "scope pair relation confidence",
    ("scope", "pair"),
)
EMBEDDINGS = Table(
    "embeddings", "One text's vector, kept for replays.", "scope text vector", ("scope", "text")
)
MEMORY_INDEX = Table(
    "memory_index",
    "One version of an item as recall searches it, with its keywords and a FAISS vector.",
    """scope item_id project? session_id? memory_class lane kind standing text source confidence evidence
    confirmed_at expires_at? served_until? valid_from valid_to? terms context_terms vector""",
    _VERSION,
    vectors_in_faiss=True,
)

SERVED_TABLES = (BELIEFS, STATE, COMMITMENTS)
ITEM_TABLES = (*SERVED_TABLES, REVIEW_QUEUE)
RECONCILED_TABLES = (LEDGER, *ITEM_TABLES, CONFLICTS, COMPARISONS, EMBEDDINGS)
ARCHIVE_TABLES = (EVIDENCE, IMPORTS, QUOTES)
TABLES = (RAW_LOGS, SET_ASIDE, *ARCHIVE_TABLES, DECISIONS, CANDIDATES, *RECONCILED_TABLES, MEMORY_INDEX)
