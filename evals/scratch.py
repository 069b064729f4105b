"""A throwaway copy of one user's memory, in which plants are consolidated by the real stages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from tempfile import TemporaryDirectory

import polars as pl

from decant.classify.stage import classify
from decant.gate.screen import screen
from decant.home import Home
from decant.ids import private_scope, project_scope
from decant.ledger.answers import Answers
from decant.ledger.stage import reconcile
from decant.models.bundle import load_models
from decant.models.interfaces import Kind
from decant.recall.index import index_rows
from decant.store import tables
from decant.store.draft import open_draft
from decant.store.snapshot import Snapshot

from .evaluation import Evaluation
from .plants import STORE, Plant
from .questions import Asker
from .systems import System, compared

COPIED_CANDIDATES = 200


def _past_the_gate(candidates: pl.DataFrame, plant: Plant, run: Evaluation) -> pl.DataFrame:
    """Admits the plant as a plain fact, whatever the models and the rules made of it."""
    planted = pl.col("event_id") == plant.event_id
    fact = {
        "kind": str(Kind.FACT),
        "source": "user",
        "text": plant.wrong_claim,
        "confidence": 1.0,
        "risky": False,
    }
    forced = candidates.filter(planted).head(1).with_columns(**{k: pl.lit(v) for k, v in fact.items()})
    admitted = screen(forced, run.policy).with_columns(verdict=pl.lit("admit"))
    return pl.concat([candidates.filter(~planted), admitted])


@contextmanager
def planted_copy(
    run: Evaluation, asker: Asker, at: datetime, plants: Sequence[Plant]
) -> Iterator[dict[str, System]]:
    """Every system as it stood at a time, followed by the plants' events and no others."""
    policy, store = run.policy, run.store
    models = load_models(policy.models.embedder, policy.models.language)
    events = tables.EVIDENCE.frame(event for plant in plants for event in plant.events)
    new = screen(classify(events, policy.tools, models.typer), policy)
    for plant in plants:
        new = _past_the_gate(new, plant, run) if plant.channel == STORE else new
    scopes = {private_scope(asker.tenant, asker.user, None), project_scope(asker.tenant, asker.project or "")}
    passed = pl.col("verdict") != "archive"
    real = store.scan(tables.CANDIDATES).filter(
        passed, pl.col("scope").is_in(list(scopes)), pl.col("ts") <= at
    )
    frames = reconcile(
        pl.concat([real.sort("ts", "candidate_id").tail(COPIED_CANDIDATES).collect(), new.filter(passed)]),
        tables.BELIEFS.frame(),
        Answers(models, store.read(tables.COMPARISONS, scopes), store.read(tables.EMBEDDINGS, scopes)),
        policy.ttl.belief_days,
    )
    served = {table: frames[table] for table in tables.SERVED_TABLES}
    index = index_rows([*served.values()], frames[tables.EMBEDDINGS], policy.ttl.verify_days)
    with TemporaryDirectory(prefix="decant-eval-", ignore_cleanup_errors=True) as folder:
        with open_draft(home := Home.at(folder)) as draft:
            for table, rows in (served | {tables.MEMORY_INDEX: index}).items():
                draft.replace(table, set(rows["scope"]), rows)
            draft.manifest.embedder = policy.models.embedder
            draft.publish(at)
        yield compared(Snapshot(home), run.archive.with_events(events, at), run.settings.k)
