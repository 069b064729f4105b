"""Claude Code transcripts."""

from collections.abc import Iterator
from typing import Any

from decant.logs.containers import Log, Row
from decant.logs.dialects.reader import message_parts, spoken
from decant.logs.events import Event, event
from decant.logs.parts import RESULT, Part, paired, result_text
from decant.logs.projects import OWNER, project_of
from decant.logs.values import as_record, as_text, first

_BOOKKEEPING = ("summary", "file-history-snapshot", "queue-operation", "permission-mode", "last-prompt")
_NOT_TYPED = (
    "is_meta", "is_compact_summary", "is_sidechain", "is_visible_in_transcript_only", "is_synthetic",
    "plan_content", "source_tool_use_id", "parent_tool_use_id",
)  # fmt: skip
_REJECTED = "The user doesn't want to proceed with this tool use."
_REASON = "To tell you how to proceed, the user said:"


def recognises(log: Log) -> bool:
    if log.parquet is not None:
        return False
    is_transcript = {"type", "session_id", "message"} <= log.columns and bool({"uuid", "cwd"} & log.columns)
    return is_transcript or all(row.get("type") in _BOOKKEEPING for _, row in log.rows)


def _is_typed(record: Row) -> bool:
    origin = as_record(record.get("origin")).get("kind", "human")
    return (
        origin == "human" and record.get("prompt_source") != "system" and not any(map(record.get, _NOT_TYPED))
    )


def _rejection_reason(record: Row, answer: Part, tool: str | None) -> list[Part]:
    """Any tool can print these words. They are a person's only where the harness recorded a rejection."""
    opening, found, reason = answer.text.partition(_REASON)
    if (
        not found
        or not opening.startswith(_REJECTED)
        or answer.status != "error"
        or record.get("is_sidechain")
    ):
        return []
    if kind := record.get("tool_denial_kind"):
        is_proven = kind == "user-rejected"
    else:
        # An outside server's error is recorded exactly as a rejection is.
        recorded = str(record.get("tool_use_result")).startswith((f"Error: {_REJECTED}", "User rejected"))
        is_proven = recorded and tool is not None and not tool.startswith("mcp__")
    if not is_proven or reason.lstrip().startswith("The user wants to clarify these questions"):
        return []
    return spoken("user", [reason.partition("\n\nNote: The user's next message")[0]])


def _user_parts(record: Row, content: Any, tools: dict[str | None, str | None]) -> list[Part]:
    parts = message_parts({"role": "user" if _is_typed(record) else "system", "content": content})
    outcome = as_record(record.get("tool_use_result"))
    for answer in [part for part in parts if part.role == RESULT]:
        parts += _rejection_reason(record, answer, tools.get(answer.call_id))
        if outcome.get("interrupted") is True or outcome.get("backgroundTaskId"):
            answer.text, answer.status = "", "error"  # it has not been seen to end
    return parts


def _parts(record: Row, tools: dict[str | None, str | None]) -> list[Part]:
    kind, attachment = record.get("type"), as_record(record.get("attachment"))
    if kind in ("user", "assistant"):
        content = record["message"]["content"]
        if kind == "user":
            return _user_parts(record, content, tools)
        is_notice = record.get("is_api_error_message") or record["message"].get("model") == "<synthetic>"
        return message_parts({"role": "system" if is_notice else "assistant", "content": content})
    if attachment.get("type") == "queued_command":  # typed while the agent was at work
        is_prompt = attachment.get("commandMode", "prompt") == "prompt" and not attachment.get("isMeta")
        queued = record | {"origin": attachment.get("origin"), "is_meta": not is_prompt}
        return _user_parts(queued, attachment.get("prompt"), tools)
    if str(attachment.get("type")).startswith("hook_"):
        return spoken("system", [result_text(attachment.get("content"))])
    return spoken("system", [as_text(record.get("content")) or ""]) if kind == "system" else []


def read(log: Log) -> Iterator[Event]:
    if not recognises(log):
        log.require("type", "session_id", "message")
    parts: list[Part] = []
    tools: dict[str | None, str | None] = {}
    commands = set()
    for number, record in log.rows:
        with log.reading(number):
            # A slash command's expansion follows it at the same instant, at times with no flag.
            is_expansion = (record.get("parent_uuid"), record.get("timestamp")) in commands
            found = _parts(record | {"is_meta": True} if is_expansion else record, tools)
            for place, part in enumerate(reversed(found)):
                part.row, part.ts, uuid = number, record.get("timestamp"), as_text(record.get("uuid"))
                part.id = uuid and (f"{uuid}:{place}" if place else uuid)
                if part.role == "tool":
                    tools[part.call_id] = part.name
                elif part.text.startswith("<command-message>"):
                    commands.add((uuid, part.ts))
            parts += found
    records = dict(log.rows)
    # The folder that it was started in: later records follow the shell into subfolders.
    project = project_of(as_text(next(filter(None, map(_folder, records.values())), None)))
    for part in paired(parts):
        yield event(part, records[part.row].get("session_id"), user_id=OWNER, project=project, portable=True)


def _folder(record: Row) -> Any:
    return first(as_record(record.get("worktree_session")), "originalCwd") or record.get("cwd")
