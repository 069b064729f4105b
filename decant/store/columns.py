"""Every column, declared once: a quantity has one name and one meaning in all tables."""

from dataclasses import dataclass
from typing import Any

import polars as pl

TIME = pl.Datetime("us", "UTC")
TEXTS = pl.List(pl.String)


@dataclass(frozen=True)
class Column:
    meaning: str
    dtype: Any = pl.String
    values: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        return f"{self.meaning} One of: {', '.join(self.values)}." if self.values else self.meaning


COLUMNS = {
    # Files
    "path": Column("The log file."),
    "stamp": Column(
        "Its size and time, and the settings that it was read with. A new stamp means a new read."
    ),
    "read_at": Column("When the run that last read it began.", TIME),
    "format": Column("The format that it was read as."),
    "skipped": Column("Why it was not read."),
    "events": Column("Events read from it. One that several files of a run hold counts for one.", pl.Int64),
    "user_events": Column("Of those, a person's own messages.", pl.Int64),
    "assistant_events": Column("The model's replies.", pl.Int64),
    "tool_events": Column("Tool calls, each with its result.", pl.Int64),
    "system_events": Column("Everything else: prompts, summaries, hook output.", pl.Int64),
    "traces": Column("The traces that it has spans of, each as id:count.", TEXTS),
    "reread_at": Column("When its first future-dated event falls due.", TIME),
    "row": Column("The row or line in the file, from 1.", pl.Int64),
    "reason": Column("Why it was set aside."),
    # Events
    "conversation": Column("A digest of tenant and session_id."),
    "event_id": Column("The event's id within its conversation, as given or derived."),
    "ts": Column("When it happened, by the log.", TIME),
    "sequence": Column("Order among a conversation's events with the same ts.", pl.Int64),
    "tenant": Column("The tenant. Nothing crosses tenants."),
    "user_id": Column("Whose conversation it was. Empty for an anonymous user."),
    "project": Column("The project that it belongs to, if any."),
    "session_id": Column("The conversation's id in the log."),
    "role": Column("Who wrote it.", values=("user", "assistant", "tool", "system")),
    "content": Column("The text or tool result, with secrets masked."),
    "tool_name": Column("The tool that was called."),
    "tool_args": Column("The call's arguments as JSON, with secrets masked."),
    "status": Column("How the call ended, by the log.", values=("ok", "error")),
    "batch": Column("A digest of the run that imported it."),
    "imported_at": Column("When it entered the archive. Retention counts from here.", TIME),
    "expired": Column("Whether retention has removed it. It is then not imported again.", pl.Boolean),
    "quote": Column("The quoted span. For a tool, the fields that were kept of its result."),
    # Decisions
    "decision_id": Column("The decision. It has a row for each thing that it binds to."),
    "binding": Column("Tells a decision's rows apart."),
    "action": Column(
        "What was decided.", values=("approve", "reject", "reconfirm", "keep", "overrule", "revoke", "erase")
    ),
    "decided_at": Column("When it was decided, by the clock.", TIME),
    "reviewer": Column("Who decided."),
    "note": Column("The reason that they gave."),
    "subject": Column("What the row binds to.", values=("span", "event", "conversation", "user", "tool")),
    "name": Column("The revoked conversation, user or tool."),
    "person": Column("A digest of the tenant and of the user whom it concerns."),
    "undone": Column("Who undid the decision, when and why. Empty while it is in force."),
    # Candidates
    "candidate_id": Column("A digest of the event and the quoted span."),
    "span_start": Column("Where the quoted span starts in the event's content, in characters.", pl.Int64),
    "span_end": Column("Where the quoted span ends.", pl.Int64),
    "kind": Column("What sort of statement or tool outcome it is."),
    "source": Column("Who produced it.", values=("user", "tool", "model", "content", "reviewer")),
    "basis": Column("What sort of knowledge it is.", values=("observation", "inference", "policy")),
    "text": Column("The speaker's words cut to one claim, or a tool result's fields."),
    "context": Column("Nearby words that help search. Never served, and empty in shared items."),
    "confidence": Column("The calibrated chance that it was typed rightly.", pl.Float64),
    "personal": Column("Whether it is about the speaker rather than the shared work.", pl.Boolean),
    "risky": Column("Whether it steers money, access or a customer-facing message.", pl.Boolean),
    "dependent": Column("Whether it was completed from earlier words.", pl.Boolean),
    "target": Column("The candidate that an undo takes back."),
    "tool_kind": Column("How the call was typed.", values=("reading", "write", "fetch", "scratch")),
    "tool_reason": Column("What decided the call's kind."),
    "entity": Column("The record that was read or written, or how a sequence ends."),
    "keys": Column("The values that identify a reading's record, or that a write touched.", TEXTS),
    "title": Column("What was read, written or asked for."),
    "parts": Column("A reading's fields, a commitment's writes or a runbook's steps.", TEXTS),
    "evidence": Column("The event_ids that support it: the first and the latest, at most 20.", TEXTS),
    "scope": Column("Who may see it: tenant, then project, user or anonymous, then a name, as JSON."),
    "memory_class": Column("Its class.", values=("evidence", "state", "commitment", "belief")),
    "lane": Column("Its lane.", values=("episodic", "semantic", "procedural")),
    "authority": Column(
        "4 reviewer, 3 trusted principal, 2 member or own tool, 1 other user, 0 model or content.", pl.Int64
    ),
    "verdict": Column("What the gate decided.", values=("admit", "hold", "archive")),
    "rule": Column("The rule that decided."),
    "expires_at": Column("When it lapses unless confirmed. Empty if it never does.", TIME),
    "falsified_by": Column("What would make it false."),
    # Ledger and items
    "outcome": Column(
        "What the candidate did to its scope.",
        values=("created", "confirmed", "extended", "held", "doubted", "withdrew", "ignored"),
    ),
    "item_id": Column("The item's id: that of the candidate that first stated it."),
    "standing": Column(
        "active is served, doubted is served under verify, held and contested are not served.",
        values=("active", "doubted", "held", "contested"),
    ),
    "voices": Column("The independent sources behind it.", TEXTS),
    "confirmed_at": Column("When a user, a tool or a reviewer last supported it.", TIME),
    "replaces": Column("The items that it displaced.", TEXTS),
    "valid_from": Column("The log time from which this version of the item holds.", TIME),
    "valid_to": Column("The log time at which this version ended. Empty for the latest.", TIME),
    "older_id": Column("The item that was held."),
    "older_text": Column("Its text."),
    "newer_id": Column("The item that contradicts it."),
    "newer_text": Column("Its text."),
    "pair": Column("A digest of the two texts that were compared."),
    "relation": Column("How the later bears on the earlier."),
    "vector": Column("The embedding of the text.", pl.List(pl.Float32)),
    "served_until": Column("When it stops being listed even under verify.", TIME),
    "terms": Column("The stemmed keywords of the text.", TEXTS),
    "context_terms": Column("The stemmed keywords of the context.", TEXTS),
}
