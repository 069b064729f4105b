"""Where a memory lives, and what it keeps besides its tables."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from decant.errors import DecantError

FINISHED, UNFINISHED = "finished", "unfinished"


def write_atomically(path: Path, text: str) -> None:
    with NamedTemporaryFile(
        "w", encoding="utf-8", newline="", dir=path.parent, suffix=".tmp", delete=False
    ) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def at(cls, folder: str | os.PathLike[str] | None = None) -> "Home":
        return cls(Path(folder or os.environ.get("DECANT_HOME") or ".decant").expanduser().resolve())

    @classmethod
    def nearest(cls, folder: str | os.PathLike[str] | None = None) -> "Home":
        """For reading. Where no home is named and there is none here, the user's own in a folder above."""
        home = cls.at(folder)
        if folder or os.environ.get("DECANT_HOME") or home.root.exists():
            return home
        above = (cls(parent / ".decant") for parent in Path.cwd().parents)
        return next((found for found in above if found._is_own()), home)

    def _is_own(self) -> bool:
        try:
            return self.manifest_file.stat().st_uid == getattr(os, "getuid", int)()  # 0 on Windows
        except OSError:
            return False

    @property
    def manifest_file(self) -> Path:
        return self.root / "manifest.json"

    @property
    def policy_file(self) -> Path:
        return self.root / "policy.toml"

    @property
    def watch_file(self) -> Path:
        return self.root / "watch.json"

    @property
    def run_file(self) -> Path:
        """Says how the last run ended. Its modification time says when."""
        return self.root / "last_run"

    @property
    def tables(self) -> Path:
        return self.root / "tables"

    @property
    def manifests(self) -> Path:
        return self.root / "manifests"

    @property
    def inbox(self) -> Path:
        return self.root / "inbox"

    @property
    def served(self) -> Path:
        return self.root / "served"

    @property
    def evals(self) -> Path:
        return self.root / "evals"

    def create(self) -> None:
        try:
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise DecantError(f"{self.root}: cannot create the home: {error.strerror}") from error

    def watched(self) -> dict[str, str | None]:
        """The log locations that the nightly run reads, each with the format given for it, if any."""
        if not self.watch_file.exists():
            return {}
        try:
            listed = json.loads(self.watch_file.read_text(encoding="utf-8-sig"))
            return dict(listed) if isinstance(listed, dict) else dict.fromkeys(listed)
        except (ValueError, TypeError) as error:
            raise DecantError(f"{self.watch_file}: not a JSON list of log locations: {error}") from error

    def watch(self, locations: dict[str, str | None]) -> None:
        watched = self.watched()
        watched |= {location: given or watched.get(location) for location, given in locations.items()}
        write_atomically(self.watch_file, json.dumps(watched, indent=1, sort_keys=True))
