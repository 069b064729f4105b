"""Writes the demo world into a home of its own."""

import json
import shutil
from datetime import date
from pathlib import Path

import polars as pl

from decant.errors import DecantError
from decant.home import Home
from decant.ids import digest
from decant.store.draft import open_draft

from .month import Month
from .story import load_story
from .truth import truth

POLICY = """\
owner = "marit"
trusted_principals = ["marit"]
members = ["*"]

[tools]
shared = ["get_*"]  # the whole team may see what these read

[evals]
questions = "demo/truth.json"  # only the evals read it
"""
_KEPT = ("demo", "dagster", "writer.lock")  # `decant ui` may have the instance open


def _remove(path: Path) -> None:
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def install_demo(home: Home, last_day: date, seed: int) -> tuple[Path, Path]:
    """The folder of logs and the policy file. An earlier demo of other days or another seed is replaced."""
    folder = home.root / "demo"
    logs, policy, stamp = folder / "logs", folder / "policy.toml", folder / "decant-demo.stamp"
    in_use = home.root.is_dir() and any(path.name not in _KEPT[1:] for path in home.root.iterdir())
    if (in_use and not stamp.exists()) or set(home.watched()) - {str(logs)}:
        raise DecantError(
            f"{home.root}: this holds more than a demo; give the demo an empty folder as --home"
        )
    month = Month(load_story(), last_day, seed)
    known = truth(month)
    world = digest(month.events, known, POLICY)
    with open_draft(home):  # for the writer's lock
        if stamp.exists() and stamp.read_text(encoding="utf-8") == world:
            return logs, policy
        folder.mkdir(exist_ok=True)
        stamp.write_text("unfinished", encoding="utf-8")
        for path in [logs, *(path for path in home.root.iterdir() if path.name not in _KEPT)]:
            _remove(path)
        logs.mkdir()
        events = pl.DataFrame(month.events, infer_schema_length=None)
        for (day,), rows in events.group_by(pl.col("ts").dt.date()):
            rows.write_parquet(logs / f"{day}.parquet")
        (folder / "truth.json").write_text(json.dumps(known), encoding="utf-8")
        policy.write_text(POLICY, encoding="utf-8")
        stamp.write_text(world, encoding="utf-8")
    return logs, policy
