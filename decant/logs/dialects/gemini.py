"""Gemini's parts, which Google's agent kit logs."""

from typing import Any

from decant.logs.parts import Part, call, result
from decant.logs.values import as_record, first


def read_block(part: dict[str, Any]) -> Part | None:
    if asked := as_record(first(part, "function_call", "functionCall")):
        return call(asked.get("name"), asked.get("args"), asked.get("id"))
    if answer := as_record(first(part, "function_response", "functionResponse")):
        return result(answer.get("response"), answer.get("id"), answer.get("name"))
    return None
