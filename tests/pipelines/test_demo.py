import json

from decant.pipelines.cli import app
from typer.testing import CliRunner


def test_the_demo_runs_in_its_own_home_and_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECANT_HOME", str(tmp_path / "real"))
    shown = CliRunner().invoke(app, ["demo", "--days", "1"], catch_exceptions=False).stdout
    assert all(words in shown for words in ("simulated world", "Stale reuse", "Task success", "Try next"))
    assert [path.name for path in tmp_path.iterdir()] == [".decant-demo"]

    again = json.loads(
        CliRunner().invoke(app, ["demo", "--days", "1", "--json"], catch_exceptions=False).stdout
    )
    assert not again["run"]["changed"]
    overall = {row["measure"]: row["figures"] for row in again["eval"]["measures"] if not row["group"]}
    # Better than storing everything, in a world too hard for a perfect score.
    assert 0 < overall["stale_reuse"]["decant"]["value"] < overall["stale_reuse"]["store_all_top_k"]["value"]
    assert 0.5 < overall["current_recall"]["decant"]["value"] < 1
