"""Anthropic's content blocks."""

from typing import Any

from decant.logs.parts import Part, call, result, result_text
from decant.logs.values import as_record, as_text, first


def _without_ciphertext(content: Any) -> Any:
    if not isinstance(content, list):
        return content
    return [
        {name: value for name, value in hit.items() if name != "encrypted_content"}
        if isinstance(hit, dict)
        else hit
        for hit in content
    ]


def read_block(block: dict[str, Any]) -> Part | None:
    kind = str(block.get("type"))
    if kind.endswith("tool_use"):
        return call(block.get("name"), block.get("input"), block.get("id"))
    if kind.endswith("tool_result"):
        content = _without_ciphertext(block.get("content"))
        refused = isinstance(content, dict) and str(content.get("type")).endswith("_error")
        return result(content, block.get("tool_use_id"), failed=bool(block.get("is_error")) or refused)
    if kind == "search_result":
        return Part("system", result_text(block.get("content")))
    if kind == "document":
        source = as_record(block.get("source"))
        return Part(
            "system", "" if source.get("type") == "base64" else result_text(first(source, "data", "content"))
        )
    return Part("system", as_text(block.get("content")) or "") if kind == "compaction" else None
