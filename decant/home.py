"""Where a memory lives, and what it keeps besides its tables."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from decant.errors import DecantError


def write_atomically(path: Path, text: str) -> None:
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, suffix=".tmp", delete=False) as file:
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

    @property
    def manifest_file(self) -> Path:
        return self.root / "manifest.json"

    @property
    def policy_file(self) -> Path:
        return self.root / "policy.toml"

    @property
    def watch_file(self) -> Path:
        return self.root / "watch.json"

    def create(self) -> None:
        try:
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise DecantError(f"{self.root}: cannot create the home: {error.strerror}") from error

    def watched(self) -> list[str]:
        """The log locations that the nightly run reads."""
        if not self.watch_file.exists():
            return []
        try:
            return json.loads(self.watch_file.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            raise DecantError(f"{self.watch_file}: not a JSON list of log locations: {error}") from error

    def watch(self, locations: list[str]) -> None:
        write_atomically(self.watch_file, json.dumps(sorted({*self.watched(), *locations}), indent=1))
