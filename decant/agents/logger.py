"""Appends a conversation to the home's inbox, which every run reads."""

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, Literal
from uuid import uuid4

from decant.agents.masking import masked_text
from decant.errors import DecantError
from decant.home import Home
from decant.logs.dialects.reader import conversation_parts
from decant.logs.parts import Part, arguments_json, paired, result_text
from decant.recall.asker import Asker
from decant.recall.journal import append_lines

MAX_NOTE = 2000
NOTE = "Note to self: "  # marks a reply as a reflection, which the gate holds for review


def _plain(value: Any) -> Any:
    """The messages and results of openai, anthropic, LangChain and MCP are pydantic models."""
    return value.model_dump(mode="json", fallback=str) if hasattr(value, "model_dump") else value


def _message_parts(message: Any) -> list[Part]:
    fields = _plain(message)
    if not isinstance(fields, dict) or not {"role", "type"} & fields.keys():
        raise DecantError(f"cannot log a {type(message).__name__} with no role: give a chat message")
    content, author = fields.get("content"), fields.get("role") or fields.get("type")
    if isinstance(content, list):
        fields = fields | {"content": list(map(_plain, content))}
    elif isinstance(content, str) and author not in ("tool", "function"):
        fields = fields | {"content": [content]}  # a text, even one that spells a list of blocks
    return conversation_parts(fields)


def _content(part: Part) -> str:
    text = masked_text(part.text)
    if part.role != "tool" and text.lstrip().startswith("["):
        # The intake reads a JSON list as blocks, with which a reply could pass for a tool's result.
        return json.dumps([{"type": "text", "text": text}], ensure_ascii=False)
    return text


class Logger:
    """One conversation. Any number of loggers, in any processes, may share a home."""

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        tenant: str = "default",
        user: str | None = None,
        project: str | None = None,
        session: str | None = None,
    ) -> None:
        self.home = Home.at(home)
        self.session = uuid4().hex if session in (None, "") else str(session)
        self._asker = Asker.named(tenant, user, project, self.session)
        self._unanswered: list[Part] = []
        self._latest = datetime.min.replace(tzinfo=UTC)

    def user(self, text: str) -> None:
        """What the person typed. It has their authority, so never pass a model's or a document's words."""
        self.messages([{"role": "user", "content": text}])

    def assistant(self, text: str) -> None:
        self.messages([{"role": "assistant", "content": text}])

    def tool(self, name: str, args: Any, result: Any, status: Literal["ok", "error"] = "ok") -> None:
        """One call with its result."""
        if status not in ("ok", "error"):
            raise DecantError(f"a call's status is 'ok' or 'error', not {status!r}")
        arguments = arguments_json(_plain(args))
        self._append([Part("tool", result_text(_plain(result)), name, arguments, status=status)])

    def messages(self, messages: Iterable[Any]) -> None:
        """New messages of OpenAI, Anthropic or LangChain. A call is written once its result is given."""
        parts = paired([*self._unanswered, *(part for new in messages for part in _message_parts(new))])
        self._unanswered = [part for part in parts if part.role == "tool" and not part.answered]
        self._append([part for part in parts if part.role != "tool" or part.answered])

    def remember(self, note: str) -> None:
        """The model's own note. It is not served unless a reviewer approves it."""
        from decant.models.sieve import SENTENCE_END  # late, since it loads ONNX Runtime

        if not note.strip():
            raise DecantError("the note is empty")
        if len(note) > MAX_NOTE:
            raise DecantError(f"a note may have {MAX_NOTE:,} characters, and this one has {len(note):,}")
        # Masked whole, since a secret may span lines. The gate holds one sentence of a reply.
        sentences = filter(None, map(str.strip, SENTENCE_END.split(masked_text(note))))
        self._append([Part("assistant", NOTE + sentence) for sentence in sentences])

    def _row(self, part: Part) -> dict[str, Any]:
        # Time orders a conversation, so it must advance even where the clock stands or steps back.
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        is_call = part.role == "tool"
        return {
            "ts": self._latest.isoformat(timespec="microseconds"),
            "session_id": self.session,
            "event_id": uuid4().hex,
            "tenant": self._asker.tenant,
            "user_id": self._asker.user,
            "project": self._asker.project,
            "role": part.role,
            "content": _content(part),
            "tool_name": part.name if is_call else None,
            "tool_args": masked_text(part.arguments or "{}") if is_call else None,
            "status": part.status if is_call else None,
        }

    def _append(self, parts: list[Part]) -> None:
        if not parts:
            return
        self.home.create()
        try:
            append_lines(self.home.inbox, map(self._row, parts))
        except OSError as error:
            raise DecantError(f"{self.home.inbox}: cannot be written: {error.strerror or error}") from error
