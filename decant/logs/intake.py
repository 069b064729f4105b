"""A run's intake: which files to read, and what their events change in the archive."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

import polars as pl

from decant.errors import DecantError
from decant.ids import digest
from decant.logs.events import IN_THE_FUTURE
from decant.logs.files import LogFile, list_files
from decant.logs.formats.langfuse import Manifests
from decant.logs.merge import changed_conversations, distinct_events
from decant.logs.reading import Batch, Reading, assemble, read_file
from decant.logs.settings import LogSettings
from decant.logs.traces.conversation import TRACE_OF_EVENT
from decant.logs.traces.span import Span
from decant.store.draft import Draft
from decant.store.tables import EVIDENCE, RAW_LOGS, SET_ASIDE

READER_VERSION = 1  # raise it when a change to a reader should read known files again
_UNFINISHED = "its export has not written a manifest yet"
Locations = Mapping[str, str | None]  # each with the format that the user gave, if any


@dataclass(frozen=True)
class Arrival:
    events: pl.DataFrame
    redone_traces: set[str]  # read again in full, so that these events replace their earlier ones


def _read_new(location: str, file: LogFile, settings: LogSettings, format_name: str | None) -> Reading:
    if "/tool-results/" in file.path.removeprefix(location):
        # Claude Code saves long outputs here. One that looks like a log is still a tool's output.
        return Reading(file, skipped="a tool's saved output")
    return read_file(file, settings, format_name)


def _earlier_spans(
    known: pl.DataFrame, readings: list[Reading], settings: LogSettings
) -> tuple[list[Span], set[str]]:
    """A trace may lie in several files, and its last piece can change who spoke in its first."""
    traces = {span.trace for reading in readings for span in reading.spans}
    pieces = (
        known.select("path", "format", "traces")
        .explode("traces", empty_as_null=False)
        .select(
            "path",
            "format",
            pl.col("traces").str.split_exact(":", 1).struct.rename_fields(["trace", "spans"]),
        )
        .unnest("traces")
        .filter(pl.col("trace").is_in(list(traces)))
    )
    counts, spans = {reading.file.path: reading.span_counts for reading in readings}, []
    for path, format_name in pieces.select("path", "format").unique().iter_rows():
        if path not in counts:
            reading = read_file(LogFile(path), settings, format_name)
            counts[path] = reading.span_counts
            spans += [span for span in reading.spans if span.trace in traces]
    # What was read from a file that has since gone or shrunk stays as it is.
    partial = {trace for path, _, trace, had in pieces.iter_rows() if counts[path][trace] < int(had)}
    for span in (*spans, *(span for reading in readings for span in reading.spans)):
        span.needs_root |= span.trace in partial
    return spans, set(pieces["trace"]) - partial


def _refuse_useless(location: str, paths: list[str], accounts: pl.DataFrame, set_aside: pl.DataFrame) -> None:
    """A location that the user has just named must hold a log with something usable in it."""
    if not paths:
        raise DecantError(f"{location}: no log files there")
    faults = set_aside.filter(pl.col("reason") != IN_THE_FUTURE).unique(
        "path", keep="first", maintain_order=True
    )
    cause = pl.coalesce(
        pl.when(pl.col("skipped") != _UNFINISHED).then("skipped"),
        pl.when("is_void").then(pl.format("no row can be used. Row {}: {}", "row", "reason")),
    )
    files = accounts.filter(pl.col("path").is_in(paths)).join(faults, "path", "left").sort("path")
    causes = files.select("path", cause).drop_nulls().rows()
    if len(causes) == len(paths):
        # The likeliest log is named first.
        path, reason = min(causes, key=lambda found: found[1].startswith("not "))
        raise DecantError(
            f"{path}: {reason}" if path == location else f"{location}: no usable log files. {path}: {reason}"
        )


def _void_files(batch: Batch, readings: list[Reading]) -> list[str]:
    """Files of which every row was set aside."""
    empty = set(batch.raw_logs.filter(pl.col("events") == 0)["path"])
    rows = {
        reading.file.path: {span.row for span in reading.spans} | set(reading.events["row"])
        for reading in readings
        if reading.file.path in empty and reading.events is not None
    }
    aside = batch.set_aside.filter(pl.col("path").is_in(list(rows))).group_by("path").agg("row")
    return [path for path, numbers in aside.iter_rows() if rows[path] <= set(numbers)]


def take_in(draft: Draft, named: Locations, settings: LogSettings, now: datetime) -> Arrival:
    """Reads the new and changed files of the named locations, else of those that the home watches.

    Every run also reads the inbox, which is native whatever the policy says of other logs.
    """
    known, watched, home = draft.read(RAW_LOGS), draft.home.watched(), f"{draft.home.root.as_posix()}/"
    current = known.filter((pl.col("reread_at") > now).fill_null(True))
    stamps = dict(current.select("path", "stamp").iter_rows())
    # What yielded nothing is looked at again when it is named, so that it is refused again.
    barren = set(known.filter(pl.col("events") == 0)["path"])
    readings: dict[str, Reading] = {}
    listed, manifests = {}, Manifests()
    inbox = draft.home.inbox.as_posix()
    for location, given in ({inbox: "table"} | dict(named or watched)).items():
        format_name = given or watched.get(location)
        files = [f for f in list_files(location) if location.startswith(home) or not f.path.startswith(home)]
        listed[location], how = (
            [file.path for file in files],
            digest(READER_VERSION, settings.model_dump(), format_name),
        )
        recheck = bool(named) and barren.issuperset(listed[location])
        for file in files:
            is_awaited = file.path != location and manifests.is_awaited(file.path)
            file = replace(file, stamp="" if is_awaited else f"{file.stamp}:{how}")
            if file.path not in readings and (recheck or stamps.get(file.path) != file.stamp):
                readings[file.path] = (
                    Reading(file, skipped=_UNFINISHED)
                    if is_awaited
                    else _read_new(
                        location, file, LogSettings() if location == inbox else settings, format_name
                    )
                )
    read = list(readings.values())
    earlier, redone = _earlier_spans(known, read, settings)
    batch = assemble(read, earlier, settings, now)
    accounts = batch.raw_logs.with_columns(is_void=pl.col("path").is_in(_void_files(batch, read)))
    for location in named:
        _refuse_useless(location, listed[location], accounts, batch.set_aside)
    changed = {path for path, reading in readings.items() if stamps.get(path) != reading.file.stamp}
    draft.replace(RAW_LOGS, changed, batch.raw_logs.filter(pl.col("path").is_in(list(changed))))
    draft.replace(SET_ASIDE, changed, batch.set_aside.filter(pl.col("path").is_in(list(changed))))
    return Arrival(batch.events, redone)


def archive(draft: Draft, arrival: Arrival) -> pl.DataFrame:
    """Stores what is new, and gives all events of the conversations that changed."""
    portable = arrival.events.filter("portable")["event_id"]
    is_redone = TRACE_OF_EVENT.is_in(list(arrival.redone_traces)).fill_null(False)
    conversations = set(arrival.events["conversation"].unique())
    if len(portable) or arrival.redone_traces:
        elsewhere = draft.scan(EVIDENCE).filter(is_redone | pl.col("event_id").is_in(portable.implode()))
        conversations |= set(elsewhere.select("conversation").unique().collect().to_series())
    archived = draft.read(EVIDENCE, conversations)
    merged = arrival.events.select(EVIDENCE.columns)
    if not archived.is_empty():
        merged = distinct_events(pl.concat([archived.filter(~is_redone), merged]), portable)
    changed = changed_conversations(archived, merged)
    merged = merged.filter(pl.col("conversation").is_in(list(changed))).sort(
        "conversation", "ts", "sequence", "event_id"
    )
    draft.replace(EVIDENCE, changed, merged)
    return merged
