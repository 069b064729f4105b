"""Reads a log in the native schema."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import polars as pl

from decant.errors import DecantError
from decant.ids import digest
from decant.logs.files import LogFile
from decant.logs.secrets import masked
from decant.store.columns import COLUMNS, TIME
from decant.store.tables import EVIDENCE, RAW_LOGS, SET_ASIDE

REQUIRED = ("ts", "session_id", "role", "content")
OPTIONAL = ("event_id", "tenant", "user_id", "project", "tool_name", "tool_args", "status")


@dataclass(frozen=True)
class Read:
    raw_logs: pl.DataFrame
    set_aside: pl.DataFrame
    events: pl.DataFrame


def _load(path: Path) -> pl.DataFrame:
    try:
        if path.suffix.lower() == ".parquet":
            frame = pl.read_parquet(path, glob=False)
        else:
            frame = pl.read_ndjson(path.read_bytes(), infer_schema_length=None)
    except (pl.exceptions.PolarsError, OSError) as error:
        raise DecantError(f"{path}: not a readable Parquet or JSON Lines file: {error}") from error
    if missing := [name for name in REQUIRED if name not in frame.columns]:
        raise DecantError(f"{path}: missing column {', '.join(missing)}")
    return frame


def _text(frame: pl.DataFrame, name: str) -> pl.Expr:
    if name not in frame.columns:
        return pl.lit(None, pl.String).alias(name)
    column = pl.col(name)
    text = column.struct.json_encode() if frame.schema[name] == pl.Struct else column.cast(pl.String)
    return text.replace("", None)


def _time(frame: pl.DataFrame) -> pl.Expr:
    if frame.schema["ts"] == pl.String:
        return pl.col("ts").str.to_datetime(time_unit="us", time_zone="UTC", strict=False)
    return pl.col("ts").cast(TIME)


def _identify(events: pl.DataFrame) -> pl.DataFrame:
    """Derived ids count occurrences, so that a second "yes" survives."""
    seen: Counter[str] = Counter()
    ids = []
    for given, *parts in events.select(
        "event_id", "session_id", "ts", "role", "content", "tool_args"
    ).iter_rows():
        if given is None:
            seen[body := digest(*parts)] += 1
            given = digest(body, seen[body])
        ids.append(given)
    conversations = [digest(*pair) for pair in events.select("tenant", "session_id").iter_rows()]
    return events.with_columns(
        event_id=pl.Series(ids, dtype=pl.String),
        conversation=pl.Series(conversations, dtype=pl.String),
        sequence=pl.int_range(pl.len()).over("tenant", "session_id", "ts"),
    )


def read_log(file: LogFile, now: datetime) -> Read:
    frame = _load(Path(file.path))
    try:
        frame = frame.select(_time(frame), *(_text(frame, name) for name in (*REQUIRED[1:], *OPTIONAL)))
    except pl.exceptions.PolarsError as error:
        raise DecantError(f"{file.path}: a column has the wrong type: {error}") from error
    reason = (
        pl.when(pl.col("ts").is_null()).then(pl.lit("ts is not a time"))
        .when(pl.col("ts") > now).then(pl.lit("dated in the future"))
        .when(pl.col("session_id").is_null()).then(pl.lit("session_id is empty"))
        .when(~pl.col("role").fill_null("").is_in(COLUMNS["role"].values)).then(pl.lit("unknown role"))
        .when(~pl.col("status").is_in(COLUMNS["status"].values)).then(pl.lit("status is neither ok nor error"))
    )  # fmt: skip
    frame = frame.with_row_index("row", 1).with_columns(reason=reason, path=pl.lit(file.path))
    events = frame.filter(pl.col("reason").is_null()).with_columns(
        masked(pl.col("content").fill_null("")),
        masked(pl.col("tool_args")),
        pl.col("tenant").fill_null("default"),
    )
    due = frame.filter(pl.col("ts") > now)["ts"].min()
    return Read(
        RAW_LOGS.frame([{"path": file.path, "stamp": file.stamp, "events": events.height, "reread_at": due}]),
        frame.drop_nulls("reason").select(SET_ASIDE.columns).cast(SET_ASIDE.schema),
        _identify(events).select(EVIDENCE.columns),
    )
