"""Memory as a LangGraph store. It reads what is published, and what it is given goes to the inbox."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, fields
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_jsonable_python

from decant.agents.extras import needs_extra
from decant.agents.logger import Logger
from decant.errors import DecantError
from decant.logs.values import as_text
from decant.recall.asker import Asker
from decant.recall.memory import Memory
from decant.recall.results import RecalledItem, block, one_line
from decant.recall.served import record_served

with needs_extra("langgraph"):
    from langgraph.config import get_config
    from langgraph.store.base import BaseStore, GetOp, Item, Op, PutOp, Result, SearchItem, SearchOp

_PLACES = {f"{{{name}}}": name for name in ("tenant", "user", "project")}
_FILTERS = (*(field.name for field in fields(RecalledItem)), "verify")
_PROSE_KEYS = ("text", "content", "memory", "data", "fact")
Namespace = tuple[str, ...]


def _thread_id() -> Any:
    try:
        return get_config().get("configurable", {}).get("thread_id")
    except RuntimeError:  # outside a graph
        return None


def _note(value: Mapping[str, Any]) -> str:
    return "; ".join(
        f"{as_text(field)}" if name in _PROSE_KEYS else f"{name}: {as_text(field)}"
        for name, field in value.items()
        if field not in (None, "")
    )


def as_prompt(found: Iterable[Item]) -> str:
    """Search results as a block for a prompt."""
    lines = [
        f"- [{'check before use' if item.value['verify'] else item.value['kind']}, "
        f"from {item.value['source']}, {item.updated_at:%Y-%m-%d}] {one_line(item.value['text'])}"
        for item in found
    ]
    return block(lines or ["Nothing usable is remembered about this."])


class DecantStore(BaseStore):
    """`namespace` says what each label means. Labels after the user's and the tenant's may be left out.

    LangGraph allows no full stop in a label. For ids that have one, encode them and pass `decode`.
    """

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        namespace: Namespace = ("memories", "{user}", "{project}"),
        tenant: str = "default",
        project: str | None = None,
        decode: Callable[[str], str] = str,
    ) -> None:
        if "{user}" not in namespace or any("{" in label and label not in _PLACES for label in namespace):
            raise DecantError(
                f"the namespace {namespace} needs {{user}}, and may have {{tenant}} and {{project}}"
            )
        self.memory, self._layout, self._decode = Memory(home), tuple(namespace), decode
        self._fixed = {"tenant": tenant, "project": project}

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return [self._apply(op) for op in ops]

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, list(ops))

    def _apply(self, op: Op) -> Result:
        if isinstance(op, SearchOp):
            return self._search(op)
        if isinstance(op, GetOp):
            return next(iter(self._search(SearchOp(op.namespace, {"id": op.key}))), None)
        if not isinstance(op, PutOp):
            raise DecantError("this store does not list its users; search one user's namespace")
        if op.value is None:
            raise DecantError("an agent cannot delete memory; use `decant revoke` or `decant forget`")
        # In a conversation of its own, the note cannot complete a user's "yes".
        who: dict[str, Any] = vars(self._asker(op.namespace)) | {"session": None}
        return Logger(self.memory.home.root, **who).remember(_note(op.value))

    def _asker(self, namespace: Namespace) -> Asker:
        pairs = list(zip(self._layout, namespace, strict=False))
        if (
            len(namespace) > len(self._layout)
            or {"{user}", "{tenant}"} & set(self._layout[len(namespace) :])
            or any(place not in _PLACES and place != label for place, label in pairs)
        ):
            raise DecantError(f"the namespace {namespace} does not fit this store's {self._layout}")
        named = {_PLACES[place]: self._decode(label) for place, label in pairs if place in _PLACES}
        return Asker.named(**(self._fixed | named), session=_thread_id())

    def _search(self, op: SearchOp) -> list[SearchItem]:
        asker, wanted = self._asker(op.namespace_prefix), {"verify": False} | (op.filter or {})
        for name, value in wanted.items():
            if name not in _FILTERS or isinstance(value, dict):
                raise DecantError(f"cannot filter by {name}={value!r}: give a value of {', '.join(_FILTERS)}")
        if not self.memory.is_published:  # a graph must run before its first night
            logging.getLogger(__name__).warning("%s: no memory has been published", self.memory.home.root)
            return []
        # Naming the time keeps recall from recording items that the filter or the page then drops.
        how: dict[str, Any] = vars(asker) | {"at": datetime.now(UTC)}
        k = sys.maxsize if op.filter else max(1, op.offset + op.limit)
        recalled = self.memory.recall(op.query, k=k, **how) if op.query else self.memory.everything(**how)
        verify, found = bool(wanted["verify"]), []
        for item in recalled.verify if verify else recalled.items:
            value = to_jsonable_python(asdict(item)) | {"verify": verify}
            if all(value[name] == expected for name, expected in wanted.items()):
                found.append(
                    SearchItem(op.namespace_prefix, item.id, value, item.confirmed_at, item.confirmed_at)
                )
        page = found[op.offset : op.offset + op.limit]
        record_served(self.memory.home, asker, (item.key for item in page))
        return page
