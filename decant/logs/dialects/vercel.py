"""The message parts of Vercel's AI SDK."""

from typing import Any

from decant.logs.parts import Part, call, result
from decant.logs.values import as_record, first


def read_block(part: dict[str, Any]) -> Part | None:
    if not part.get("toolCallId"):
        return None
    if part.get("type") not in ("tool-result", "tool-error"):
        return call(part.get("toolName"), first(part, "input", "args"), part["toolCallId"])
    output = first(part, "output", "result", "error")
    failed = "error" in f"{part['type']} {as_record(output).get('type')}"
    return result(output, part["toolCallId"], part.get("toolName"), failed)
