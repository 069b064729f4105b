"""The formats by name, in the order in which a file is tried against them."""

from types import ModuleType

from decant.errors import DecantError
from decant.logs.containers import Log, UnreadableError
from decant.logs.formats import claude_code, codex, langfuse, langsmith, messages, otel, phoenix, table

FORMATS: dict[str, ModuleType] = {
    "claude-code": claude_code,
    "codex": codex,
    "phoenix": phoenix,
    "langsmith": langsmith,
    "langfuse": langfuse,
    "otel": otel,
    "messages": messages,
    "table": table,
}
_OTHER_NAMES = {
    "native": "table",
    **dict.fromkeys(("otlp", "otel-genai", "openinference"), "otel"),
    **dict.fromkeys(("openai-chat", "openai-responses", "anthropic", "anthropic-messages"), "messages"),
}


def format_named(name: str) -> str:
    spelled = name.lower().replace("_", "-")
    if (found := _OTHER_NAMES.get(spelled, spelled)) not in FORMATS:
        raise DecantError(f"--format {name}: choose one of {', '.join(FORMATS)}")
    return found


def detect_format(log: Log) -> str:
    if table.is_complete(log):  # whatever other columns it has
        return "table"
    if found := next((name for name, reader in FORMATS.items() if reader.recognises(log)), None):
        return found
    raise UnreadableError(
        "not a known log format, and missing column ts, session_id, role, content; "
        "name a table's own columns under [logs.columns] in the policy"
    )
