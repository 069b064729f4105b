"""Phoenix's span table, which has a column for each attribute."""

from collections.abc import Iterator

from decant.logs.containers import Log
from decant.logs.formats.otel import read_span
from decant.logs.traces.span import Span
from decant.logs.values import as_record

_PREFIX = "attributes."


def recognises(log: Log) -> bool:
    return "context.trace_id" in log.columns


def read(log: Log) -> Iterator[Span]:
    log.require("context.trace_id", "context.span_id", "start_time")
    for number, row in log.rows:
        with log.reading(number):
            ids = {"trace_id": row["context.trace_id"], "span_id": row["context.span_id"]}
            attributes = {
                name.removeprefix(_PREFIX): v for name, v in row.items() if name.startswith(_PREFIX)
            }
            yield read_span(log, number, row | ids, as_record(row.get("attributes")) | attributes)
