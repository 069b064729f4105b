"""A home's health at a glance."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import polars as pl

from decant.home import FINISHED, Home
from decant.review.items import Row
from decant.review.queue import queue_sizes, review_queue
from decant.review.settings import policy_of
from decant.store.snapshot import Snapshot
from decant.store.tables import DECISIONS, EVIDENCE, IMPORTS, TABLES
from decant.summary import memory_counts
from decant.upkeep.journals import journal_files

OVERDUE = timedelta(hours=36)  # a night was missed


def _modified(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _last_run(home: Home) -> Row | None:
    if not home.run_file.exists():
        return None
    return {"at": _modified(home.run_file), "finished": home.run_file.read_text(encoding="utf-8") == FINISHED}


def _warnings(last_run: Row | None, store: Snapshot, now: datetime) -> list[str]:
    found = []
    if last_run and not last_run["finished"]:
        found.append("The last run has not finished: it is under way, or it failed. `decant ui` has its log.")
    if last_run and now - last_run["at"] > OVERDUE:
        found.append("No run last night. The schedule needs `decant ui` or a cron job of `decant run`.")
    local = (name for name in store.home.watched() if "://" not in name and not set(name) & set("*?["))
    return found + [f"A watched location is gone: {name}" for name in local if not Path(name).exists()]


def status(home: Home, tenant: str | None = None, now: datetime | None = None) -> Row:
    """`tenant` narrows the queue."""
    store, now, last_run = Snapshot.published(home), now or datetime.now(UTC), _last_run(home)
    policy = policy_of(home)
    oldest = store.scan(IMPORTS).filter(~pl.col("expired")).select(pl.min("imported_at")).collect().item()
    unread = [path for path in journal_files(home.inbox) if not last_run or _modified(path) > last_run["at"]]
    return memory_counts(store, now) | {
        "home": str(home.root),
        "owner": policy.owner,
        "last_run": last_run,
        "published_at": datetime.fromisoformat(store.manifest.published_at),
        "latest_event": store.scan(EVIDENCE).select(pl.max("ts")).collect().item(),
        "next_expiry": oldest and oldest + timedelta(policy.ttl.evidence_days),
        "watched": list(home.watched()),
        "unread_inbox_files": len(unread),
        "queue": queue_sizes(review_queue(store, tenant, now=now)),
        "decisions": store.read(DECISIONS)["decision_id"].n_unique(),
        "rows": {table.name: store.rows(table) for table in TABLES},
        "bytes": sum(path.stat().st_size for path in home.tables.glob("*/*")),
        "snapshots": len(list(home.manifests.glob("*.json"))),
        "warnings": _warnings(last_run, store, now),
    }
