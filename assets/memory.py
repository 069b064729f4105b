"""The consolidation graph, from raw logs to a publish."""

from collections.abc import Iterator

import dagster as dg

from decant.store import tables
from decant.store.audit import WELL_FORMED
from decant.store.promises import PROMISES

from .describe import GROUP, materialized, table_spec
from .night import Night

_FROM_LEDGER = (*tables.ITEM_TABLES, tables.CONFLICTS, tables.COMPARISONS, tables.EMBEDDINGS)


@dg.multi_asset(specs=[table_spec(tables.RAW_LOGS), table_spec(tables.SET_ASIDE, [tables.RAW_LOGS])])
def raw_logs(night: Night) -> Iterator[dg.MaterializeResult]:
    with night.consolidation() as run:
        _ = run.arrived
    yield from (materialized(table, run.draft) for table in (tables.RAW_LOGS, tables.SET_ASIDE))


@dg.multi_asset(
    specs=[
        table_spec(tables.EVIDENCE, [tables.RAW_LOGS]),
        *(table_spec(table, [tables.EVIDENCE]) for table in (tables.IMPORTS, tables.QUOTES)),
        table_spec(tables.DECISIONS),
    ]
)
def evidence(night: Night) -> Iterator[dg.MaterializeResult]:
    with night.consolidation() as run:
        _ = run.decisions
    yield from (materialized(table, run.draft) for table in (*tables.ARCHIVE_TABLES, tables.DECISIONS))


@dg.multi_asset(specs=[table_spec(tables.CANDIDATES, [tables.EVIDENCE, tables.QUOTES, tables.DECISIONS])])
def candidates(night: Night) -> dg.MaterializeResult:
    with night.consolidation() as run:
        _ = run.touched_scopes
    return materialized(tables.CANDIDATES, run.draft)


@dg.multi_asset(
    specs=[
        table_spec(tables.LEDGER, [tables.CANDIDATES, tables.DECISIONS]),
        *(table_spec(table, [tables.LEDGER]) for table in _FROM_LEDGER),
    ]
)
def ledger(night: Night) -> Iterator[dg.MaterializeResult]:
    with night.consolidation() as run:
        _ = run.reconciled
    yield from (materialized(table, run.draft) for table in (tables.LEDGER, *_FROM_LEDGER))


@dg.multi_asset(specs=[table_spec(tables.MEMORY_INDEX, [*tables.SERVED_TABLES, tables.EMBEDDINGS])])
def memory_index(night: Night) -> dg.MaterializeResult:
    with night.consolidation() as run:
        _ = run.indexed
    return materialized(tables.MEMORY_INDEX, run.draft)


@dg.asset(
    deps=[table.name for table in (tables.MEMORY_INDEX, tables.CONFLICTS, tables.REVIEW_QUEUE)],
    group_name=GROUP,
    kinds={"greatexpectations"},
    description="Great Expectations over every row that this run changed. Tables show the results as checks.",
)
def audit(night: Night) -> dg.MaterializeResult:
    with night.consolidation() as run:
        failed = sum(bool(finding.faults) for finding in run.findings)
    return dg.MaterializeResult(metadata={"checks run": len(run.findings), "checks failed": failed})


_CHECKS = [
    *(
        (table, WELL_FORMED, "Columns, required values, known values and row identity are as declared.")
        for table in tables.TABLES
    ),
    *((promise.table, promise.name, promise.meaning) for promise in PROMISES),
]


@dg.multi_asset_check(
    specs=[
        dg.AssetCheckSpec(name, asset=table.name, description=meaning, additional_deps=["audit"])
        for table, name, meaning in _CHECKS
    ],
    can_subset=True,
)
def audit_checks(context: dg.AssetCheckExecutionContext, night: Night) -> Iterator[dg.AssetCheckResult]:
    with night.consolidation() as run:
        findings = {(finding.table.name, finding.check): finding for finding in run.findings}
    for key in sorted(context.selected_asset_check_keys):
        finding = findings.get((key.asset_key.to_user_string(), key.name))
        yield dg.AssetCheckResult(
            asset_key=key.asset_key,
            check_name=key.name,
            passed=not (finding and finding.faults),
            description="; ".join(finding.faults) if finding else "No rows changed since the last audit.",
            metadata={"rows checked": finding.rows if finding else 0},
        )


@dg.asset(
    deps=[audit],
    group_name=GROUP,
    description="One atomic switch of the manifest over all tables and the index. It fails if the audit "
    "did. Old snapshots are then cleared.",
)
def published(night: Night) -> dg.MaterializeResult:
    with night.consolidation() as run:
        changed = run.publish()
    return dg.MaterializeResult(metadata={"version": run.draft.manifest.version, "changed": changed})


MEMORY_ASSETS = [raw_logs, evidence, candidates, ledger, memory_index, audit, published]
