"""Standing context that needs no query: instructions, then runbooks, within a token budget."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from decant.errors import DecantError
from decant.ids import is_shared
from decant.models.runtime import load_tokenizer, token_ids
from decant.recall.results import RecalledItem, block, one_line
from decant.recall.view import View
from decant.store.tables import BELIEFS

_HEADINGS = ("Project instructions", "This user's instructions", "Runbooks")
# A leading heading, quote or fence, a link or an image, and the `@path` that agents expand to a file.
_MARKUP = re.compile(r"^(?:[#>]|```|~~~)|(?<=\])[(:]|(?<!\S)@")
_tokenizer = cache(load_tokenizer)
Entry = tuple[str, RecalledItem]  # under its heading


@dataclass(frozen=True)
class Brief:
    instructions: list[RecalledItem]
    runbooks: list[RecalledItem]
    left_out: int
    tokens: int
    as_of: datetime
    markdown: str  # empty if there is nothing to say


def count_tokens(embedder: str, text: str) -> int:
    """The embedder's count, but at least one for three bytes, since it reads an unknown word as one token."""
    return max(len(token_ids(_tokenizer(embedder), [text])[0]), math.ceil(len(text.encode()) / 3))


def _heading(row: dict[str, Any]) -> str:
    return _HEADINGS[2 if row["kind"] != "instruction" else 0 if is_shared(row["scope"]) else 1]


def _priority(row: dict[str, Any]) -> tuple[Any, ...]:
    """A runbook's voices are the conversations in which it worked."""
    section = _HEADINGS.index(_heading(row))
    return section, -len(row["voices"]), -row["authority"], -row["confirmed_at"].timestamp(), row["item_id"]


def _bullet(item: RecalledItem) -> str:
    return "- " + _MARKUP.sub(r"\\\g<0>", one_line(item.text))


def _markdown(entries: Sequence[Entry], left_out: int, as_of: datetime) -> str:
    lines = ["", f"Memory, current as of {as_of:%Y-%m-%d}."]
    for heading in _HEADINGS:
        if bullets := [_bullet(item) for under, item in entries if under == heading]:
            lines += ["", f"## {heading}", "", *bullets]
    if left_out:
        lines += ["", f"{left_out} more did not fit. Recall finds them."]
    return block([*lines, ""])


def compose(view: View, budget: int) -> Brief:
    """Takes whole items in order of priority, and passes over those that no longer fit."""
    rows = view.usable_versions(BELIEFS, "instruction", "recipe", "sequence")
    # With no project named, one repository's rules must not reach another.
    rows = sorted((row for row in rows if row["project"] in (None, view.asker.project)), key=_priority)
    entries = [(_heading(row), RecalledItem.from_row(row)) for row in rows]

    def size(chosen: Sequence[Entry]) -> int:
        markdown = _markdown(chosen, len(entries) - len(chosen), view.as_of)
        return count_tokens(view.library.manifest.embedder, markdown)

    if not entries:
        return Brief([], [], 0, 0, view.as_of, "")
    chosen = entries
    if size(entries) > budget:
        chosen = []
        if (used := size(chosen)) > budget:
            raise DecantError(f"a budget of {budget} tokens is too small: an empty brief takes {used}")
        for entry in entries:
            # The first test spares the tokenizer once the brief is full.
            if used + len(entry[1].text) // 6 <= budget and (grown := size([*chosen, entry])) <= budget:
                chosen, used = [*chosen, entry], grown
    left_out = len(entries) - len(chosen)
    return Brief(
        instructions=[item for _, item in chosen if item.is_instruction],
        runbooks=[item for _, item in chosen if not item.is_instruction],
        left_out=left_out,
        tokens=size(chosen),
        as_of=view.as_of,
        markdown=_markdown(chosen, left_out, view.as_of),
    )
