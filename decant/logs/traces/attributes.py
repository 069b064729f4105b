"""Span attributes in the OpenTelemetry GenAI and OpenInference conventions."""

from collections.abc import Mapping
from typing import Any

from decant.logs.containers import Log
from decant.logs.traces.span import MODEL, RETRIEVER, TOOL, Span, owner_in
from decant.logs.values import as_list, as_record, as_text, decoded, first, snake_keys

_KINDS = {
    **dict.fromkeys(
        ("llm", "chat", "text_completion", "completion", "generate_content", "generation"), MODEL
    ),
    **dict.fromkeys(("tool", "execute_tool", "ai.toolcall"), TOOL),
    **dict.fromkeys(("retriever", "retrieval"), RETRIEVER),
}
_KIND_KEYS = (
    "openinference.span.kind", "gen_ai.operation.name", "traceloop.span.kind", "llm.request.type",
    "langfuse.observation.type", "ai.operationId",
)  # fmt: skip
_INPUTS = (
    "gen_ai.tool.call.arguments", "tool_arguments", "gcp.vertex.agent.tool_call_args", "ai.toolCall.args",
    "input.value", "traceloop.entity.input", "gcp.vertex.agent.llm_request", "ai.prompt.messages",
    "ai.prompt", "gen_ai.prompt", "langfuse.observation.input",
)  # fmt: skip
_OUTPUTS = (
    "gen_ai.tool.call.result", "tool_response", "gcp.vertex.agent.tool_response", "ai.toolCall.result",
    "output.value", "traceloop.entity.output", "gcp.vertex.agent.llm_response", "ai.response.text",
    "gen_ai.completion", "langfuse.observation.output",
)  # fmt: skip
_OWNERS = {
    "session_id": (
        "session.id",
        "gen_ai.conversation.id",
        "langfuse.session.id",
        "gcp.vertex.agent.session_id",
    ),
    "user_id": ("user.id", "enduser.id", "langfuse.user.id"),
    "tenant": ("tenant.id",),
}
_METADATA = (
    "metadata.",
    "traceloop.association.properties.",
    "ai.telemetry.metadata.",
    "langsmith.metadata.",
)
_WRAPPERS = ("message", "message_content", "tool_call")  # OpenInference names a list's items


def flattened(attributes: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Dotted keys throughout, from attributes that a store has nested. Payloads keep their shape."""
    flat = {}
    for name, value in attributes.items():
        key = f"{prefix}{name}"
        if isinstance(value, dict) and key not in (*_INPUTS, *_OUTPUTS):
            flat |= flattened(value, f"{key}.")
        elif value is not None:
            flat[key] = value
    return flat


def _nested(value: Any) -> Any:
    """Dotted keys as objects, numbered keys as lists, and items out of their wrappers."""
    if isinstance(value, list):
        return list(map(_nested, value))
    if not isinstance(value, dict):
        return value
    groups: dict[str, Any] = {}
    for key, field in value.items():
        head, dot, rest = key.partition(".")
        if field is not None and not dot:
            groups[head] = field
        elif field is not None and isinstance(groups.setdefault(head, {}), dict):
            groups[head] = groups[head] | {rest: field}
    if groups and all(key.isdecimal() for key in groups):
        return [_nested(groups[key]) for key in sorted(groups, key=int)]
    if len(groups) == 1 and next(iter(groups)) in _WRAPPERS:
        return _nested(*groups.values())
    return {key: field if key == "arguments" else _nested(field) for key, field in groups.items()}


def _messages(attributes: Mapping[str, Any], current: str, *indexed: str) -> Any:
    if found := attributes.get(current):
        return found
    for name in indexed:
        start = len(name) + 1
        fields = {
            k[start:]: v
            for k, v in attributes.items()
            if k.startswith(f"{name}.") and k[start:][:1].isdigit()
        }
        if found := _nested(fields or (decoded(attributes.get(name)) if name.startswith("llm.") else None)):
            return found
    return None


def describe(span: Span, attributes: Mapping[str, Any], log: Log) -> Span:
    """Adds to a span what its attributes say. Messages outrank a raw input or output."""
    kinds = (_KINDS.get(str(attributes.get(key)).lower()) for key in _KIND_KEYS)
    asked = _messages(attributes, "gen_ai.input.messages", "llm.input_messages", "gen_ai.prompt")
    answered = _messages(attributes, "gen_ai.output.messages", "llm.output_messages", "gen_ai.completion")
    is_call = first(attributes, "gcp.vertex.agent.llm_request", "ai.prompt.messages") not in (None, "{}")
    is_call |= bool(asked) and not first(attributes, *_KIND_KEYS)
    is_tool = bool(first(attributes, "tool.name", "gen_ai.tool.name")) and not first(attributes, *_KIND_KEYS)
    span.kind = span.kind or next(filter(None, kinds), MODEL if is_call else TOOL if is_tool else None)
    if span.kind == TOOL:
        span.name = (
            as_text(first(attributes, "gen_ai.tool.name", "tool.name", "ai.toolCall.name")) or span.name
        )
        span.call_id = as_text(
            first(attributes, "gen_ai.tool.call.id", "tool_call.id", "tool.id", "ai.toolCall.id")
        )
    elif isinstance(answered := decoded(answered), list):  # the older convention may leave out the role
        answered = [{"role": "assistant"} | as_record(message) for message in answered]
    span.input = asked or (span.input if span.input not in (None, "", "{}") else first(attributes, *_INPUTS))
    span.output = answered or (
        span.output if span.output not in (None, "", "{}") else first(attributes, *_OUTPUTS)
    )
    metadata = as_record(attributes.get("metadata")) | {
        key.removeprefix(prefix): value
        for key, value in attributes.items()
        for prefix in _METADATA
        if key.startswith(prefix)
    }
    given = {name: first(attributes, *keys) for name, keys in _OWNERS.items()}
    span.owner = owner_in(log, {**attributes, **snake_keys(metadata)}, **given) | span.owner
    return span


def event_attributes(events: list[tuple[str, dict[str, Any]]]) -> dict[str, Any]:
    """Some instrumentations put messages in a span's events."""
    found: dict[str, Any] = {}
    for name, fields in events:
        role = name.removeprefix("gen_ai.").removesuffix(".message")
        fields = as_record(fields.get("gen_ai.event.content")) or fields
        if name == "gen_ai.choice":
            message = fields.get("message")
            reply = as_record(message) or {"content": message}
            found["gen_ai.output.messages"] = [*as_list(found.get("gen_ai.output.messages")), reply]
        elif role in ("system", "user", "assistant", "tool"):
            message = {
                "role": role,
                **fields,
                **({"tool_call_id": fields.get("id")} if role == "tool" else {}),
            }
            found["gen_ai.input.messages"] = [*as_list(found.get("gen_ai.input.messages")), message]
        elif name.startswith("gen_ai."):
            found |= fields
    return found
