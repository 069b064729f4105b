"""OpenTelemetry spans: OTLP JSON, Tempo's batches, and the flat lists that SDKs and stores write."""

from collections.abc import Iterator
from typing import Any

from decant.logs.containers import Log, Row
from decant.logs.traces.attributes import describe, event_attributes, flattened
from decant.logs.traces.span import Span
from decant.logs.values import as_list, as_record, as_text, first, snake_keys

_BATCHES = ("resource_spans", "batches")


def recognises(log: Log) -> bool:
    is_flat = "attributes" in log.columns and bool({"span_id", "context"} & log.columns)
    is_wrapped = "trace" in log.columns and "resourceSpans" in as_record(log.rows[0][1].get("trace"))
    return is_flat or is_wrapped or bool(log.columns.intersection(_BATCHES))


def _value(value: Any) -> Any:
    """OTLP wraps each value in the name of its type."""
    if not isinstance(value, dict) or len(value) != 1:
        return value
    ((kind, inner),) = snake_keys(value).items() or [("", None)]
    if kind == "array_value":
        return list(map(_value, as_record(inner).get("values", [])))
    if kind == "kvlist_value":
        return _attributes(as_record(inner).get("values"))
    return inner if kind.endswith("_value") else value


def _attributes(given: Any) -> dict[str, Any]:
    return {key: _value(value) for key, value in as_record(given).items()}


def _records(row: Row) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each span with the attributes of its resource."""
    row = snake_keys(as_record(row.get("trace"))) or row
    if not row.keys() & _BATCHES:
        yield row, _attributes(as_record(row.get("resource")).get("attributes"))
    for batch in map(snake_keys, as_list(first(row, *_BATCHES))):
        resource = _attributes(as_record(batch.get("resource")).get("attributes"))
        for scope in as_list(first(batch, "scope_spans", "instrumentation_library_spans")):
            yield from ((span, resource) for span in as_list(scope.get("spans")))


def read_span(log: Log, number: int, record: Row, attributes: dict[str, Any]) -> Span:
    ids, status = snake_keys(as_record(record.get("context"))) or record, as_record(record.get("status"))
    code = str(first(status, "code", "status_code") or record.get("status_code")).upper()
    message = as_text(first(status, "message", "description") or record.get("status_message"))
    span = Span(
        trace=ids["trace_id"],
        id=ids["span_id"],
        parent=first(record, "parent_span_id", "parent_id"),
        start=first(record, "start_time_unix_nano", "start_time"),
        end=first(record, "end_time_unix_nano", "end_time"),
        name=as_text(record.get("name")),
        error=(message or "error") if code == "2" or code.endswith("ERROR") else None,
        path=log.path,
        row=number,
    )
    events = [
        (str(first(found, "name", "event_name")), _attributes(found.get("attributes")))
        for found in map(as_record, as_list(first(record, "events", "span_events")))
    ]
    kind = {"openinference.span.kind": record.get("span_kind")} if record.get("span_kind") else {}
    return describe(span, kind | event_attributes(events) | flattened(attributes), log)


def read(log: Log) -> Iterator[Span]:
    if not recognises(log):
        log.require("resource_spans")
    for number, row in log.rows:
        with log.reading(number):
            for record, resource in _records(row):
                with log.reading(number):
                    record = snake_keys(record)
                    yield read_span(log, number, record, resource | _attributes(record.get("attributes")))
