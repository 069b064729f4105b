import json
from datetime import UTC, datetime
from itertools import count

import polars as pl
import pytest

from decant.home import Home
from decant.logs.files import resolve_location
from decant.logs.intake import archive, take_in
from decant.logs.settings import LogSettings
from decant.store import tables
from decant.store.draft import open_draft
from decant.store.snapshot import Snapshot

NOW = datetime(2025, 6, 1, tzinfo=UTC)


class Intake:
    """A home that only takes logs in, so that no model is loaded."""

    def __init__(self, folder):
        self.home = Home.at(folder)

    def run(self, *locations, now=NOW, log_format=None, **settings):
        named = dict.fromkeys((resolve_location(str(location)) for location in locations), log_format)
        with open_draft(self.home) as draft:
            archive(draft, take_in(draft, named, LogSettings(**settings), now))
            self.changed = bool(draft.changed)
            self.home.watch(named)
            draft.publish(now)
        return self

    def table(self, table):
        return Snapshot(self.home).read(table)

    @property
    def evidence(self):
        return self.table(tables.EVIDENCE).sort("ts", "sequence", "conversation", "event_id")

    @property
    def set_aside(self):
        return dict(self.table(tables.SET_ASIDE).select("row", "reason").iter_rows())

    @property
    def skipped(self):
        rows = self.table(tables.RAW_LOGS).select("path", "skipped").drop_nulls().iter_rows()
        return {path.rpartition("/")[2]: reason for path, reason in rows}

    def said(self, role="user"):
        return self.evidence.filter(pl.col("role") == role)["content"].to_list()

    def calls(self):
        calls = self.evidence.filter(pl.col("role") == "tool").select(
            "tool_name", "tool_args", "content", "status"
        )
        return [(name, json.loads(arguments), *rest) for name, arguments, *rest in calls.iter_rows()]

    def values(self, column):
        return set(self.evidence[column])


@pytest.fixture
def new_home(tmp_path_factory):
    return lambda: Intake(tmp_path_factory.mktemp("home"))


@pytest.fixture
def write(tmp_path):
    """Writes records as Parquet, one JSON document or JSON Lines, by the name's ending."""
    numbers = count()

    def write(records, name=None):
        path = tmp_path / (name or f"log-{next(numbers)}.jsonl")
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".parquet":
            pl.DataFrame(records, infer_schema_length=None).write_parquet(path)
        elif path.suffix == ".json":
            path.write_text(json.dumps(records, indent=2))
        else:
            path.write_text("".join(f"{json.dumps(record, default=str)}\n" for record in records))
        return path

    return write


@pytest.fixture
def read(new_home, write):
    return lambda records, name=None, **settings: new_home().run(write(records, name), **settings)


@pytest.fixture
def in_any_order(new_home):
    """Reads files together, then one by one both ways round, and checks that the evidence is the same."""

    def in_any_order(*paths):
        together = new_home().run(*paths)
        for order in (paths, paths[::-1]):
            home = new_home()
            for path in order:
                home.run(path)
            assert home.evidence.to_dicts() == together.evidence.to_dicts()
        return together

    return in_any_order
