"""A list of messages a row, in any dialect: logged requests, or whole conversations."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise
from typing import Any

from decant.ids import digest
from decant.logs.containers import Log, Row
from decant.logs.dialects.reader import conversation_parts, spoken
from decant.logs.events import Event, event
from decant.logs.formats.mapping import require_columns, role_names, source_column
from decant.logs.history import exchange, history_id, opening_length, signature
from decant.logs.parts import Part, counted, paired, result_text
from decant.logs.values import as_text, decoded, dig, first

_USUAL = {
    "messages": ("input", "conversation", "conversations", "contents", "request", "body"),
    "response": ("output", "completion", "choices"),
    "session_id": ("conversation_id", "thread_id"),
    "ts": ("timestamp", "created_at", "created"),
    "user_id": (),
    "tenant": (),
    "project": (),
}


@dataclass
class _Thread:
    parts: list[Part]
    fields: dict[str, Any]


def _is_one_conversation(log: Log) -> bool:
    """A file that is itself the list of messages."""
    is_table = any(source_column(log, field) for field in ("session_id", "user_id", "tenant"))
    return log.is_array and "role" in log.columns and not is_table


def recognises(log: Log) -> bool:
    if _is_one_conversation(log) or source_column(log, "messages"):
        return True
    if {"model", "input"} <= log.columns and not {"id", "trace_id"} <= log.columns:
        return True
    source = source_column(log, "messages", *_USUAL["messages"])
    return bool(source) and any(_holds_messages(dig(row, source or "")) for _, row in islice(log.rows, 50))


def _holds_messages(value: Any) -> bool:
    return '"role"' in (text := (as_text(decoded(value)) or "").lower()) or '"from"' in text


def _parts(log: Log, row: Row, fields: dict[str, Any], source: str) -> list[Part]:
    roles, given, response = role_names(log), decoded(fields["messages"]), decoded(fields["response"])
    is_bare_text = source == "input" and isinstance(given, str)  # as the Responses API allows
    asked = spoken("user", [given]) if is_bare_text else conversation_parts(given, roles)
    if not asked and given != []:
        raise ValueError(f"{source} holds no messages")
    answer = (
        spoken("assistant", [response]) if isinstance(response, str) else conversation_parts(response, roles)
    )
    prompt = spoken("system", [result_text(first(row, "system", "instructions"))])
    return paired([*prompt, *asked, *(part if part.role != "user" else part.as_content() for part in answer)])


def _name_sessions(threads: list[_Thread], source: str) -> None:
    """Rows that continue one another are one conversation. Rows that open alike and then part are not."""
    chains, branches = [], defaultdict(set[str])
    for thread in threads:
        owner = digest(source, *(as_text(thread.fields[name]) for name in ("tenant", "user_id", "project")))
        chain = list(accumulate(map(signature, exchange(thread.parts)), digest, initial=owner))
        chains.append(chain)
    longest: dict[str, tuple[list[str], _Thread]] = {}
    for chain, thread in sorted(
        zip(chains, threads, strict=True), key=lambda pair: (len(pair[0]), pair[0][-1])
    ):
        longest |= dict.fromkeys(chain, (chain, thread))
        for link, following in pairwise(chain):
            branches[link].add(following)
    for own, thread in zip(chains, threads, strict=True):
        chain, fullest = longest[own[-1]]
        forks = [
            place for place, link in enumerate(chain, 1) if len(branches[link]) > 1 and place < len(chain)
        ]
        thread.fields["session_id"] = chain[max([opening_length(exchange(fullest.parts)), *forks])]


def _events(thread: _Thread) -> Iterator[Event]:
    said = exchange(thread.parts)
    is_one_turn = len(said) > 1 and sum(part.role == "user" for part in said) == 1
    for part, occurrence in counted(thread.parts):
        part.ts = part.ts or thread.fields["ts"]
        part.id = history_id(digest(part.gist), occurrence)
        if is_one_turn and part is said[0]:
            # A row may hold just its own turn. The answer then tells one "yes" from another.
            part.id = digest(signature(part), signature(said[1]))
        owner = {name: thread.fields[name] for name in ("tenant", "user_id", "project")}
        yield event(part, thread.fields["session_id"], undated=True, **owner)


def read(log: Log) -> Iterator[Event]:
    if _is_one_conversation(log):
        log = Log(
            log.path,
            log.settings,
            None,
            [(1, {"messages": [row for _, row in log.rows]})],
            False,
            log.set_aside,
        )
    sources = {field: source_column(log, field, *usual) for field, usual in _USUAL.items()}
    mapped = tuple(field for field in ("session_id", "ts") if log.settings.columns.get(field))
    require_columns(log, sources, ("messages", *(mapped if log.settings.columns.get("messages") else ())))
    threads = []
    for number, row in log.rows:
        with log.reading(number):
            fields = {field: source and dig(row, source) for field, source in sources.items()}
            threads.append(_Thread(_parts(log, row, fields, sources["messages"] or ""), fields))
            for part in threads[-1].parts:
                part.row = number
    _name_sessions([t for t in threads if t.fields["session_id"] in (None, "")], sources["messages"] or "")
    for thread in threads:
        yield from _events(thread)
