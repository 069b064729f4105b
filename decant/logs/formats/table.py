"""One event a row: the native schema, or a team's own columns mapped onto it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import polars as pl

from decant.logs.authors import MAY_BE_MIXED
from decant.logs.containers import Log, Row, UnreadableError
from decant.logs.dialects.reader import message_parts
from decant.logs.events import TEXT_FIELDS, Event, event, event_frame
from decant.logs.formats.mapping import require_columns, role_names, source_column
from decant.logs.parts import RESULT, Part, paired
from decant.logs.secrets import masked
from decant.logs.values import as_text, dig, snake
from decant.store.columns import COLUMNS

REQUIRED = ("ts", "session_id", "role", "content")
_OF_A_MESSAGE = ("tool_calls", "tool_call_id")
_STATUSES = {
    **dict.fromkeys(("ok", "success", "succeeded", "successful", "completed"), "ok"),
    **dict.fromkeys(("error", "failed", "failure", "fail", "timeout", "cancelled", "denied"), "error"),
}


def _required(log: Log) -> tuple[str, ...]:
    return REQUIRED[1:] if log.settings.columns.get("ts") == "" else REQUIRED


def is_complete(log: Log) -> bool:
    return all(source_column(log, field) for field in _required(log))


def recognises(log: Log) -> bool:
    return any(source_column(log, field) for field in REQUIRED)


def _column(frame: pl.DataFrame, field: str, source: str) -> pl.Expr | None:
    """None where the column needs reading row by row."""
    names = [source] if source in frame.columns else [name for name in frame.columns if snake(name) == source]
    if len(names) > 1:
        raise UnreadableError(f"the columns {' and '.join(names)} could both be {field}; rename one")
    if not names or (dtype := frame.schema[names[0]]).is_nested() or dtype == pl.Binary:
        return None
    column = pl.nth(frame.columns.index(names[0]))
    if field == "ts":
        return column.alias(field)
    if dtype.is_float():
        return column.fill_nan(None).cast(pl.String).str.strip_suffix(".0").alias(field)
    return column.cast(pl.String).alias(field)


def _without_nulls(value: Any) -> Any:
    """A Parquet struct has every field that any row uses."""
    if isinstance(value, dict):
        return {name: _without_nulls(field) for name, field in value.items() if field is not None}
    return value


def _frame(log: Log, sources: dict[str, str]) -> pl.DataFrame:
    if log.parquet is not None:
        columns = [_column(log.parquet, field, source) for field, source in sources.items()]
        if all(column is not None for column in columns):
            return log.parquet.select(*columns, row=pl.int_range(1, pl.len() + 1, dtype=pl.Int64))
    tidy = _without_nulls if log.parquet is not None else lambda value: value
    return pl.DataFrame(
        {
            field: [as_text(tidy(dig(row, source))) for _, row in log.rows]
            for field, source in sources.items()
        },
        dict.fromkeys(sources, pl.String),
    ).with_columns(row=pl.Series([number for number, _ in log.rows], dtype=pl.Int64))


def _normalised(log: Log, frame: pl.DataFrame) -> pl.DataFrame:
    role, status = (pl.col(name).str.strip_chars().str.to_lowercase() for name in ("role", "status"))
    known_role = role.replace_strict(role_names(log), default=None)
    is_call = known_role == "tool"
    known_status = pl.coalesce(
        status.replace_strict(_STATUSES, default=None),
        pl.when(status.str.contains(r"^2\d\d$")).then(pl.lit("ok")),
        pl.when(status.str.contains(r"^[45]\d\d$")).then(pl.lit("error")),
    )
    frame = frame.with_columns(
        role=known_role,
        status=pl.when(is_call).then(known_status),
        reason=pl.when(known_role.is_null())
        .then(
            pl.format("the role '{}' is unknown; map it under [logs.roles] in the policy", role.fill_null(""))
        )
        .when(is_call & (status != "") & known_status.is_null())
        .then(pl.lit(f"status is neither {' nor '.join(COLUMNS['status'].values)}")),
    )
    return frame.with_columns(reason=masked(frame["reason"]).str.slice(0, 160))


def _as_messages(log: Log, rows: list[Row]) -> Iterator[Event]:
    """Rows that hold blocks, calls or a harness's text, which may each have another author."""
    threads: dict[tuple[str, str], list[Part]] = defaultdict(list)
    for row in rows:
        with log.reading(row["row"]):
            parts = message_parts(row | {"name": row["tool_name"]})
            own = next((part for part in parts if part.role == row["role"]), parts[0] if parts else None)
            for number, part in enumerate(parts, 1):
                part.row = row["row"]
                part.id = row["event_id"] and (
                    row["event_id"] if part is own else f"{row['event_id']}:{number}"
                )
                if row["role"] == "assistant" and part.role == RESULT:
                    part.role = "system"  # a reply that merely spells out a result must not pass for one
                if row["role"] == "tool" and row["status"]:
                    part.status = row["status"]
            threads[row["tenant"], row["session_id"]] += parts
    by_number = {row["row"]: row for row in rows}
    for (_, session), parts in threads.items():
        for part in paired(parts):
            yield event(
                part,
                session,
                **{name: by_number[part.row][name] for name in ("tenant", "user_id", "project")},
            )


def read(log: Log) -> pl.DataFrame:
    fields = ("ts", *TEXT_FIELDS, *_OF_A_MESSAGE)
    sources = {field: source_column(log, field) for field in fields}
    require_columns(log, sources, _required(log))
    frame = _frame(log, {field: source for field, source in sources.items() if source})
    frame = frame.with_columns(pl.lit(None, pl.String).alias(field) for field in fields if not sources[field])
    frame = _normalised(log, frame)
    role, content = pl.col("role"), pl.col("content")
    is_message = pl.col("reason").is_null() & pl.any_horizontal(
        (role == "user") & content.str.contains(MAY_BE_MIXED),
        (role != "tool") & content.str.contains(r'^\s*\[\s*\{\s*"'),
        pl.col("tool_calls").str.contains("{", literal=True),
        (pl.col("tool_call_id") != "") & pl.col("tool_args").is_null() & (frame["tool_calls"].count() > 0),
    ).fill_null(False)
    if not (messages := frame.filter(is_message)).is_empty():
        split = (
            event_frame(_as_messages(log, messages.to_dicts()))
            .drop("ts")
            .join(messages.select("row", "ts"), "row", maintain_order="left")
        )
        frame = pl.concat([frame.filter(~is_message), split], how="diagonal").sort("row", maintain_order=True)
    return frame.with_columns(undated=sources["ts"] is None)
