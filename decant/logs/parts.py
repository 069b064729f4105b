"""What every dialect is read into: pieces of a conversation, each with one author."""

import ast
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from decant.logs.values import as_text, decoded, first

RESULT = "result"


@dataclass
class Part:
    """`role` is an evidence role, or `result` until the result is paired with its call."""

    role: str
    text: str = ""
    name: str | None = None
    arguments: str | None = None
    call_id: str | None = None
    status: str | None = None
    answered: bool = False
    # Set by the envelope.
    ts: Any = None
    id: str | None = None
    row: int = 0

    @property
    def gist(self) -> tuple[str | None, ...]:
        """What stays the same when history repeats it."""
        return (self.name, self.arguments) if self.role == "tool" else (self.role, self.text)

    def answer(self, result: "Part") -> None:
        self.text, self.status, self.answered = result.text, result.status, True

    def as_content(self) -> "Part":
        return replace(self, role="system")


def arguments_json(value: Any) -> str:
    value = decoded(value)
    if isinstance(value, str) and value.startswith("{'") and len(value) < 100_000:
        try:
            value = ast.literal_eval(value)  # LangChain logs a dict as Python prints it
        except (ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
            value = {"input": value}
    if not isinstance(value, dict):
        value = {} if value in (None, "") else {"input": value}
    filled = {str(name): field for name, field in sorted(value.items(), key=str) if field is not None}
    return json.dumps(filled, ensure_ascii=False, default=str).encode(errors="replace").decode()


def result_text(value: Any) -> str:
    """A tool's output, out of the blocks and wrappers that carry it."""
    inner = decoded(value)
    if isinstance(inner, list) and inner and all(map(_is_block, inner)):
        return "\n".join(filter(None, map(result_text, inner)))
    if isinstance(inner, dict) and _is_block(inner):
        return as_text(first(inner, "text", "value", "json", "content")) or ""
    if (
        isinstance(inner, dict)
        and isinstance(blocks := inner.get("content"), list)
        and any(map(_is_block, blocks))
    ):
        return result_text(blocks)
    return as_text(value if isinstance(value, str) and not isinstance(inner, str) else inner) or ""


def _is_block(value: Any) -> bool:
    kinds = ("text", "input_text", "output_text", "json", "error-text", "image", "input_image")
    if not isinstance(value, dict):
        return False
    if value.get("type") in kinds:
        return any(name in value for name in ("text", "value", "content", "source", "data", "image_url"))
    return set(value) in ({"text"}, {"json"})


def call(name: Any, arguments: Any, call_id: Any) -> Part:
    return Part(
        "tool", name=as_text(name), arguments=arguments_json(arguments), call_id=as_text(call_id) or None
    )


def result(output: Any, call_id: Any, name: Any = None, failed: Any = None) -> Part:
    """`failed` is None where the dialect has no flag for it."""
    if isinstance(wrapper := decoded(output), dict) and wrapper.get("isError") is True:
        failed = True
    status = None if failed is None else "error" if failed else "ok"
    return Part(RESULT, result_text(output), as_text(name), call_id=as_text(call_id) or None, status=status)


def _asker(waiting: list[list[Part]], answer: Part) -> Part | None:
    """Ids repeat or are missing in some logs, so the latest round of calls comes first, in its order."""
    if answer.call_id:
        for calls in reversed(waiting):
            if found := next((c for c in calls if c.call_id == answer.call_id and not c.answered), None):
                return found
    # Some instrumentations log a call under its item id, and the result under the call id.
    unsure = (
        asked
        for asked in (waiting[-1] if waiting else ())
        if not asked.answered and (not answer.call_id or (asked.call_id or "fc_").startswith("fc_"))
    )
    return next((asked for asked in unsure if answer.name in (None, asked.name)), None)


def paired(parts: Iterable[Part]) -> list[Part]:
    """Each call with its result. A result of no known call is content."""
    found: list[Part] = []
    waiting: list[list[Part]] = []
    new_round = True
    for part in parts:
        if part.role == RESULT and (asked := _asker(waiting, part)):
            asked.answer(part)
            waiting = [calls for calls in waiting if not all(other.answered for other in calls)]
        elif part.role == RESULT:
            found.append(part.as_content())
        else:
            found.append(part)
        if part.role == "tool" and not part.answered:
            waiting += [[]] if new_round or not waiting else []
            waiting[-1].append(part)
        new_round = part.role in (RESULT, "user") or (new_round and part.role != "tool")
    return found


def counted(parts: Iterable[Part]) -> Iterator[tuple[Part, int]]:
    """Each part with its occurrence, so that a second "yes" is not the first."""
    seen: Counter[tuple[str | None, ...]] = Counter()
    for part in parts:
        seen[part.gist] += 1
        yield part, seen[part.gist]
