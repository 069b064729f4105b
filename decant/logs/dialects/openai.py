"""OpenAI: the tool calls of chat completions, and the items of the Responses API."""

from typing import Any

from decant.logs.parts import Part, call, result
from decant.logs.values import as_list, as_record, as_text, decoded, first


def chat_calls(message: dict[str, Any]) -> list[Part]:
    """Also reads the flat calls that LangChain and older instrumentations write in the same field."""
    calls = []
    for asked in map(as_record, as_list(decoded(first(message, "tool_calls", "toolCalls", "function_call")))):
        named = as_record(first(asked, "function", "custom")) or asked
        arguments, call_id = first(named, "arguments", "args", "input"), first(asked, "id", "toolCallId")
        calls.append(call(first(named, "name", "toolName"), arguments, call_id))
    return calls


def read_block(item: dict[str, Any]) -> Part | None:
    kind, call_id = str(item.get("type")), first(item, "call_id", "id")
    if kind.endswith("_call_output") or kind == "tool_search_output":
        return result(first(item, "output", "tools"), call_id)
    if not kind.endswith("_call") or kind in ("tool_call", "invalid_tool_call"):
        return None
    arguments = first(item, "arguments", "input", "action", "operation", "queries", "code")
    asked = call(item.get("name") or kind.removesuffix("_call"), arguments, call_id)
    if not item.get("call_id") and kind != "function_call":
        # A hosted tool, whose item holds whatever result there is.
        failed = bool(item.get("error")) or item.get("status") == "failed"
        asked.answer(
            result(as_text(first(item, "output", "outputs", "results", "error")), None, failed=failed)
        )
    return asked
