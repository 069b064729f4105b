"""One night's work on a draft, stage by stage. Each stage runs once, after those that it needs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

import polars as pl

from decant.classify.stage import classify
from decant.errors import AuditError, DecantError
from decant.gate.screen import screen
from decant.home import FINISHED, UNFINISHED, Home, write_atomically
from decant.ids import digest, is_shared, project_scope
from decant.ledger.answers import Answers
from decant.ledger.stage import reconcile
from decant.logs.files import resolve_location
from decant.logs.formats.known import format_named
from decant.logs.intake import Arrival, archive, take_in
from decant.models.bundle import load_models
from decant.policy import parse_policy, read_policy_text
from decant.recall.index import index_rows
from decant.store import tables
from decant.store.audit import Finding, audit
from decant.store.decisions import bound, in_force, located
from decant.store.draft import Draft, open_draft
from decant.store.snapshot import key_in
from decant.store.tables import Table
from decant.upkeep.carrying import carried_over
from decant.upkeep.erasure import Erased, refuse_erased
from decant.upkeep.journals import clear_journals, scrub_journals
from decant.upkeep.retention import expire, record_imports, without_expired
from decant.upkeep.snapshots import clear_snapshots

LOGIC_VERSION = 1  # raise it when a change to the code should re-derive existing homes


class Consolidation:
    def __init__(
        self,
        draft: Draft,
        logs: Sequence[str],
        policy_file: Path | None,
        now: datetime,
        log_format: str | None = None,
        reads_logs: bool = True,
    ) -> None:
        """Without `reads_logs` the archive stays as it is, so that only a decision or a policy has effect."""
        self.draft, self.now, self._reads_logs, home = draft, now, reads_logs, draft.home
        self._named = dict.fromkeys(map(resolve_location, logs), log_format and format_named(log_format))
        if not (self._named or home.watched() or home.inbox.is_dir() or draft.manifest.version):
            raise DecantError(f"{home.root}: this home watches no logs yet; run `decant run LOGS` first")
        policy_file = policy_file or (home.policy_file if home.policy_file.exists() else None)
        self._policy_text = read_policy_text(policy_file) if policy_file else ""
        self.policy = parse_policy(self._policy_text, policy_file or home.policy_file)
        self._models = load_models(self.policy.models.embedder, self.policy.models.language)
        self._settings = {
            "models": digest(LOGIC_VERSION, self._models.version),
            "tools": digest(self.policy.tools.kinds, self.policy.tools.keep_fields),
            "embedder": digest(self.policy.models.embedder),
            "policy": digest(self.policy.model_dump(exclude={"owner", "evals"})),
        }
        self._altered = {
            name for name, value in self._settings.items() if draft.manifest.settings.get(name) != value
        }

    def _keys(self, table: Table) -> set[str]:
        return set(self.draft.scan(table).select(table.key).unique().collect().to_series())

    @cached_property
    def arrived(self) -> Arrival:
        """The events of every new or changed file."""
        return take_in(self.draft, self._named, self.policy.logs, self.now)

    @cached_property
    def evidence(self) -> pl.DataFrame:
        """All events of the conversations that gained some. Retention is enforced first."""
        if not self._reads_logs:
            return tables.EVIDENCE.frame()
        expire(self.draft, self.policy.ttl.evidence_days, self.now)
        allowed = without_expired(self.draft, refuse_erased(self.draft, self.arrived.events))
        events = archive(self.draft, replace(self.arrived, events=allowed))
        record_imports(self.draft, events, self.now)
        return events

    @cached_property
    def decisions(self) -> pl.DataFrame:
        """Those in force and those undone, bound to the archive as this run leaves it."""
        _ = self.evidence
        return located(self.draft)

    def _to_screen(self) -> set[str]:
        """The conversations that lost or gained events, or that a new or undone decision is about."""
        if self._altered:
            return self._keys(tables.CANDIDATES) | self.draft.changed.get(tables.EVIDENCE, set())
        changed = self.draft.changed
        fresh = self.decisions.filter(key_in(tables.DECISIONS, changed.get(tables.DECISIONS, set())))
        decided = bound(fresh, self.draft.scan(tables.CANDIDATES))["conversation"]
        return {*decided, *changed.get(tables.EVIDENCE, ()), *changed.get(tables.QUOTES, ())}

    @cached_property
    def touched_scopes(self) -> set[str]:
        """Classifies and screens what changed, and names the scopes that this bears on."""
        events = self.evidence
        if self._altered & {"models", "tools"}:
            events = self.draft.read(tables.EVIDENCE)
        retyped, decisions = set(events["conversation"]), in_force(self.decisions)
        conversations = retyped | self._to_screen()
        before = self.draft.read(tables.CANDIDATES, conversations)
        typed = classify(events, self.policy.tools, self._models.typer)
        after = screen(carried_over(self.draft, before, typed, retyped, decisions), self.policy, decisions)
        self.draft.replace(tables.CANDIDATES, conversations, after)
        return set(pl.concat([before, after]).filter(pl.col("verdict") != "archive")["scope"])

    @cached_property
    def reconciled(self) -> dict[Table, pl.DataFrame]:
        """Replays the touched scopes, and the private scopes that read a touched project."""
        scopes = set(self.touched_scopes)
        if not scopes:
            return {table: table.frame() for table in tables.RECONCILED_TABLES}
        passed = self.draft.scan(tables.CANDIDATES).filter(pl.col("verdict") != "archive")
        places = passed.select("scope", "tenant", "project").unique().collect().iter_rows()
        reading = [
            (scope, project_scope(tenant, project))
            for scope, tenant, project in places
            if not is_shared(scope)
        ]
        scopes |= {scope for scope, project in reading if project in scopes}
        projects = {project for scope, project in reading if scope in scopes} - scopes
        answers = Answers(
            self._models,
            self.draft.read(tables.COMPARISONS, set() if "models" in self._altered else scopes),
            self.draft.read(tables.EMBEDDINGS, set() if "embedder" in self._altered else scopes | projects),
        )
        candidates = passed.filter(pl.col("scope").is_in(list(scopes))).collect()
        frames = reconcile(
            candidates,
            pl.concat(self.draft.read(table, projects) for table in tables.ITEM_TABLES),
            answers,
            self.policy.ttl.belief_days,
            bound(in_force(self.decisions), candidates.lazy()),
        )
        for table, frame in frames.items():
            self.draft.replace(table, scopes, frame)
        return frames

    @cached_property
    def indexed(self) -> pl.DataFrame:
        items, embeddings = (
            [self.reconciled[t] for t in tables.SERVED_TABLES],
            self.reconciled[tables.EMBEDDINGS],
        )
        rows = index_rows(items, embeddings, self.policy.ttl.verify_days)
        self.draft.replace(tables.MEMORY_INDEX, self.draft.changed.get(tables.LEDGER, set()), rows)
        return rows

    @cached_property
    def findings(self) -> list[Finding]:
        _ = self.indexed
        return audit(self.draft)

    def require_sound(self) -> None:
        if faults := [
            f"{finding.table.name}: {fault}" for finding in self.findings for fault in finding.faults
        ]:
            raise AuditError(f"The audit failed, so nothing was published. {'; '.join(faults)}")

    def publish(self) -> bool:
        """Whether there was anything new to publish."""
        self.require_sound()
        # The policy is kept first: after a crash, the next night must not fall back to an older one.
        write_atomically(self.draft.home.policy_file, self._policy_text)
        self.draft.home.watch(self._named)
        is_new = bool(self.draft.changed or self._altered)
        if is_new:
            self.draft.manifest.settings = self._settings
            self.draft.manifest.embedder = self.policy.models.embedder
            self.draft.publish(self.now)
        if self._reads_logs:
            self._tidy()
        return is_new

    def _tidy(self) -> None:
        with suppress(PermissionError):  # Windows keeps a file that a reader has mapped, until a later night
            clear_snapshots(self.draft, self.now)
        clear_journals(self.draft, self.policy.ttl.evidence_days, self.now)
        scrub_journals(self.draft.home, Erased.of(self.draft))
        write_atomically(self.draft.home.run_file, FINISHED)


@contextmanager
def open_consolidation(
    home: Home,
    logs: Sequence[str] = (),
    policy_file: Path | None = None,
    now: datetime | None = None,
    log_format: str | None = None,
) -> Iterator[Consolidation]:
    """Holds the writer's lock. With no logs named, it reads the locations that the home watches."""
    with open_draft(home) as draft:
        write_atomically(home.run_file, UNFINISHED)
        yield Consolidation(draft, logs, policy_file, now or datetime.now(UTC), log_format)


def consolidate(
    home: Home,
    logs: Sequence[str] = (),
    policy_file: Path | None = None,
    now: datetime | None = None,
    log_format: str | None = None,
) -> bool:
    """A whole run without Dagster."""
    with open_consolidation(home, logs, policy_file, now, log_format) as run:
        return run.publish()
