import json
import subprocess
import sys
from pathlib import Path

import dagster as dg
import pytest
from decant.assets.night import Night
from decant.pipelines.definitions import CONSOLIDATE, build_definitions
from support import calls, log_frame, says, write_log

from decant.home import Home
from decant.store import tables
from decant.store.audit import Finding
from decant.store.snapshot import Snapshot


def decant(*arguments):
    command = [Path(sys.executable).with_name("decant"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    events = [says("I live in Leeds."), calls("book_table", {"guests": 2}, {"booking_id": "T-1"})]
    done = decant("run", write_log(folder / "a.parquet", events), "--home", folder / "home")
    assert done.returncode == 0, done.stderr
    return Home.at(folder / "home")


def test_recall_and_tools(home):
    asked = decant(
        "recall", "Where do I live?", "--user", "ana", "--at", "2025-03-05", "--home", home.root, "--json"
    )
    assert json.loads(asked.stdout)["items"][0]["text"] == "I live in Leeds."
    (typed,) = json.loads(decant("tools", "--home", home.root, "--json").stdout)
    assert (typed["tool"], typed["kind"]) == ("book_table", "write")


def test_the_run_is_recorded_for_the_analyst(home):
    with dg.DagsterInstance.from_config(str(home.root / "dagster")) as instance:
        metadata = instance.get_latest_materialization_event(
            dg.AssetKey("candidates")
        ).asset_materialization.metadata
    assert metadata["dagster/row_count"].value == 2
    assert {record.data["rule"] for record in metadata["rows by rule"].records} == {
        "private_fact",
        "completed_write",
    }


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("column", "role"), ("bytes", "b.parquet"), ("absent", "no such file"), ("policy", "unknown key")],
)
def test_bad_input_names_its_cause_and_changes_nothing(home, tmp_path, fault, cause):
    before, log, options = home.manifest_file.read_text(), tmp_path / "b.parquet", []
    if fault == "column":
        log_frame([says("hi")]).drop("role").write_parquet(log)
    elif fault == "bytes":
        log.write_bytes(b"PAR1 torn")
    elif fault == "policy":
        write_log(log, [says("hi")])
        (tmp_path / "b.toml").write_text("colour = 1")
        options = ["--policy", tmp_path / "b.toml"]
    done = decant("run", log, "--home", home.root, *options)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert cause in done.stderr and str(tmp_path / "b.") in done.stderr
    assert home.manifest_file.read_text() == before and len(home.watched()) == 1


def test_a_failed_audit_fails_its_check_and_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "decant.consolidation.audit", lambda _: [Finding(tables.BELIEFS, "cites_evidence", 1, ("no",))]
    )
    night = Night(home=str(tmp_path / "home"), logs=[write_log(tmp_path / "a.parquet", [says("hi")])])
    result = build_definitions(night).resolve_job_def(CONSOLIDATE).execute_in_process(raise_on_error=False)
    assert not result.success and Snapshot(Home.at(night.home)).manifest.version == 0
    assert [check.check_name for check in result.get_asset_check_evaluations() if not check.passed] == [
        "cites_evidence"
    ]
