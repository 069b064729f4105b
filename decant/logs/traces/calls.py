"""A trace's tool calls. One call may show as a model's request, as a span and as history."""

from decant.logs.dialects.reader import conversation_parts
from decant.logs.parts import RESULT, Part, call, result
from decant.logs.traces.span import MODEL, TOOL, Span, Trace
from decant.logs.values import as_record, decoded


def _only(value: object, *names: str) -> object:
    """The payload of a wrapper with a single field."""
    filled = {name: field for name, field in as_record(value).items() if field not in (None, [], {}, False)}
    return next(iter(filled.values())) if len(filled) == 1 and next(iter(filled)) in names else value


def _executed(span: Span) -> Part:
    arguments = _only(span.input, "input", "kwargs", "inputs")
    if isinstance(arguments, list) and (messages := conversation_parts(arguments)):  # logged as an event
        arguments = messages[0].text
    made = call(
        (span.name or "").removeprefix("execute_tool ").removesuffix(".tool"), arguments, span.call_id
    )
    output = _only(span.output, "output")
    message = next((part for part in conversation_parts(output) if part.role in (RESULT, "assistant")), None)
    answer = message or result(span.error if output is None else output, None)
    made.call_id = made.call_id or answer.call_id
    if span.error or answer.status == "error":
        made.answer(Part(RESULT, answer.text or span.error or "", status="error"))
    elif span.end or output is not None:
        made.answer(Part(RESULT, answer.text, status="ok"))
    return made


def _request_for(made: Part, requests: list[Part]) -> Part | None:
    named = [asked for asked in requests if asked.name and (made.name or "").endswith(asked.name)]
    matches = (
        *(asked for asked in requests if made.call_id and asked.call_id == made.call_id),
        *(asked for asked in named if asked.arguments == made.arguments),
        *named,
    )
    return next(iter(matches), None)


def _result_in_history(trace: Trace, asked: Part) -> Part | None:
    for span in trace.of_kind(MODEL):
        if span.start < asked.ts:
            continue
        by_id = [p for p in span.asked if p.role == RESULT and asked.call_id and p.call_id == asked.call_id]
        by_gist = [p for p in span.history if p.role == "tool" and p.gist == asked.gist and p.answered]
        if found := by_id or by_gist:
            return found[-1]
    return None


def tool_calls(trace: Trace, requests: list[Part]) -> list[tuple[Span, Part]]:
    """The calls that have a span. Requests that have none are answered from history, and stay listed."""
    calls = []
    for span in trace.of_kind(TOOL):
        parent = next(iter(trace.above(span)), None)
        if parent and parent.kind == TOOL and parent.name == span.name:  # instrumented twice
            continue
        made = _executed(span)
        made.ts = span.start
        if asked := _request_for(made, [asked for asked in requests if asked.ts <= span.start]):
            requests[:] = [other for other in requests if other is not asked]
            made.name, made.arguments, made.call_id = asked.name, asked.arguments, asked.call_id
        is_blank = made.status != "error" and decoded(made.text) in ("", {})
        if is_blank and (answer := _result_in_history(trace, made)):
            made.answer(answer)
        calls.append((span, made))
    for asked in requests:
        if not asked.answered and (answer := _result_in_history(trace, asked)):
            asked.answer(answer)
        elif not asked.answered and calls:
            # This trace logs the calls that ran. One that did not is only the model's words.
            asked.role, asked.text, asked.arguments = "assistant", f"{asked.name}({asked.arguments})", None
    return calls
