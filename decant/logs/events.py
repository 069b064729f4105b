"""From what a format read to evidence: checked row by row, masked, and given ids."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import blake2b
from typing import Any

import polars as pl

from decant.ids import digest
from decant.logs.containers import MIB
from decant.logs.parts import Part
from decant.logs.secrets import masked
from decant.logs.settings import LogSettings
from decant.logs.times import parse_times
from decant.logs.values import as_text
from decant.store.columns import TIME
from decant.store.tables import EVIDENCE

MAX_EVENT = 8 * MIB
IN_THE_FUTURE = "dated in the future"
NAMES = ("session_id", "event_id", "tenant", "user_id", "project", "tool_name")
TEXT_FIELDS = (*NAMES, "role", "content", "tool_args", "status")
_SCHEMA = pl.Schema(
    {
        **dict.fromkeys(("ts", "path", *TEXT_FIELDS), pl.String),
        **dict.fromkeys(("row", "sequence"), pl.Int64),
        **dict.fromkeys(("undated", "portable"), pl.Boolean),
    }
)
Event = dict[str, Any]


def event(part: Part, session: Any, **known: Any) -> Event:
    """`undated` lets the time be missing. `portable` says that the id holds across conversations."""
    # A call that never returned has not succeeded, and must not be remembered as done.
    status = None if part.role != "tool" else part.status if part.answered else "error"
    return {
        "row": part.row,
        "ts": part.ts,
        "session_id": session,
        "event_id": part.id,
        "role": part.role,
        "content": part.text,
        "tool_name": part.name if part.role == "tool" else None,
        "tool_args": part.arguments,
        "status": status,
    } | known


def event_frame(events: Iterable[Event]) -> pl.DataFrame:
    listed = list(events)
    columns = {name: [found.get(name) for found in listed] for name in _SCHEMA}
    texts = {name: list(map(as_text, columns[name])) for name, dtype in _SCHEMA.items() if dtype == pl.String}
    return pl.DataFrame(columns | texts, _SCHEMA)


def timed(events: pl.DataFrame, settings: LogSettings) -> pl.DataFrame:
    """Any frame of events, with every column present, `ts` parsed, and a `reason` where a row is unusable."""
    absent = {**_SCHEMA, "reason": pl.String}.items()
    events = events.with_columns(
        pl.lit(None, dtype).alias(name) for name, dtype in absent if name not in events
    )
    times = parse_times(events["ts"], settings)
    is_undated = pl.col("undated").fill_null(False) & pl.col("ts").is_null()
    return events.with_columns(
        ts=times["ts"],
        undated=is_undated,
        reason=pl.coalesce("reason", pl.when(~is_undated).then(times["reason"])),
    ).select(*_SCHEMA, "reason")


def checked(events: pl.DataFrame, now: datetime) -> pl.DataFrame:
    size = pl.sum_horizontal(pl.col(TEXT_FIELDS).str.len_bytes())
    return events.with_columns(pl.col(NAMES).str.strip_chars().replace("", None)).with_columns(
        reason=pl.coalesce(
            "reason",
            pl.when(pl.col("ts") > now).then(pl.lit(IN_THE_FUTURE)),
            pl.when(pl.col("ts").dt.year() < 1971).then(pl.lit("dated 1970 or earlier, as an unset time is")),
            pl.when(pl.col("session_id").is_null()).then(pl.lit("session_id is empty")),
            pl.when(size > MAX_EVENT).then(pl.lit(f"the event is larger than {MAX_EVENT // MIB} MiB")),
        )
    )


def _derived_ids(events: pl.DataFrame) -> pl.Series:
    """They count occurrences in a file: a second "yes" survives, and a second export adds nothing."""
    said = pl.col("tenant", "session_id", "role", "content", "tool_name", "tool_args").fill_null("")
    bodies = events.select(
        "path", body=pl.concat_str(pl.col("ts").dt.epoch("us").fill_null(0), said, separator="\0")
    ).select(
        pl.concat_str("body", pl.int_range(pl.len()).over("path", "body"), separator="\0").cast(pl.Binary)
    )
    return pl.Series(
        [blake2b(body, digest_size=8).hexdigest() for body in bodies.to_series()], dtype=pl.String
    )


def as_evidence(events: pl.DataFrame, settings: LogSettings, now: datetime) -> pl.DataFrame:
    """Evidence rows, each with its `path` and whether it is `portable`."""
    defaults = {"tenant": "default", **settings.defaults}
    events = events.with_columns(
        *(pl.col(name).fill_null(value) for name, value in defaults.items()),
        content=masked(events["content"].fill_null("")),
        tool_args=masked(events["tool_args"].replace("", None)),
    )
    if len(unnamed := events["event_id"].is_null().arg_true()):
        events = events.with_columns(events["event_id"].scatter(unnamed, _derived_ids(events[unnamed])))
    sessions = events.select("tenant", "session_id").unique()
    sessions = sessions.with_columns(
        conversation=pl.Series([digest(*pair) for pair in sessions.iter_rows()], dtype=pl.String)
    )
    order = pl.int_range(pl.len()).over("path", "conversation", "ts")
    return (
        events.join(sessions, ["tenant", "session_id"], maintain_order="left")
        .with_columns(pl.col("ts").fill_null(pl.lit(now).cast(TIME)), pl.col("sequence").fill_null(order))
        .select(*EVIDENCE.columns, "path", pl.col("portable").fill_null(False))
    )
