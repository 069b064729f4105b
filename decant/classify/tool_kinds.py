"""Types a tool call: by the policy, else by its name and arguments."""

import json
import re
import shlex
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import takewhile
from typing import Any

from decant.classify import vocabulary
from decant.classify.entities import is_id_field
from decant.classify.shell import UNSURE, Typing, shell_typing, sql_typing
from decant.policy import Tools
from decant.text import name_words

_RECORD_ID = re.compile(r"[A-Za-z]+[-_]?\d[\w-]*")


def parse_arguments(text: str | None) -> dict[str, Any]:
    try:
        arguments = json.loads(text or "{}")
    except (ValueError, RecursionError):
        arguments = text
    return arguments if isinstance(arguments, dict) else {"input": arguments}


def tool_words(name: str) -> list[str]:
    """The words of a tool's own name, without an MCP server's prefix."""
    return name_words(name.rpartition("__")[2])


def shell_command(name: str, arguments: dict[str, Any]) -> str | None:
    if not vocabulary.SHELLS & set(tool_words(name)) and set(tool_words(name)) - {"run", "execute", "tool"}:
        return None
    command = arguments.get("command") or arguments.get("cmd") or next(iter(arguments.values()), None)
    if isinstance(command, list):
        return shlex.join(map(str, command))
    return command if isinstance(command, str) else None


@lru_cache(maxsize=4096)
def _by_name(name: str) -> Typing:
    words = list(takewhile(lambda word: word != "by", tool_words(name)))  # the rest names an argument
    named = set(words)
    reads = [word for word in words if word in vocabulary.READS]
    # Many nouns are also verbs (order, issue, release), so a verb counts most where it leads.
    lead = words[0] if words else ""
    later = [word for word in words[1:] if word in vocabulary.WRITES]
    plain_later = [word for word in later if word in ("create", "update", "delete", "send", "add", "post")]
    is_read = lead in vocabulary.READS or (bool(reads) and not plain_later and lead not in _LEADING_WRITES)
    if vocabulary.ORCHESTRATION & named and len(words) <= 2 and lead not in ("assign", "get"):
        return Typing("scratch", "steers another agent")
    if named & vocabulary.FETCHES and lead not in ("create", "update", "publish"):
        return Typing("fetch", "fetches a page")
    if (
        lead in vocabulary.SCRATCH or named & {"search", "human", "todo", "draft", "memory"}
    ) and lead != "send":
        return Typing("scratch", "search or scratch work")
    if named <= {"edit", "write", "ls", "task", "agent"} or (
        named & vocabulary.WORKSPACE and not is_read and lead != "upload"
    ):
        return Typing("scratch", "works in the workspace")
    if named & vocabulary.CHECKS and lead in ("run", "lint", "validate"):
        return Typing("scratch", "a check", is_check=True, is_step=True)
    if is_read and (named & vocabulary.PROSE or len(words) == 1):
        return Typing("fetch", "reads prose")
    if is_read:
        return Typing("reading", f"named {reads[0]}", is_step=True)
    if lead in vocabulary.WRITES or later:
        return Typing("write", f"named {lead if lead in vocabulary.WRITES else later[0]}", is_step=True)
    if named & vocabulary.PROSE:
        return Typing("fetch", "reads prose")
    if measures := sorted(named & vocabulary.MEASURES):
        return Typing("reading", f"named {measures[0]}", is_step=True)
    return Typing("fetch", UNSURE, is_step=True)


_LEADING_WRITES = vocabulary.WRITES - {"order", "issue", "release", "deploy", "credit", "ship", "file", "log"}


def _names_a_record(tool: str, name: str, value: Any) -> bool:
    """A bare number is an id only under a name that says so, or that the tool itself bears."""
    if type(value) is int:
        return is_id_field(name) or name in tool_words(tool)
    return isinstance(value, str) and (is_id_field(name) or bool(_RECORD_ID.fullmatch(value)))


def type_call(name: str, arguments: dict[str, Any], tools: Tools) -> Typing:
    statement = arguments.get("sql") or (
        arguments.get("query") if {"sql", "query"} & set(tool_words(name)) else None
    )
    if (command := shell_command(name, arguments)) is not None:
        typing = shell_typing(command)
    elif isinstance(statement, str):
        typing = sql_typing(statement)
    elif any(value is True and name_words(key) == ["dry", "run"] for key, value in arguments.items()):
        typing = Typing("scratch", "changes nothing")
    elif _by_name(name).kind != "write" and any(
        str(value).startswith("http") for value in arguments.values()
    ):
        typing = Typing("fetch", "fetches a page")
    elif _by_name(name).reason == UNSURE and any(
        _names_a_record(name, *field) for field in arguments.items()
    ):
        typing = Typing("reading", "asks for a record by its id", is_step=True, fields_only=True)
    else:
        typing = _by_name(name)
    kind = tools.kinds.get(name) or next((k for p, k in tools.kinds.items() if fnmatchcase(name, p)), None)
    return (
        replace(typing, kind=kind, reason="set by the policy", is_step=kind in ("reading", "write"))
        if kind
        else typing
    )
