"""Finds what a person said in a trace: the root's input, else the first top-level model call's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from decant.logs.dialects.reader import spoken
from decant.logs.parts import Part
from decant.logs.traces.span import MODEL, RETRIEVER, TOOL, TRACE_RECORD, Span, Trace
from decant.logs.values import as_record, decoded, is_broken_json, snake_keys

_PROMPT_FIELDS = (
    "user_message", "user_input", "user_query", "user_prompt", "question", "query", "message", "prompt",
    "task", "input", "messages", "inputs", "contents", "parts", "text", "kwargs", "args",
)  # fmt: skip
_RENDERED_PROMPT = re.compile(r"^(?:system|developer|human|user):|^\w+\(\w+=", re.IGNORECASE)


def _prompt(value: Any, depth: int = 0) -> str | None:
    """The text of an input that is not a list of messages."""
    value = decoded(value)
    if isinstance(value, list) and len(value) == 1 and depth:
        return _prompt(value[0], depth)
    if isinstance(value, str):
        return None if _RENDERED_PROMPT.match(value) or is_broken_json(value) else value.strip()
    fields = snake_keys(as_record(value)) if depth < 3 else {}
    prompts = (_prompt(fields[name], depth + 1) for name in _PROMPT_FIELDS if name in fields)
    return next(filter(None, prompts), None)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value := decoded(value), str):
        yield value.strip()
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def _is_delegated(trace: Trace, span: Span) -> bool:
    """Beneath a tool, or begun while one ran: not every instrumentation makes the tool its parent."""
    if any(other.kind == TOOL for other in (span, *trace.above(span))):
        return True
    return any(tool.end and tool.start < span.start < tool.end for tool in trace.of_kind(TOOL))


def _from_model_call(trace: Trace, call: Span) -> list[Part]:
    """Code builds a model's prompt, and puts instructions and retrieved text in it as `user`."""
    parts = list(map(replace, call.history))
    callers = [span for span in trace.above(call) if not span.asked]
    inputs = {text for span in callers for text in _texts(span.input) if len(text) > 8}
    has_retrieved = any(span.start <= call.start for span in trace.of_kind(RETRIEVER))
    said = [part for part in parts if part.role != "system"]
    for part, following in zip(said, [*said[1:], None], strict=False):
        if part.role == "user" and part.text not in inputs:
            is_template = has_retrieved or any(text in part.text for text in inputs)
            if is_template or (following and following.role == "user"):
                part.role = "system"
    return parts


def persons_input(trace: Trace) -> tuple[Span, list[Part]] | None:
    """The span that received the person's turn, and the conversation as it stood then."""
    top_level = (span for span in trace.of_kind(MODEL) if span.input and not _is_delegated(trace, span))
    call = next(top_level, None)
    if call is None and any(span.input for span in trace.of_kind(MODEL)):
        call = trace.of_kind(MODEL)[0]
    start = call or next((span for span in trace.spans if span.input), trace.spans[0])
    line = [*reversed(trace.above(start)), start]
    if line[0].parent and start.needs_root:
        return None
    if line[0].id == TRACE_RECORD and line[1:] == [call] and line[0].asked:
        line = line[1:]  # the record only copies the model call's prompt
    heard = "\n".join(part.text for span in trace.of_kind(MODEL) for part in span.asked)
    for span in line:
        if span.start is None or span.kind == RETRIEVER or _is_delegated(trace, span):
            return None
        if any(part.role == "user" for part in span.asked):
            return span, _from_model_call(trace, span) if span.kind == MODEL else span.history
        text = None if span.asked or (span.kind == MODEL and span is not line[0]) else _prompt(span.input)
        # Bare text may be any argument of the traced function, unless a model was shown it.
        if text and (not heard or text in heard or not isinstance(decoded(span.input), str)):
            return span, spoken("user", [text])
    return None
