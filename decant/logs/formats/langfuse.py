"""Langfuse: blob exports of observations and traces, and traces downloaded from its page or API."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from decant.logs.containers import Log, Row
from decant.logs.files import list_files
from decant.logs.traces.attributes import describe, flattened
from decant.logs.traces.span import MODEL, RETRIEVER, TOOL, TRACE_RECORD, Span, owner_in
from decant.logs.values import as_list, as_record, as_text, first, snake_keys

_KINDS = {"GENERATION": MODEL, "TOOL": TOOL, "RETRIEVER": RETRIEVER}
_EXPORTED = re.compile(r"(.*)/(?:observations_v2|observations|traces)/(\d{4}-\d\d-\d\dT[\d-]{8})\.[^/]+")


@dataclass
class Manifests:
    """An export's window is complete once `manifests/<time>.json` is there. Older exports have none."""

    _listed: dict[str, set[str]] = field(default_factory=dict)

    def is_awaited(self, path: str) -> bool:
        if not (found := _EXPORTED.fullmatch(path)):
            return False
        folder, window = f"{found[1]}/manifests", found[2]
        if folder not in self._listed:
            self._listed[folder] = {
                file.path.rpartition("/")[2].partition(".")[0] for file in list_files(folder)
            }
        return window not in self._listed[folder] and window > min(self._listed[folder], default=window)


def recognises(log: Log) -> bool:
    is_trace = {"id", "timestamp", "input", "output"} <= log.columns and bool(
        {"bookmarked", "public", "html_path"} & log.columns
    )
    is_observation = {"trace_id", "type"} <= log.columns and "span_id" not in log.columns
    return (
        is_trace or is_observation or "parent_observation_id" in log.columns or "observations" in log.columns
    )


def _span(log: Log, number: int, record: Row) -> Span:
    metadata, is_observation = as_record(record.get("metadata")), bool(record.get("trace_id"))
    failed = str(record.get("level")).upper() == "ERROR"
    span = Span(
        trace=record["trace_id" if is_observation else "id"],
        id=record["id"] if is_observation else TRACE_RECORD,
        parent=record.get("parent_observation_id"),
        start=first(record, "start_time", "timestamp"),
        end=record.get("end_time"),
        kind=_KINDS.get(str(record.get("type")).upper()),
        name=as_text(record.get("name")),
        input=first(record, "input"),
        output=first(record, "output"),
        error=(as_text(record.get("status_message")) or "error") if failed else None,
        owner=owner_in(
            log, snake_keys(metadata), session_id=record.get("session_id"), user_id=record.get("user_id")
        ),
        path=log.path,
        row=number,
    )
    # What came in through OpenTelemetry keeps its attributes, which often say more than the columns.
    return describe(span, flattened(as_record(metadata.get("attributes"))), log) if is_observation else span


def read(log: Log) -> Iterator[Span]:
    if "observations" not in log.columns:
        log.require("id", *(["timestamp"] if "timestamp" in log.columns else ["trace_id", "start_time"]))
    for number, row in log.rows:
        with log.reading(number):
            trace = snake_keys(as_record(row.get("trace"))) or row
            listed = as_list(row.get("observations") or trace.get("observations"))
            for record in [*([trace] if "id" in trace else []), *listed]:
                if isinstance(record, dict):  # the API may list ids alone
                    with log.reading(number):
                        yield _span(log, number, snake_keys(record))
