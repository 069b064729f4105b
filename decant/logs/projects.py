"""Names a project after its repository, whichever worktree or subfolder the work was done in."""

import re
from pathlib import Path

OWNER = "me"  # the one person whose coding transcripts these are
# Where agents and their hosts keep worktrees, for folders that are gone or were on another machine.
_WORKTREES = [
    re.compile(pattern)
    for pattern in (
        r"/\.codex/worktrees/[^/]+/([^/]+)",
        r"/(?:\.claude-worktrees|\.cursor/worktrees|conductor/workspaces)/([^/]+)/",
        r"/([^/]+)/(?:\.\w+/worktrees|\.?worktrees|\.conductor)/",
        r"/([^/]+)[.-]worktrees/",
    )
]


def _main_folder(checkout: Path) -> Path:
    """A linked worktree's .git is a file that leads to the repository."""
    if (checkout / ".git").is_dir():
        return checkout
    link = checkout / (checkout / ".git").read_text(encoding="utf-8").removeprefix("gitdir:").strip()
    if link.parent.name != "worktrees":  # a submodule is a repository of its own
        return checkout
    store = link.resolve().parent.parent
    return store.parent if store.name.startswith(".") else store


def repository_at(folder: Path) -> str | None:
    """The repository that a folder on this machine lies in."""
    try:
        checkout = next((path for path in (folder, *folder.parents) if (path / ".git").exists()), None)
        return _main_folder(checkout).name.removesuffix(".git") if checkout and folder.is_dir() else None
    except (OSError, ValueError):
        return None


def project_of(cwd: str | None, remote_url: str | None = None) -> str | None:
    if not cwd:
        return None
    if Path(cwd).is_absolute() and (name := repository_at(Path(cwd))):
        return name
    path = cwd.replace("\\", "/").rstrip("/")
    if found := next(filter(None, (pattern.search(path) for pattern in _WORKTREES)), None):
        return found[1]
    return re.split(r"[/:]", (remote_url or path).rstrip("/"))[-1].removesuffix(".git") or None
