import json
from datetime import UTC, datetime, timedelta

import dagster as dg
import polars as pl
import pytest
from decant.assets.night import Night
from decant.evals.metrics import METRICS
from decant.pipelines.cli import app
from decant.pipelines.definitions import build_definitions, day_range, nightly_evals
from support import calls, day, says, write_log
from typer.testing import CliRunner

from decant.consolidation import consolidate
from decant.errors import DecantError
from decant.home import Home

DAYS = [str(day(number).date()) for number in range(3)]


def decant(home, *arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--home", str(home.root)], catch_exceptions=False)


def latest_check(home, metric, measure):
    key = dg.AssetCheckKey(dg.AssetKey(metric), measure)
    with dg.DagsterInstance.from_config(str(home.root / "dagster")) as instance:
        return instance.get_latest_asset_check_evaluation_record(key).evaluation


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eval")
    reads = [
        calls("get_job", {"job_id": "J-1"}, {"stage": v}, on) for on, v in ((0, "marmalade"), (2, "done"))
    ]
    home = Home.at(folder / "home")
    consolidate(home, [write_log(folder / "a.parquet", [says("I live in Leeds."), *reads])])
    done = decant(home, "eval", "--json", "--strict")
    assert (done.exit_code, json.loads(done.stdout)["to"]) == (1, DAYS[-1])
    return home


def test_each_metric_is_an_asset_by_day_with_no_remembered_text(home):
    with dg.DagsterInstance.from_config(str(home.root / "dagster")) as instance:
        for name in (*METRICS, "eval_report"):
            assert instance.get_materialized_partitions(dg.AssetKey(name)) == set(DAYS)
    assert "marmalade" in (home.root / "evals" / "reports" / f"{DAYS[-1]}.html").read_text(encoding="utf-8")
    recorded = b"".join(path.read_bytes() for path in (home.root / "dagster").rglob("*") if path.is_file())
    assert b"Stale reuse is 100%" in recorded
    assert b"marmalade" not in recorded and b"Leeds" not in recorded


def test_thresholds_and_labels_become_checks(home, tmp_path):
    stale = latest_check(home, "stale_reuse", "stale_reuse")
    unlabelled = latest_check(home, "contamination", "should_not_exist")
    assert (stale.passed, stale.severity.name) == (False, "ERROR")
    assert unlabelled.severity.name == "WARN" and "not measured" in unlabelled.description
    decant(home, "sample", file := tmp_path / "sample.csv")
    for label, passed in (("correct", True), ("should-not-exist", False)):
        pl.read_csv(file).with_columns(label=pl.lit(label)).write_csv(file)
        assert decant(home, "label", file).exit_code == 0
        labelled = latest_check(home, "contamination", "should_not_exist")
        assert (labelled.passed, labelled.severity.name) == (passed, "ERROR")


def test_own_questions_lead_the_report(home, tmp_path):
    (file := tmp_path / "q.toml").write_text(
        '[[questions]]\nask = "Where do I live?"\nuser = "ana"\nanswer = "Leeds"'
    )
    report = json.loads(
        decant(home, "eval", "--from", DAYS[1], "--to", DAYS[1], "--questions", file, "--json").stdout
    )
    recall = next(row for row in report["measures"] if row["measure"] == "current_recall")
    assert (recall["setting"], recall["figures"]["decant"]["value"]) == ("your questions", 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--from", DAYS[2], "--to", DAYS[0]], "is after"),
        (["--to", "2999-01-01"], "in the future"),
        (["--to", "2001-01-01"], "the logs run from"),
        (["--from", "2025-09-01"], "the logs run from"),
        (["--questions", "absent.toml"], "absent.toml: cannot read"),
    ],
)
def test_bad_arguments_are_refused(home, options, cause):
    with pytest.raises(DecantError, match=cause):
        decant(home, "eval", *options)


def test_only_the_nightly_run_is_followed_by_evals_and_they_catch_up(home):
    dg.Definitions.validate_loadable(build_definitions(Night(home=str(home.root))))
    assert isinstance(nightly_evals(dg.DagsterRun("consolidate"), home), dg.SkipReason)
    yesterday = datetime.now(UTC).date() - timedelta(1)
    nightly = dg.DagsterRun("consolidate", tags={"dagster/schedule_name": "nightly"})
    assert nightly_evals(nightly, home).tags == day_range(yesterday - timedelta(6), yesterday)
