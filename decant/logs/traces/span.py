"""A span, as every tracing format is read, and the tree that a trace's spans make."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from decant.logs.containers import Log
from decant.logs.dialects.reader import conversation_parts
from decant.logs.parts import Part, paired
from decant.logs.values import as_text, dig, snake

MODEL, TOOL, RETRIEVER = "model", "tool", "retriever"
TRACE_RECORD = "trace"  # the id of a record that describes a whole trace
_OWNER_KEYS = {
    "session_id": ("thread_id", "session_id", "conversation_id"),
    "user_id": ("user_id",),
    "tenant": ("tenant", "tenant_id"),
    "project": ("project",),
}


@dataclass
class Span:
    trace: str
    id: str
    parent: str | None = None
    start: Any = None
    end: Any = None
    kind: str | None = None
    name: str | None = None
    input: Any = None
    output: Any = None
    error: str | None = None
    call_id: str | None = None
    owner: dict[str, str] = field(default_factory=dict)  # session_id, user_id, tenant and project
    tracing_project: str | None = None
    needs_root: bool = False  # whether a missing parent means that part of the trace is still to come
    path: str = ""
    row: int = 0

    def __post_init__(self) -> None:
        trace, span = as_text(self.trace), as_text(self.id)
        if not trace or not span:
            raise ValueError("the span or its trace has no id")
        self.trace, self.id, self.parent = trace.replace(":", "-"), span, as_text(self.parent) or None

    @cached_property
    def asked(self) -> list[Part]:
        return conversation_parts(self.input)

    @cached_property
    def history(self) -> list[Part]:
        """Its input, with each call joined to its result."""
        return paired(map(replace, self.asked))

    def fill_from(self, other: "Span") -> None:
        for name in (declared.name for declared in fields(self)):
            if getattr(self, name) in (None, "", {}):
                setattr(self, name, getattr(other, name))


def owner_in(log: Log, metadata: Mapping[str, Any], **given: Any) -> dict[str, str]:
    """Whose trace it is: by the key that the policy maps, the format's own field, or the usual keys."""
    mapped, owner = dict[str, str](log.settings.columns.items()), {}
    for name, usual in _OWNER_KEYS.items():
        values = (dig(metadata, snake(mapped.get(name, ""))), given.get(name), *map(metadata.get, usual))
        if found := next(filter(None, map(as_text, values)), None):
            owner[name] = found
    return owner


class Trace:
    """Its spans in the order in which they started. Records of one span are merged, the fullest first."""

    def __init__(self, records: Iterable[Span]) -> None:
        self._by_id: dict[str, Span] = {}
        for span in sorted(
            records, key=lambda s: (-len(str(s.output or "")), -len(str(s.input or "")), s.path)
        ):
            if (kept := self._by_id.setdefault(span.id, span)) is not span:
                kept.fill_from(span)
        self.undated = [span for span in self._by_id.values() if span.start is None]
        dated = (span for span in self._by_id.values() if span.start is not None)
        self.spans = sorted(dated, key=lambda span: (span.start, len(self.above(span)), span.id))
        self._by_kind = {kind: [s for s in self.spans if s.kind == kind] for kind in (MODEL, TOOL, RETRIEVER)}

    def _parents(self, span: Span) -> Iterator[Span]:
        seen = {span.id}
        while (parent := self._by_id.get(span.parent or TRACE_RECORD)) and parent.id not in seen:
            seen.add((span := parent).id)
            yield parent

    def above(self, span: Span) -> list[Span]:
        """Its ancestors, nearest first."""
        return list(self._parents(span))

    def of_kind(self, kind: str) -> list[Span]:
        return self._by_kind[kind]
