"""LangChain's serialised messages, rewritten as plain ones."""

from typing import Any

from decant.logs.values import as_record

_CLASSES = ("human", "ai", "system", "tool", "function")


def plain_message(message: dict[str, Any]) -> dict[str, Any]:
    kind = message.get("type")
    if kind == "constructor" and isinstance(message.get("id"), list):
        kind, message = message["id"][-1], as_record(message.get("kwargs"))
    elif kind in _CLASSES and isinstance(message.get("data"), dict):
        message = message["data"]
    role = str(kind).lower().removesuffix("chunk").removesuffix("message")
    if role in _CLASSES and "content" in message and not message.get("role"):
        message = message | {"role": role}
    extra = as_record(message.get("additional_kwargs"))
    if message.get("example") is True or extra.get("lc_source"):  # a few-shot example, or a summary
        return message | {"role": "system"}
    if extra.get("tool_calls") and not message.get("tool_calls"):
        return message | {"tool_calls": extra["tool_calls"]}
    return message
