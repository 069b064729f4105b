"""Reads a batch of files into evidence rows, with an account of each file."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

import polars as pl

from decant.logs.containers import SHAPE_ERRORS, UnreadableError, open_log
from decant.logs.events import IN_THE_FUTURE, as_evidence, checked, event_frame, timed
from decant.logs.files import LogFile
from decant.logs.formats.known import FORMATS, detect_format
from decant.logs.merge import distinct_events
from decant.logs.settings import LogSettings
from decant.logs.traces.conversation import trace_events
from decant.logs.traces.span import Span
from decant.store.columns import COLUMNS
from decant.store.tables import RAW_LOGS, SET_ASIDE


@dataclass
class Reading:
    """One file. Spans wait until the other files of their traces have been read."""

    file: LogFile
    format: str | None = None
    skipped: str | None = None
    events: pl.DataFrame | None = None
    spans: list[Span] = field(default_factory=list)
    set_aside: list[tuple[int, str]] = field(default_factory=list)

    @property
    def span_counts(self) -> Counter[str]:
        return Counter(span.trace for span in self.spans)


@dataclass(frozen=True)
class Batch:
    raw_logs: pl.DataFrame
    set_aside: pl.DataFrame
    events: pl.DataFrame  # evidence rows, with `path` and `portable`


def read_file(file: LogFile, settings: LogSettings, format_name: str | None = None) -> Reading:
    try:
        log = open_log(file, settings)
        format_name = format_name or detect_format(log)
        found = FORMATS[format_name].read(log)
        reading = Reading(file, format_name, set_aside=log.set_aside)
        if not isinstance(found, pl.DataFrame):
            found = list(found)
            reading.spans = [span for span in found if isinstance(span, Span)]
            found = event_frame([] if reading.spans else found)
        reading.events = timed(found.with_columns(path=pl.lit(file.path)), settings)
    except UnreadableError as error:
        return Reading(file, skipped=str(error))
    except (*SHAPE_ERRORS, pl.exceptions.PolarsError) as error:
        return Reading(file, skipped=f"not in the shape of {format_name or 'a known'} format: {error}")
    return reading


def _accounts(
    readings: list[Reading], events: pl.DataFrame, rejected: pl.DataFrame, now: datetime
) -> pl.DataFrame:
    files = RAW_LOGS.frame(
        {
            "path": reading.file.path,
            "stamp": reading.file.stamp,
            "read_at": now,
            "format": reading.format,
            "skipped": reading.skipped,
            "traces": [f"{trace}:{count}" for trace, count in reading.span_counts.items()],
        }
        for reading in readings
    )
    authors = {f"{role}_events": (pl.col("role") == role).sum() for role in COLUMNS["role"].values}
    counts = events.group_by("path").agg(events=pl.len(), **authors)
    due = (
        rejected.filter(pl.col("reason") == IN_THE_FUTURE).group_by("path").agg(reread_at=pl.col("ts").min())
    )
    return (
        files.drop("events", "reread_at", *authors)
        .join(counts, "path", "left")
        .join(due, "path", "left")
        .with_columns(pl.col("events", *authors).fill_null(0))
        .select(RAW_LOGS.columns)
        .cast(RAW_LOGS.schema)
    )


def assemble(
    readings: list[Reading], earlier_spans: list[Span], settings: LogSettings, now: datetime
) -> Batch:
    """`earlier_spans` are those that files read before hold of the same traces."""
    traced, faults = trace_events(
        [*earlier_spans, *(span for read in readings for span in read.spans)], settings
    )
    frames = [timed(event_frame(traced), settings), *(r.events for r in readings if r.events is not None)]
    rows = checked(pl.concat(frames), now)
    rejected = rows.drop_nulls("reason")
    events = as_evidence(rows.filter(pl.col("reason").is_null()), settings, now)
    events = distinct_events(events, events.filter("portable")["event_id"])
    faults += [(read.file.path, *fault) for read in readings for fault in read.set_aside]
    set_aside = (
        pl.concat([pl.DataFrame(faults, SET_ASIDE.schema, orient="row"), rejected.select(SET_ASIDE.columns)])
        .filter(pl.col("path").is_in([reading.file.path for reading in readings]))
        .sort(SET_ASIDE.columns)
        .unique(SET_ASIDE.unique, keep="first", maintain_order=True)
    )
    return Batch(_accounts(readings, events, rejected, now), set_aside, events)
