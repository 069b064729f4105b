"""The Dagster instance that `decant run` records in and `decant ui` opens."""

import os
import sys
from pathlib import Path

from decant.home import Home

_SETTINGS = """\
telemetry:
  enabled: false
nux:
  enabled: false
"""
_WORKSPACE = """\
load_from:
  - python_module:
      module_name: decant.pipelines.definitions
      location_name: decant
"""


def instance_folder(home: Home) -> Path:
    home.create()
    folder = home.root / "dagster"
    folder.mkdir(exist_ok=True)
    for name, text in (("dagster.yaml", _SETTINGS), ("workspace.yaml", _WORKSPACE)):
        if not (folder / name).exists():
            (folder / name).write_text(text, encoding="utf-8")
    return folder


def serve_ui(home: Home, port: int) -> None:
    """Becomes the web server and the daemon that runs the schedule."""
    folder = instance_folder(home)
    command = [sys.executable, "-m", "dagster", "dev", "--workspace", "workspace.yaml", "--port", str(port)]
    os.chdir(folder)
    os.execve(
        sys.executable, command, os.environ | {"DAGSTER_HOME": str(folder), "DECANT_HOME": str(home.root)}
    )
