"""Reads a tool's result: its structure, and whether it reports failure."""

import json
import re
from typing import Any

MAX_RESULT = 100_000
MAX_TABLE_ROWS = 6
_FAILURE = re.compile(
    r"^\W*(?:(?:\w+ ?)?(?:error|exception):|error\b|fatal|failed|failure|traceback|exception|denied"
    r"|declined|rejected|unable to|could not|couldn't|cannot|sorry"
    r"|[45]\d\d [a-z]|(?:http|exit code|exit status)[ :/\d.]*?\b(?:[45]\d\d|[1-9]\d?)\b(?!\.))",
    re.IGNORECASE | re.MULTILINE,
)
_WRITE_FAILURE = re.compile(
    r"\b(?:failed|declined|denied|rejected|bounced|unsuccessful"
    r"|insufficient|dry.run|timed out|unavailable|not found"
    r"|not (?:be |been )?(?:sent|created|booked|saved|delivered|processed|completed|allowed|available))\b",
    re.IGNORECASE,
)
_FAILED_STATES = re.compile(
    r"error|fail|declin|denied|reject|bounce|unavailable|timeout|invalid", re.IGNORECASE
)
_FAILED_CHECK = re.compile(r"\b[1-9]\d* (?:failed|failing|errors?)\b|^FAIL", re.MULTILINE)
_PASSED_CHECK = re.compile(
    r"\b(?:passed|passing|ok|success|succeeded|0 (?:errors|problems))\b", re.IGNORECASE
)
_COMPLETION = re.compile(
    r"\b(?:ok|done|complete|completed|finished"
    r"|success\w*|succeeded|passed"
    r"|built|wrote|written|generated|rendered)\b",
    re.IGNORECASE,
)
_MADE = re.compile(
    r"\b(?:created|filed|booked|submitted|entered|placed|sent|issued|registered)\b", re.IGNORECASE
)
_NOISE = re.compile(r"^(?:INFO|WARN|WARNING|DEBUG)\b|^[-+=| ]*$|^\(\d+ rows?\)$")
_LABELLED = re.compile(r"([A-Za-z][\w .-]{0,30}?)(?::\s+|\s?=\s?)(\S.*)")
_CELL_GAP = re.compile(r"\s*\|\s*|\s{2,}|\t")


def _labelled(lines: list[str]) -> dict[str, str] | None:
    """Lines such as `status: open`. Whatever follows a line of prose is a body, and is left out."""
    fields = {}
    for cell in (cell for line in lines for cell in re.split(r"\t| (?=\w+=\S)", line)):
        if not (match := _LABELLED.fullmatch(cell.strip())):
            break
        fields.setdefault(match[1], match[2])
    return fields if len(fields) > 1 else None


def _table(lines: list[str], ruled: bool) -> list[dict[str, str]] | None:
    """Cells are parted by bars or wide gaps. Under a header of capitalised words, single spaces will do."""
    is_headed = lines[0].istitle() or lines[0].isupper() or bool(re.match(r"(?:[A-Z][\w%]* +){3}", lines[0]))
    if len(lines) < 2 or not (ruled or is_headed or "|" in lines[0]):
        return None
    header, *rows = (_CELL_GAP.split(line.strip(" |")) for line in lines)
    if is_headed and not ruled and (len(header) == 1 or len(header) != len(rows[0])):
        rows = [line.split() for line in lines[1:]]
        header = lines[0].split(maxsplit=len(rows[0]) - 1)
    if (len(header) == 1 and not ruled) or any(len(row) != len(header) for row in rows):
        return None
    if (
        len(header) > 1
        and not (ruled or "|" in lines[0] or "  " in lines[0])
        and not re.search(r"\d", lines[1])
    ):
        return None  # a title and a line of prose
    return [dict(zip(map(str.lower, header), row, strict=True)) for row in rows]


def parse_result(content: str) -> Any:
    """A dict or list where the result has structure, else its text. None if it is too long to read."""
    if len(content) > MAX_RESULT:
        return None
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        value = None
    if isinstance(value, dict | list):
        return value
    lines = [line for line in map(str.strip, content.splitlines()) if not _NOISE.match(line)]
    if not lines:
        return ""
    return _labelled(lines) or _table(lines, ruled="---" in content) or "\n".join(lines)


def reports_failure(result: Any, content: str, is_write: bool) -> bool:
    """A record that reads `status: failed` was read successfully. A write that says so has failed."""
    if not isinstance(result, dict):
        opening = content[:400]
        return isinstance(result, str | None) and bool(
            _FAILURE.search(opening) or (is_write and _WRITE_FAILURE.search(opening))
        )
    fields = {str(name).lower(): value for name, value in result.items()}
    if any(str(fields.get(name)).lower() == "false" for name in ("ok", "success", "sent", "succeeded")):
        return True
    if any(
        str(fields.get(name) or "").lower() not in ("", "none", "null", "0", "false")
        for name in _ERROR_FIELDS
    ):
        return True
    states = [
        str(fields.get(name, "")) for name in ("status", "state", "result", "outcome", "status_code", "code")
    ]
    if is_write:
        worded = _WRITE_FAILURE.search(str(fields.get("message", "")))
        return bool(worded) or any(
            _FAILED_STATES.search(s[:30]) or re.fullmatch(r"[45]\d\d", s) for s in states
        )
    return states[0].lower() == "error" and "message" in fields


_ERROR_FIELDS = ("error", "errors", "iserror", "is_error", "exit_code", "error_code")


def reports_completion(short_result: str) -> bool:
    return bool(_COMPLETION.search(short_result))


def reports_a_new_record(content: str) -> bool:
    """Whether a brief result says that something was made outside, and gives it an id."""
    return len(content) < 200 and bool(_MADE.search(content) and re.search(r"\b[A-Z]+-?\d{3,}\b", content))


def check_failed(content: str) -> bool:
    return bool(_FAILED_CHECK.search(content[-2000:]))


def check_passed(content: str) -> bool:
    return bool(_PASSED_CHECK.search(content[-2000:]))
