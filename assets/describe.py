"""What an analyst sees of a table in Dagster."""

from collections.abc import Iterable
from typing import Any

import dagster as dg
import polars as pl

from decant.store.columns import COLUMNS
from decant.store.draft import Draft
from decant.store.tables import Table

GROUP = "memory"  # one group, since the lineage view opens with several of them folded


def table_spec(table: Table, deps: Iterable[Table] = ()) -> dg.AssetSpec:
    columns = [
        dg.TableColumn(
            name,
            str(dtype.base_type()),
            COLUMNS[name].description,
            dg.TableColumnConstraints(nullable=name not in table.required),
        )
        for name, dtype in table.schema.items()
    ]
    return dg.AssetSpec(
        table.name,
        description=f"A row is {table.row[0].lower()}{table.row[1:]}",
        group_name=GROUP,
        deps=[dep.name for dep in deps],
        kinds={"parquet", "faiss" if table.vectors_in_faiss else "polars"},
        metadata={"dagster/column_schema": dg.TableSchema(columns)},
    )


def _counts(rows: pl.LazyFrame, by: list[str]) -> dg.MetadataValue:
    counted = rows.group_by(by).agg(rows=pl.len()).sort("rows", *by, descending=True).collect()
    schema = dg.TableSchema([*map(dg.TableColumn, by), dg.TableColumn("rows", "int")])
    return dg.MetadataValue.table([dg.TableRecord(row) for row in counted.to_dicts()], schema)


def materialized(table: Table, draft: Draft) -> dg.MaterializeResult:
    """Counts only. Dagster's event log must hold no remembered text, which an erasure could not reach."""
    metadata: dict[str, Any] = {
        "dagster/row_count": draft.rows(table),
        f"changed {table.key}s": len(draft.changed.get(table, ())),
    }
    if "rule" in table.columns:
        outcome = [name for name in ("verdict", "outcome", "standing") if name in table.columns]
        metadata["rows by rule"] = _counts(draft.scan(table), ["rule", *outcome])
    return dg.MaterializeResult(asset_key=table.name, metadata=metadata)
