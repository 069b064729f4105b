"""Great Expectations over what a draft changed, as read back from its files."""

import os
from dataclasses import dataclass
from typing import Any

import polars as pl

from decant.store.columns import COLUMNS
from decant.store.draft import Draft
from decant.store.promises import PROMISES
from decant.store.tables import TABLES, Table

WELL_FORMED = "well_formed"


@dataclass(frozen=True)
class Finding:
    """Holds counts only. Cell values would outlive an erasure in stored results."""

    table: Table
    check: str
    rows: int
    faults: tuple[str, ...] = ()


class _Validator:
    def __init__(self) -> None:
        os.environ.setdefault("GX_ANALYTICS_ENABLED", "false")
        import great_expectations  # takes seconds, so it is imported here alone
        from great_expectations.data_context.types.base import ProgressBarsConfig

        self.gx: Any = great_expectations
        context = self.gx.get_context(mode="ephemeral")
        context.variables.progress_bars = ProgressBarsConfig(globally=False)
        asset = context.data_sources.add_pandas("draft").add_dataframe_asset("rows")
        self._rows = asset.add_batch_definition_whole_dataframe("changed")

    def faults(self, frame: pl.DataFrame, expectations: list[Any]) -> tuple[str, ...]:
        batch = self._rows.get_batch({"dataframe": frame.to_pandas()})
        results = batch.validate(
            self.gx.ExpectationSuite("audit", expectations=expectations), result_format="BASIC"
        )
        return tuple(
            f"{r.expectation_config.description} ({r.result.get('unexpected_count', 'all')} rows fail)"
            for r in results.results
            if not r.success
        )

    def well_formed(self, table: Table, rows: pl.DataFrame) -> Finding:
        declared = {
            name: dtype for name, dtype in table.schema.items() if name in rows.columns or name != "vector"
        }
        if dict(rows.schema) != declared:
            return Finding(table, WELL_FORMED, rows.height, ("the columns differ from the declared schema",))
        expect, listed = self.gx.expectations, [name for name in rows.columns if COLUMNS[name].values]
        required = [name for name in table.required if name in rows.columns]
        # Expectations cost by the piece, so the required columns and the row's identity get one each.
        frame = rows.select(
            *listed,
            empty=pl.sum_horizontal(pl.col(required).is_null()),
            identity=pl.struct(table.unique).rank("dense"),
        )
        expectations = [
            expect.ExpectColumnValuesToBeInSet(
                column="empty", value_set=[0], description="required columns are filled"
            ),
            expect.ExpectColumnValuesToBeUnique(
                column="identity", description=f"{', '.join(table.unique)} is unique"
            ),
            *(
                expect.ExpectColumnValuesToBeInSet(
                    column=name, value_set=list(COLUMNS[name].values), description=f"{name} has a known value"
                )
                for name in listed
            ),
        ]
        return Finding(
            table, WELL_FORMED, rows.height, self.faults(frame, expectations) if rows.height else ()
        )


def audit(draft: Draft) -> list[Finding]:
    """One finding for each check of each changed table."""
    if not draft.changed:
        return []
    validator = _Validator()
    findings = [
        validator.well_formed(t, draft.read(t, draft.changed[t])) for t in TABLES if t in draft.changed
    ]
    scopes = {key for table, keys in draft.changed.items() if table.key == "scope" for key in keys}
    for promise in PROMISES if scopes else ():
        subjects = promise.subjects(draft, scopes).select("kept")
        kept = validator.gx.expectations.ExpectColumnValuesToBeInSet(
            column="kept", value_set=[True], description=promise.meaning
        )
        faults = validator.faults(subjects, [kept]) if subjects.height else ()
        findings.append(Finding(promise.table, promise.name, subjects.height, faults))
    return findings
