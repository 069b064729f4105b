"""A home's policy, and the commented one that it can start from."""

from importlib.resources import files
from pathlib import Path

from decant.errors import DecantError
from decant.home import Home, write_atomically
from decant.policy import Policy, load_policy, read_policy_text


def policy_of(home: Home) -> Policy:
    return load_policy(home.policy_file) if home.policy_file.exists() else Policy()


def write_starter_policy(home: Home, path: Path | None = None) -> Path:
    """Into the home, where the next run finds it, unless a file is named. It never replaces a policy."""
    if path is None:
        home.create()
    path = path or home.policy_file
    if path.exists() and read_policy_text(path).strip():
        raise DecantError(f"{path}: already holds a policy; name a new file")
    if not path.parent.is_dir():
        raise DecantError(f"{path.parent}: no such folder")
    write_atomically(path, (files("decant.review") / "starter.toml").read_text("utf-8"))
    return path
