"""From whole conversations to proposed candidates."""

from collections import defaultdict
from itertools import islice

import polars as pl

from decant.classify.proposal import Event, Outcome, Proposal, propose
from decant.classify.speech import model_proposals, turns, user_proposals
from decant.classify.work import work_proposals
from decant.models.interfaces import Typer
from decant.policy import Tools
from decant.store.tables import CANDIDATES, EVIDENCE


def _threads(events: pl.DataFrame) -> list[list[Event]]:
    """A conversation's events, apart by user, so that one person's words never complete another's.

    A reply or call that names no user or project has those of the message that it answers.
    """
    spoken = pl.col("role") == "user"
    asker = (
        pl.when(spoken)
        .then(pl.struct("user_id", "project"))
        .forward_fill()
        .backward_fill()
        .over("conversation")
    )
    events = events.sort("conversation", "ts", "sequence", "event_id").with_columns(
        pl.col(name).fill_null(asker.struct.field(name)) for name in ("user_id", "project")
    )
    threads = defaultdict(list)
    for row in events.select(EVIDENCE.columns).iter_rows():
        event = Event(*row)
        threads[event.conversation, event.user_id].append(event)
    return list(threads.values())


def classify(events: pl.DataFrame, tools: Tools, typer: Typer) -> pl.DataFrame:
    """Rows of the candidates table, with the gate's columns still empty."""
    threads = _threads(events)
    turns_by_thread = [turns(thread) for thread in threads]
    statements = iter(typer.statements([turn for found in turns_by_thread for turn in found]))
    proposals: list[Proposal] = []
    for thread, found in zip(threads, turns_by_thread, strict=True):
        messages = [event for event in thread if event.role == "user"]
        proposals += user_proposals(list(zip(messages, found, islice(statements, len(found)), strict=True)))
        proposals += work_proposals(thread, tools)
        for event in thread:
            if event.role == "assistant":
                proposals += model_proposals(event)
            elif event.role == "system":
                proposals.append(propose(event, Outcome.PROMPT, "content"))
    return CANDIDATES.frame(proposals)
