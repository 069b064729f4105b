"""From spans to events. What a trace only repeats is marked as history, and merged away later."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from decant.ids import digest
from decant.logs.containers import SHAPE_ERRORS, shape_fault
from decant.logs.dialects.reader import conversation_parts, spoken
from decant.logs.events import Event, event
from decant.logs.history import exchange, history_id, opening_length, signature
from decant.logs.parts import Part, counted, paired
from decant.logs.settings import LogSettings
from decant.logs.times import parse_times
from decant.logs.traces.calls import tool_calls
from decant.logs.traces.person import persons_input
from decant.logs.traces.span import MODEL, TOOL, Span, Trace
from decant.logs.values import as_record, as_text, decoded, first, is_broken_json

TRACE_OF_EVENT = pl.col("event_id").str.extract(r"^trace:([^:]+):")
_CUT_SHORT = "a model call's input is cut short; raise the tracer's limit on the length of a value"
Placed = list[tuple[Span, Part]]
Faults = list[tuple[str, int, str]]


def _output(span: Span) -> list[Part]:
    parts = paired(conversation_parts(span.output))
    text = decoded(span.output)
    text = text if isinstance(text, str) else first(as_record(text), "text", "output", "answer", "content")
    if not parts and isinstance(text, str) and text != "None":
        return spoken("assistant", [text])
    turn = max((place for place, part in enumerate(parts, 1) if part.role == "user"), default=0)
    return [part for part in parts[turn:] if part.role in ("assistant", "tool")]


def _replies(trace: Trace) -> Placed:
    """What the models wrote. A call that several layers of instrumentation logged counts once."""
    found: Placed = []
    seen = set()
    for span in trace.of_kind(MODEL) or [span for span in trace.spans[:1] if span.kind is None]:
        outermost = span
        for parent in trace.above(span):
            if parent.kind == TOOL:
                break
            outermost = parent if parent.kind == MODEL else outermost
        for part, occurrence in counted(_output(span)):
            if (key := (outermost.id, part.gist, occurrence)) not in seen:
                seen.add(key)
                part.ts = span.start if part.role == "tool" else span.end or span.start
                found.append((span, part))
    return found


def _context(trace: Trace, known: set[str]) -> Iterator[tuple[Span, Part]]:
    """Prompts, and whatever else a model was told in a user's voice."""
    for span in trace.of_kind(MODEL):
        for part in span.asked:
            if part.role in ("user", "system") and part.text not in known:
                known.add(part.text)
                yield span, replace(part, role="system", ts=span.start)


def _session(trace: Trace, heard: list[Part], replies: Placed, owner: dict[str, str]) -> str:
    """Where the log names no conversation, traces that open alike continue one."""
    shown = next((span.history for span in trace.of_kind(MODEL) if span.asked), [])
    has_history = [parts for parts in (heard, shown) if any(part.role != "user" for part in exchange(parts))]
    said = exchange([*next(iter(has_history), heard), *(part for _, part in replies)])
    if len(said) < 2 or said[0].role != "user":
        return trace.spans[0].trace
    return digest(sorted(owner.items()), *map(signature, said[: opening_length(said)]))


def _events(trace: Trace, settings: LogSettings) -> list[Event]:
    source, heard = persons_input(trace) or (trace.spans[0], [])
    heard = [replace(part, ts=source.start) for part in heard]
    turn = max(
        (place for place, part in enumerate(heard, 1) if part.role in ("assistant", "tool")), default=0
    )
    replies = _replies(trace)
    requests = [part for _, part in replies if part.role == "tool"]
    calls = tool_calls(trace, requests)
    unmatched = set(map(id, requests))
    placed = [(source, part) for part in heard] + list(_context(trace, {part.text for part in heard}))
    placed += [(span, part) for span, part in replies if part.role != "tool" or id(part) in unmatched] + calls
    # These happened in this trace. Anything else may also be in another trace of the conversation.
    own = {id(part) for part in heard[turn:] if part.role == "user"} | {id(part) for _, part in calls}
    own |= {id(part) for _, part in replies if part.role == "assistant"}
    owner = {name: value for span in reversed(trace.spans) for name, value in span.owner.items()}
    session = owner.pop("session_id", None) or _session(trace, heard, replies, owner)
    tracing_project = next(filter(None, (span.tracing_project for span in trace.spans)), None)
    if tracing_project and "project" not in settings.defaults:
        owner.setdefault("project", tracing_project)
    events, places = [], Counter[tuple[str, str]]()
    for sequence, ((span, _), (part, occurrence)) in enumerate(
        zip(placed, counted(p for _, p in placed), strict=True)
    ):
        places[span.id, part.role] += 1
        name = f"trace:{span.trace}:{span.id}:{part.role}-{places[span.id, part.role]}"
        part.id, part.row = name if id(part) in own else history_id(name, occurrence), span.row
        events.append(event(part, session, path=span.path, sequence=sequence, **owner))
    return events


def trace_events(spans: list[Span], settings: LogSettings) -> tuple[list[Event], Faults]:
    """The spans may come from several files."""
    zone = settings.model_copy(update={"timezone": "UTC"})  # tracing systems write UTC
    starts, ends = (
        parse_times(pl.Series([as_text(getattr(span, name)) for span in spans], dtype=pl.String), zone)
        for name in ("start", "end")
    )
    by_trace, undated = defaultdict(list), {}
    for span, (start, reason), end in zip(spans, starts.iter_rows(), ends["ts"], strict=True):
        span.start, span.end, undated[id(span)] = start, end, reason
        by_trace[span.trace].append(span)
    events: list[Event] = []
    faults: Faults = []
    for records in by_trace.values():
        try:
            trace = Trace(records)
            faults += [(span.path, span.row, undated[id(span)]) for span in trace.undated]
            cut = (span for span in trace.of_kind(MODEL) if is_broken_json(span.input))
            faults += [(span.path, span.row, _CUT_SHORT) for span in cut]
            events += _events(trace, settings) if trace.spans else []
        except SHAPE_ERRORS as error:
            faults += [(span.path, span.row, f"in its trace, {shape_fault(error)}") for span in records]
    return events, faults
