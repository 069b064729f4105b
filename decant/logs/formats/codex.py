"""Codex rollouts."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from decant.ids import digest
from decant.logs.containers import Log, Row
from decant.logs.dialects.reader import conversation_parts, spoken
from decant.logs.events import Event, event
from decant.logs.parts import RESULT, Part, paired
from decant.logs.projects import OWNER, project_of
from decant.logs.values import as_list, as_record, as_text, first

_RECORDS = ("session_meta", "response_item", "event_msg", "turn_context")
_REQUEST = re.compile(r"^## My request(?: for Codex)?:", re.MULTILINE)
_SHELL_HEADER = re.compile(r"(?:Chunk ID|Exit code|Wall time):.{0,400}?\nOutput:\n?", re.DOTALL)
_EXIT_CODE = re.compile(r"(?:Exit code:|Process exited with code) (-?\d+)")
_REFUSED = re.compile(r"(?:exec command |patch )?rejected|aborted|\w+ (?:verification )?failed|failed ")


def _is_early_rollout(log: Log) -> bool:
    """The first releases wrote a header and then bare items, with no times and no events."""
    return "record_type" in log.columns and {"id", "timestamp"} <= log.rows[0][1].keys()


def recognises(log: Log) -> bool:
    if log.parquet is not None:
        return False
    return _is_early_rollout(log) or any(
        row.get("type") in _RECORDS and "payload" in row for _, row in log.rows
    )


def _without_editor_context(parts: list[Part]) -> list[Part]:
    """The editor puts open files and selections before a heading. The last such heading is its own."""
    found = []
    for part in parts:
        *context, request = _REQUEST.split(part.text) if part.role == "user" else [part.text]
        found += [*spoken("system", context), *spoken("user", [request])] if context else [part]
    return found


def _shell_outcome(answer: Part) -> None:
    """Codex puts the exit code in front of a command's output, or around it."""
    wrapped = as_record(answer.text)
    if header := _SHELL_HEADER.match(answer.text):
        code = _EXIT_CODE.search(header[0])
        if code or "Process running" in header[0]:
            answer.status = "ok" if code and code[1] == "0" else "error"
        answer.text = "" if "Process running" in header[0] else answer.text[header.end() :]
    elif "output" in wrapped and "exit_code" in as_record(wrapped.get("metadata")):
        answer.text = as_text(wrapped["output"]) or ""
        answer.status = "error" if wrapped["metadata"]["exit_code"] else "ok"
    elif _REFUSED.match(answer.text):
        answer.status = "error"


@dataclass
class _Rollout:
    meta: Row
    is_early: bool
    turn: str = ""
    parts: dict[str, Part] = field(default_factory=dict)
    endings: dict[str | None, Row] = field(default_factory=dict)
    seen: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def has_a_person(self) -> bool:
        """A sub-agent's prompts are logged just as typed ones are."""
        sources = (self.meta.get("source"), self.meta.get("thread_source"))
        by_machine = (
            isinstance(s, dict) or re.search("agent|mcp|automation|memory", str(s)) for s in sources
        )
        return not any(by_machine) and not self.meta.get("parent_thread_id")

    def _said(self, kind: str, payload: Row) -> tuple[str, list[Part]]:
        """The channel and its parts. Only events show that text was typed."""
        item = as_record(payload.get("item"))
        if kind == "response_item":
            return "item", conversation_parts(payload)
        if payload.get("type") == "user_message":
            is_plain = payload.get("kind") in (None, "plain")
            return "event" if is_plain else "other", spoken("user", [payload["message"]])
        if item.get("type") == "UserMessage":
            return "completed", spoken(
                "user", [block.get("text") or "" for block in as_list(item["content"])]
            )
        return "other", spoken("system", [payload.get("message") or ""] if kind == "compacted" else [])

    def add(self, number: int, record: Row) -> None:
        kind, payload = (
            ("response_item", record) if self.is_early else (record["type"], record.get("payload") or {})
        )
        if kind == "turn_context" or payload.get("type") == "task_started":
            self.turn = payload.get("turn_id") or self.turn
        if payload.get("type") == "exec_command_end":
            self.endings[payload.get("call_id")] = payload
        channel, parts = self._said(kind, payload)
        is_typed = self.has_a_person and (self.is_early or channel in ("event", "completed"))
        # A fork copies its parent's turns under new times, so neither time nor session is part of an id.
        origin = self.turn or first(self.meta, "forked_from_id", "id")
        for part in _without_editor_context(parts):
            name = digest(origin, part.role, part.call_id or part.gist)
            self.seen[channel, name] += 1
            part.id, part.row = digest(name, self.seen[channel, name]), number
            part.ts = record.get("timestamp") or (self.meta.get("timestamp") if self.is_early else None)
            if part.role == RESULT:
                _shell_outcome(part)
            if part.role == "user" and is_typed:
                self.parts[part.id] = part  # in place of its twin on another channel
            else:
                self.parts.setdefault(part.id, part.as_content() if part.role == "user" else part)


def read(log: Log) -> Iterator[Event]:
    if is_early := _is_early_rollout(log):
        meta = log.rows[0][1]
    else:
        log.require("type", "payload")
        meta = next(
            (as_record(row.get("payload")) for _, row in log.rows if row.get("type") == "session_meta"), {}
        )
    # Without its first line a file cannot show whose prompts it holds.
    rollout = _Rollout(meta or {"id": log.path.rpartition("/")[2], "source": {}}, is_early)
    for number, record in log.rows:
        with log.reading(number):
            rollout.add(number, record)
    remote = as_record(meta.get("git")).get("repository_url")
    project = project_of(as_text(meta.get("cwd") or remote), as_text(remote))
    for part in paired(rollout.parts.values()):
        ending = rollout.endings.get(part.call_id, {})
        if part.role == "tool" and not part.text and ending.get("exit_code") is not None:  # it ended later
            status = "error" if ending["exit_code"] else "ok"
            part.answer(Part(RESULT, as_text(ending.get("aggregated_output")) or "", status=status))
        yield event(part, rollout.meta.get("id"), user_id=OWNER, project=project, portable=True)
