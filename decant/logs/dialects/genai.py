"""The message parts of OpenTelemetry's GenAI conventions."""

from typing import Any

from decant.logs.parts import Part, call, result
from decant.logs.values import first


def read_block(part: dict[str, Any]) -> Part | None:
    if part.get("type") == "tool_call":
        return call(part.get("name"), first(part, "arguments", "args"), part.get("id"))
    if part.get("type") == "tool_call_response":
        return result(first(part, "response", "result"), part.get("id"), part.get("name"))
    return None
