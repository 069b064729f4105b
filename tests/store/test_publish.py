import shutil

import polars as pl
import pytest
from support import TEAM_POLICY, calls, says, write_log

from decant import DecantError
from decant.consolidation import consolidate, open_consolidation
from decant.errors import AuditError, BusyError
from decant.home import Home
from decant.store import tables
from decant.store.draft import open_draft
from decant.store.snapshot import Snapshot


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    (folder / "policy.toml").write_text(TEAM_POLICY)
    log = write_log(folder / "a.parquet", [says("I live in Leeds.", user="old", project="blog")])
    consolidate(Home.at(folder / "home"), [log], folder / "policy.toml")
    return folder / "home"


@pytest.fixture
def home(published, tmp_path):
    return Home.at(shutil.copytree(published, tmp_path / "home"))


def stored(home):
    return sorted((home.root / "tables").rglob("*.*")), home.manifest_file.read_text()


DAMAGE = [
    (
        "cites events in the archive",
        tables.BELIEFS,
        lambda rows: rows.with_columns(evidence=pl.lit(["nowhere"])),
    ),
    ("rests on content", tables.CANDIDATES, lambda rows: rows.with_columns(source=pl.lit("content"))),
    ("is personal", tables.CANDIDATES, lambda rows: rows.with_columns(personal=True)),
    ("exactly the items", tables.MEMORY_INDEX, lambda rows: rows.clear()),
    ("is unique", tables.EVIDENCE, lambda rows: pl.concat([rows, rows])),
    ("known value", tables.EVIDENCE, lambda rows: rows.with_columns(role=pl.lit("robot"))),
    ("are filled", tables.LEDGER, lambda rows: rows.with_columns(rule=pl.lit(None, pl.String))),
]


@pytest.mark.parametrize(("promise", "table", "damage"), DAMAGE)
def test_a_failed_audit_publishes_nothing(home, tmp_path, promise, table, damage):
    before = stored(home)
    log = write_log(tmp_path / "b.parquet", [says("This repo uses Node 20."), calls("think", {}, "hm")])
    with pytest.raises(AuditError, match=promise), open_consolidation(home, [log]) as run:
        assert run.indexed.height == 1
        keys = run.draft.changed[table]
        run.draft.replace(
            table, keys, damage(run.indexed if table.vectors_in_faiss else run.draft.read(table, keys))
        )
        run.publish()
    assert stored(home) == before


def test_a_run_leaves_the_files_of_untouched_scopes_alone(home, tmp_path):
    before = Snapshot(home)
    consolidate(home, [write_log(tmp_path / "b.parquet", [says("I live in Porto.")])])
    after = Snapshot(home)
    assert after.manifest.version == before.manifest.version + 1
    assert set(before.paths(tables.BELIEFS)) < set(after.paths(tables.BELIEFS))
    assert (before.read(tables.BELIEFS).height, after.read(tables.BELIEFS).height) == (1, 2)


def test_there_is_one_writer(home):
    with open_draft(home), pytest.raises(BusyError):
        consolidate(home)


@pytest.mark.parametrize(("text", "cause"), [('{"format": 99}', "newer"), ("{", "damaged")])
def test_an_unreadable_manifest_is_left_alone(home, text, cause):
    home.manifest_file.write_text(text)
    with pytest.raises(DecantError, match=cause):
        consolidate(home)
    assert home.manifest_file.read_text() == text
