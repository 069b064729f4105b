"""LangSmith runs: the bulk export, the API's answers, and the post and patch records of its SDK."""

import re
from collections.abc import Iterator

from decant.logs.containers import Log, Row
from decant.logs.traces.span import MODEL, RETRIEVER, TOOL, Span, owner_in
from decant.logs.values import as_list, as_record, as_text, first, snake_keys

_KINDS = {"llm": MODEL, "tool": TOOL, "retriever": RETRIEVER}


def recognises(log: Log) -> bool:
    return bool({"run_type", "dotted_order"} & log.columns)


def _spans(log: Log, number: int, run: Row) -> Iterator[Span]:
    extra = as_record(run.get("extra"))
    metadata = snake_keys(as_record(extra.get("metadata") or first(run, "metadata", "custom_metadata")))
    partition = re.search(r"/session_id=([^/]+)/", log.path)
    # A run's session_id is its tracing project, and its tenant_id the workspace.
    project = first(run, "session_name", "session_id") or (partition and partition[1])
    run_id = first(run, "id", "run_id")
    yield Span(
        trace=run.get("trace_id") or run_id,
        id=run_id,
        parent=run.get("parent_run_id"),
        start=run.get("start_time"),
        end=run.get("end_time"),
        kind=_KINDS.get(str(run.get("run_type")).lower()),
        name=as_text(run.get("name")),
        input=run.get("inputs"),
        output=run.get("outputs"),
        error=as_text(run.get("error")) or None,
        call_id=as_text(extra.get("tool_call_id")),
        owner=owner_in(log, metadata),
        tracing_project=as_text(project),
        needs_root=True,
        path=log.path,
        row=number,
    )
    for child in as_list(run.get("child_runs")):
        inherited = {"trace_id": run.get("trace_id") or run_id, "parent_run_id": run_id}
        yield from _spans(log, number, inherited | snake_keys(child))


def read(log: Log) -> Iterator[Span]:
    log.require("run_id" if "run_id" in log.columns else "id")
    if "operation" not in log.columns:
        log.require("run_type", "start_time", *(["trace_id"] if "parent_run_id" in log.columns else []))
    for number, run in log.rows:
        with log.reading(number):
            yield from _spans(log, number, run)
