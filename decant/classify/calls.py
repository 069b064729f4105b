"""One tool call, read: a reading, a write, a failure, or only evidence."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from decant.classify import entities, results
from decant.classify.fields import field_parts, is_short, label, own_words, unwrap, wording
from decant.classify.proposal import Event, Outcome, Proposal, propose
from decant.classify.shell import UNSURE, Typing
from decant.classify.tool_kinds import parse_arguments, shell_command, tool_words, type_call
from decant.policy import Tools
from decant.text import shorten

MAX_READING_FIELDS = 40
MAX_SHORT_RESULT_WORDS = 24
_DESCRIBES_A_WRITE = ("title", "subject", "description", "summary", "name")


@dataclass(frozen=True)
class Call:
    event: Event
    tools: Tools

    @cached_property
    def name(self) -> str:
        return self.event.tool_name or ""

    @cached_property
    def arguments(self) -> dict[str, Any]:
        return parse_arguments(self.event.tool_args)

    @cached_property
    def command(self) -> str | None:
        return shell_command(self.name, self.arguments)

    @cached_property
    def typing(self) -> Typing:
        typing = type_call(self.name, self.arguments, self.tools)
        if typing.reason == UNSURE and not self.command and results.reports_a_new_record(self.event.content):
            return Typing("write", "reports a new record", is_step=True)
        return typing

    @cached_property
    def words(self) -> list[str]:
        return label(" ".join(self.command.split()[:3])).split() if self.command else tool_words(self.name)

    @cached_property
    def action(self) -> str:
        return shorten(" ".join(self.command.split()), 200) if self.command else " ".join(self.words)

    @cached_property
    def result(self) -> Any:
        return results.parse_result(self.event.content)

    @cached_property
    def failed(self) -> bool:
        if self.event.status == "error":
            return True
        if self.typing.is_check:
            return results.check_failed(self.event.content)
        is_write = self.typing.kind == "write"
        return self.typing.is_step and results.reports_failure(self.result, self.event.content, is_write)

    @cached_property
    def short_result(self) -> str:
        """What the tool said in a few words of its own."""
        return own_words(self.result, MAX_SHORT_RESULT_WORDS) if isinstance(self.result, str) else ""

    @cached_property
    def outside_id(self) -> entities.RecordId | None:
        text = self.result[:2000] if isinstance(self.result, str) else ""
        return entities.written_id(self.words, self.arguments, unwrap(self.result), text)

    @property
    def is_proven(self) -> bool:
        """Whether it is a write, a check or a job that reports its own success, and surely succeeded."""
        if self.failed:
            return False
        if not (self.typing.is_check or self.typing.kind == "write"):
            return self.typing.reason == UNSURE and results.reports_completion(self.short_result)
        if not self.typing.status_hidden:
            return True
        return results.check_passed(self.event.content) if self.typing.is_check else bool(self.outside_id)

    @cached_property
    def subject(self) -> dict[str, str]:
        return {} if self.command else entities.subject_arguments(self.arguments)

    @cached_property
    def attempt(self) -> str:
        """What a later success must repeat to close this call's failure."""
        return " ".join(
            [self.action, *(value for name, value in self.subject.items() if entities.is_id_field(name))]
        )

    def _key(self, record: entities.RecordId) -> str:
        """Issue 7 of one repository is not issue 7 of another."""
        within = [
            value.lower() for name, value in self.subject.items() if name in ("owner", "repo", "project")
        ]
        return " ".join([*within, record.key]) if record.value.lstrip("#").isdigit() else record.key

    def _propose(self, kind: Outcome, **known: Any) -> Proposal:
        source = "content" if kind == Outcome.FETCHED else "tool"
        typed = {"tool_name": self.name, "tool_kind": self.typing.kind, "tool_reason": self.typing.reason}
        return propose(self.event, kind, source, **typed, **known)

    def _readings(self, request: str) -> list[Proposal]:
        """A short list of identified records is a reading of each, so that each can go stale alone."""
        record = unwrap(self.result)
        if not isinstance(record, list):
            return [self._reading(record, request)]
        if not record or len(record) > results.MAX_TABLE_ROWS:
            return [self._propose(Outcome.UNUSABLE)]
        ids = [next(iter(entities.ids_in(row, self.words)), None) for row in record]
        if len(set(ids) - {None}) == len(record):
            return [self._reading(row, request, listed) for row, listed in zip(record, ids, strict=True)]
        return [self._reading({f"row {n}": row for n, row in enumerate(record, 1)}, request)]

    def _reading(self, record: Any, request: str, listed: entities.RecordId | None = None) -> Proposal:
        keep = self.tools.keep_fields
        parts = field_parts(record, keep) if isinstance(record, dict) else []
        # Fields that repeat the arguments are the model's words, and already stand in the title.
        asked = field_parts(self.subject, keep)
        parts = [part for part in parts if part not in asked]
        if self.short_result and not self.typing.fields_only:
            parts = [f"result = {self.short_result}"]
        is_catalogue = not self.arguments and len(parts) > 12
        if not parts or len(parts) > MAX_READING_FIELDS or is_catalogue:
            return self._propose(Outcome.UNUSABLE, part=listed.value if listed else "")
        found = listed or entities.read_id(self.words, self.subject, record)
        named = [value.lower() for name, value in self.subject.items() if not entities.is_id_field(name)]
        if found:
            keys = [self._key(found)]
            entity = keys + (named if found.value in self.subject.values() else [])
        else:
            keys, entity = named, [self.command or entities.tool_noun(self.words), *sorted(named)]
        statement = [shorten(self.subject[name], 160) for name in ("sql", "query") if name in self.subject]
        what = self.action.removeprefix("get ")
        title = " ".join(dict.fromkeys([what, *(part.partition(" = ")[2] for part in asked), *statement]))
        return self._propose(
            Outcome.READING,
            part=listed.value if listed else "",
            text=wording(title, parts),
            context=request,
            title=title,
            parts=parts,
            entity=" ".join(entity),
            keys=keys,
        )

    def _write(self, request: str) -> Proposal:
        record, keep, found = unwrap(self.result), self.tools.keep_fields, self.outside_id
        asked = {} if self.command else self.arguments
        described = [
            f"{name} = {shorten(' '.join(value.split()), 100)}"
            for name in _DESCRIBES_A_WRITE
            if isinstance(value := asked.get(name), str) and len(value) < 200
        ]
        reported = record if isinstance(record, dict) else {}
        # What the outside system reports outranks what the model asked for.
        fields = {name: reported[name] for name in ("status", "state") if name in reported} | asked | reported
        parts = [self.short_result] if self.short_result else []
        parts += dict.fromkeys(described + field_parts(fields, keep))
        told = found and found.value not in self.action and found.value not in self.short_result
        title = f"{self.action} {found.value}" if found and told else self.action
        touched = [value.lower().lstrip("#") for value in self.subject.values()]
        touched += [self._key(record) for record in entities.ids_in(self.subject, self.words)]
        touched += re.split(r"[\s/=]+", self.command.lower()) if self.command else []
        return self._propose(
            Outcome.WRITE,
            text=wording(f"{self.event.ts.date()} {title}", parts, 500),
            context=request,
            title=title,
            entity=self._key(found) if found else None,
            keys=sorted({*touched, *([self._key(found)] if found else [])}),
        )

    def proposals(self, request: str) -> list[Proposal]:
        """`request` is what the user last asked for, which helps to find the result again."""
        kind = self.typing.kind
        if self.event.status == "error" and not self.event.content and kind in ("reading", "write"):
            return [self._propose(Outcome.UNUSABLE)]  # the log holds no result for the call
        if self.failed and (kind in ("reading", "write") or self.typing.is_check):
            cause = next((line for line in self.event.content.splitlines() if is_short(line, 30)), "")
            text = wording(f"{self.attempt} failed", [cause.strip()] if cause else [], 300)
            return [self._propose(Outcome.FAILURE, text=text, context=request, title=self.attempt)]
        if kind == "reading":
            return self._readings(request)
        if kind == "write":
            return [self._write(request) if self.is_proven else self._propose(Outcome.UNUSABLE)]
        return [self._propose(Outcome.FETCHED if kind == "fetch" else Outcome.SCRATCH)]
