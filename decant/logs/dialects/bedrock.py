"""The content blocks of Amazon Bedrock's Converse API."""

from typing import Any

from decant.logs.parts import Part, call, result
from decant.logs.values import as_record


def read_block(block: dict[str, Any]) -> Part | None:
    if asked := as_record(block.get("toolUse")):
        return call(asked.get("name"), asked.get("input"), asked.get("toolUseId"))
    if answer := as_record(block.get("toolResult")):
        return result(answer.get("content"), answer.get("toolUseId"), failed=answer.get("status") == "error")
    return None
