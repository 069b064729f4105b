"""Finds the messages in a request or response of any dialect, and gives each block its author."""

from collections.abc import Mapping
from typing import Any

from decant.logs.authors import ROLES, own_words
from decant.logs.dialects import anthropic, bedrock, gemini, genai, langchain, openai, vercel
from decant.logs.parts import RESULT, Part, result, result_text
from decant.logs.values import as_list, as_record, as_text, decoded, first, snake_keys

_DIALECTS = (anthropic, openai, genai, gemini, bedrock, vercel)
_TEXT_BLOCKS = (None, "text", "input_text", "output_text", "Text")
_HOLDERS = (
    "messages", "input", "contents", "new_message", "output", "choices", "generations", "candidates",
    "message", "content", "prompt", "request", "body", "kwargs", "args",
)  # fmt: skip


def _block(block: dict[str, Any]) -> Part | None:
    return next(filter(None, (dialect.read_block(block) for dialect in _DIALECTS)), None)


def spoken(role: str, texts: list[str]) -> list[Part]:
    """One part for the whole message, with what a harness added to a person's words apart."""
    split = [own_words(text) if role == "user" else (text.strip(), "") for text in texts]
    own, rest = ("\n\n".join(filter(None, (pair[side] for pair in split))) for side in (0, 1))
    return [Part(author, text) for author, text in (("system", rest), (role, own)) if text]


def _blocks(content: Any) -> list[Any]:
    """Parquet and span attributes hold a list of blocks as text. A person's own JSON stays text."""
    inner = decoded(content) if isinstance(content, str) and content.lstrip().startswith("[") else None
    if isinstance(inner, list) and inner and all(isinstance(block, dict) for block in inner):
        is_text = (block.get("type") in _TEXT_BLOCKS and "text" in block for block in inner)
        if any(is_text) or any(map(_block, inner)):
            return inner
    return as_list(content)


def message_parts(message: dict[str, Any], roles: Mapping[str, str] = ROLES) -> list[Part]:
    """An author that is not known is content."""
    fields = snake_keys(message)
    role = roles.get(str(first(fields, "role", "from")).strip().lower(), "system")
    content = first(fields, "content", "parts", "contents", "value", "text")
    found, texts = [], []
    for block in _blocks(content):
        if not isinstance(block, dict):
            texts.append(as_text(block) or "")
        elif part := _block(block):
            found.append(part)
        elif block.get("type") in _TEXT_BLOCKS and not block.get("thought"):
            texts.append(
                result_text(text) if not isinstance(text := first(block, "text", "content"), str) else text
            )
    if role == "tool" or (fields.get("tool_call_id") and role != "assistant"):
        if as_record(content).get("type") == "function":  # Langfuse lists a tool's definition as a message
            return []
        failed = {"error": True, "success": False}.get(str(fields.get("status")))
        parts = found or [result(content, fields.get("tool_call_id"), fields.get("name"), failed)]
    elif role == "assistant":
        asked = {part.call_id for part in found if part.call_id}
        calls = [part for part in openai.chat_calls(fields) if part.call_id not in asked]
        has_results = any(part.role == RESULT for part in found)  # a hosted tool's, which the text is about
        reply = spoken(role, texts)
        parts = [*found, *reply, *calls] if has_results else [*reply, *found, *calls]
    else:
        # Only the model makes calls.
        parts = [*(part for part in found if part.role != "tool"), *spoken(role, texts)]
    for part in parts:
        part.ts = first(fields, "ts", "timestamp", "created_at")
    return parts


def conversation_parts(value: Any, roles: Mapping[str, str] = ROLES) -> list[Part]:
    """Empty where the value holds no messages."""
    value = decoded(value)
    if isinstance(value, list):
        if len(value) == 2 and all(isinstance(half, str) for half in value) and value[0] in roles:
            return message_parts({"role": value[0], "content": value[1]}, roles)
        return [
            part for item in value if not isinstance(item, str) for part in conversation_parts(item, roles)
        ]
    if not isinstance(value, dict):
        return []
    value = langchain.plain_message(value)
    fields = snake_keys(value)
    if fields.get("role") or (fields.get("from") and "value" in fields):
        return message_parts(value, roles)
    if part := _block(value):
        return [part]
    if fields.get("model") and isinstance(text := decoded(first(fields, "input", "contents")), str):
        fields["messages"] = {"role": "user", "content": text}  # these APIs take text in place of a list
    for name in _HOLDERS:
        if parts := conversation_parts(fields.get(name), roles):
            prompt = first(fields, "system", "instructions", "system_instruction")
            return [*spoken("system", [result_text(prompt)]), *parts]
    return []
