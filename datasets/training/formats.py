"""Parse the training files that LABELS.md describes. Run it on files to check them."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TAG = re.compile(
    r"\[(?:(fact|rule|recipe) (me|team)( risk)?( \^)?|(temp|ask|guess|chat|quote|undo|play|real))\] ?"
)
BROKEN_TAG = re.compile(r"\[(fact|rule|recipe|temp|ask|guess|chat|quote|undo|play|real)\b[a-z ^]*\]")
TOPIC = re.compile(r"\{\{(.+?)\}\}", re.DOTALL)


@dataclass(frozen=True)
class Segment:
    marked: str  # still holds its topic marks
    tag: str
    personal: bool = False
    risky: bool = False
    dependent: bool = False


@dataclass(frozen=True)
class Message:
    context: str
    segments: tuple[Segment, ...]


@dataclass(frozen=True)
class Block:
    held: str
    later: tuple[tuple[str, str], ...]  # (mark, text)


@dataclass(frozen=True)
class Attribute:
    single: bool
    tag: str
    personal: bool
    risky: bool
    subjects: list[str]
    values: list[str]
    wordings: dict[str, list[str]]  # by mark


def unmark(marked: str) -> tuple[str, list[tuple[int, int]]]:
    """The plain text, and where its topics stand in it."""
    spans = [(m.start() - 4 * n, m.end() - 4 * (n + 1)) for n, m in enumerate(TOPIC.finditer(marked))]
    return TOPIC.sub(r"\1", marked), spans


def parse_message(line: str) -> Message:
    context, _, body = line.replace("\\n", "\n").rpartition(" >>> ")
    tags = list(TAG.finditer(body))
    if not tags or tags[0].start() or BROKEN_TAG.search(context + TAG.sub("", body)):
        raise ValueError("a missing or malformed tag")
    segments = []
    for tag, end in zip(tags, [*(t.start() for t in tags[1:]), len(body)], strict=True):
        text = body[tag.end() : end]
        if not text.strip():
            raise ValueError("an empty segment")
        if tag[4] and not TOPIC.search(context + body[: tag.start()]):
            raise ValueError("a ^ segment with no topic before it")
        segments.append(Segment(text, tag[1] or tag[5], tag[2] == "me", bool(tag[3]), bool(tag[4])))
    return Message(context, tuple(segments))


def lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield number, line.strip()


def read_messages(path: Path) -> list[Message]:
    messages, faults = [], []
    for number, line in lines(path):
        try:
            messages.append(parse_message(line))
        except ValueError as fault:
            faults.append(f"{path}:{number}: {fault}")
    if faults:
        raise ValueError("\n".join(faults))
    return messages


def read_blocks(path: Path, marks: str = "=>-+?") -> list[Block]:
    blocks: list[tuple[str, list[tuple[str, str]]]] = []
    for number, line in lines(path):
        mark, _, text = line.partition(" ")
        if mark == "@":
            blocks.append((text, []))
        elif mark in set(marks) and text and blocks:
            blocks[-1][1].append((mark, text))
        else:
            raise ValueError(f"{path}:{number}: no mark")
    return [Block(held, tuple(later)) for held, later in blocks]


def read_attributes(path: Path) -> list[Attribute]:
    attributes = []
    for block in read_blocks(path, "SV=>-+t"):
        by_mark = {mark: [text for m, text in block.later if m == mark] for mark in "SV=>-+t"}
        subjects, values = ("".join(by_mark.pop(mark)).split(" | ") for mark in "SV")
        head = re.fullmatch(r"(one|many) (fact|rule) (me|team)( risk)?", block.held)
        unvalued = [text for mark in "=>-t" for text in by_mark[mark] if "{V}" not in text]
        if not head or len(values) < 3 or not by_mark["="] or unvalued:
            raise ValueError(f"{path}: a bad header, too few values or no {{V}} in: {block}")
        kind = (head[1] == "one", head[2], head[3] == "me", bool(head[4]))
        attributes.append(Attribute(*kind, subjects, values, by_mark))
    return attributes


def read_routes(path: Path) -> list[tuple[str, str]]:
    return [(route, question) for _, line in lines(path) for route, question in [line.split(" ", 1)]]


def count_labels(path: Path) -> Counter[str]:
    if path.parent.name == "messages":
        messages = read_messages(path)
        return Counter(["lines"] * len(messages) + [s.tag for m in messages for s in m.segments])
    if path.parent.name == "attributes":
        return Counter("one" if attribute.single else "many" for attribute in read_attributes(path))
    if path.parent.name == "pairs":
        return Counter(mark for block in read_blocks(path) for mark, _ in [("@", ""), *block.later])
    return Counter(route for route, _ in read_routes(path))


if __name__ == "__main__":
    print(dict(sum((count_labels(Path(name).resolve()) for name in sys.argv[1:]), Counter())))
