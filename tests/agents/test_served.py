import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from support import says, write_log

from decant import DecantError, Memory
from decant.consolidation import consolidate
from decant.recall import shelf
from decant.recall.journal import journal_lock

ANA = {"user": "ana", "project": "shop", "session": "s1"}


def test_live_calls_record_ids_and_nothing_else(home, lines_in):
    memory, began = Memory(home), datetime.now(UTC)
    recalled = memory.recall("Which Node and Postgres versions do we use?", **ANA)
    done, brief = memory.history(**ANA), memory.brief(**ANA)
    memory.recall("Which Node version?", at=began, **ANA)
    memory.flush()
    records = lines_in(home / "served")
    assert recalled.items and recalled.verify
    assert [record.pop("item_ids") for record in records] == [
        [item.id for item in items]
        for items in (recalled.items + recalled.verify, done, brief.instructions + brief.runbooks)
    ]
    assert all(datetime.fromisoformat(record.pop("ts")) >= began for record in records)
    assert records == [{"tenant": "default"} | ANA] * 3


def test_recall_does_not_wait_for_the_record(home, lines_in):
    memory = Memory(home)
    with journal_lock(home / "served"):
        assert memory.history(**ANA) and memory.history(**ANA)
        assert lines_in(home / "served") == []
    memory.flush()
    assert len(lines_in(home / "served")) == 2


def test_a_deleted_record_starts_again(home, lines_in):
    memory = Memory(home)
    for _ in range(2):
        memory.history(**ANA)
        memory.flush()
        assert len(lines_in(home / "served")) == 1
        shutil.rmtree(home / "served")


def test_a_short_process_writes_its_record_before_it_ends(home, lines_in):
    code = "import sys, decant; decant.Memory(sys.argv[1]).history(user='ben')"
    subprocess.run([sys.executable, "-c", code, home], check=True)
    assert [record["user"] for record in lines_in(home / "served")] == ["ben"]


@pytest.mark.parametrize("obstruct", [lambda home: home.chmod(0o500), lambda home: (home / "served").touch()])
def test_a_home_that_cannot_be_written_still_serves(home, obstruct, capfd):
    obstruct(home)
    memory, before = Memory(home), sorted(home.rglob("*"))
    assert memory.recall("Which Node version?", **ANA).items
    memory.flush()
    assert sorted(home.rglob("*")) == before and capfd.readouterr().err == ""
    home.chmod(0o700)


def test_a_read_starts_again_when_a_run_clears_its_files(home, tmp_path, monkeypatch):
    memory, open_index = Memory(home), shelf.open_index
    ticket = {"role": "tool", "tool_name": "create_ticket", "tool_args": "{}", "session_id": "late"}
    log = write_log(tmp_path / "late.parquet", [says('{"id": "OPS-99"}', 9) | ticket])

    def overtaken(path):
        monkeypatch.setattr(shelf, "open_index", open_index)
        consolidate(memory.home, [log])
        path.with_suffix(".faiss").unlink(missing_ok=True)
        return open_index(path)

    monkeypatch.setattr(shelf, "open_index", overtaken)
    assert "OPS-99" in memory.history(**ANA)[0].text


@pytest.mark.parametrize("lost", ["memory_index/*.faiss", "memory_index/*.parquet", "commitments/*"])
def test_a_published_file_that_is_gone_is_named(home, lost):
    for path in (home / "tables").glob(lost):
        path.unlink()
    with pytest.raises(DecantError, match=lost.partition("/")[0]):
        Memory(home).history(**ANA)
