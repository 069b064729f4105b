"""Keeps a brief current inside a file that people also edit, such as AGENTS.md."""

import re
import shutil
from pathlib import Path

from decant.errors import DecantError
from decant.recall.results import CLOSING, OPENING

_MARKERS = re.compile(rf"(?m)^({OPENING}|{CLOSING})[ \t]*(?=\r?$)")


def update_file(path: Path, markdown: str) -> bool:
    """Replaces the file's block, or appends one. Says whether the file changed."""
    try:
        before = path.read_bytes().decode() if path.exists() else ""
    except UnicodeDecodeError as error:
        raise DecantError(f"{path}: not UTF-8 text") from error
    newline = "\r\n" if "\r\n" in before else "\n"
    markdown, markers = markdown.replace("\n", newline), list(_MARKERS.finditer(before))
    if [marker[1] for marker in markers] == [OPENING, CLOSING]:
        after = before[: markers[0].start()] + markdown + before[markers[1].end() :]
    elif markers:
        raise DecantError(f"{path}: expected one {OPENING} line and then one {CLOSING} line; left as it is")
    elif markdown:
        after = (before.rstrip("\r\n") + newline * 2 if before else "") + markdown + newline
    else:
        after = before
    if after == before:
        return False
    # CLAUDE.md is often a link to AGENTS.md, and must stay one.
    target = path.resolve()
    draft = target.with_name(f".{target.name}.decant")
    draft.write_bytes(after.encode())
    if target.exists():
        shutil.copymode(target, draft)
    draft.replace(target)
    return True
