"""From a folder of transcripts to recall in a repository, through the command line."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import polars as pl
import pytest

FACT = "I am allergic to peanuts."
PASSWORD = "Tr0ub4dor&3"


def decant(*arguments, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "DECANT_HOME"}
    command = [Path(sys.executable).with_name("decant"), *arguments]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    """A person's folder with two repositories, after one run in it."""
    folder = tmp_path_factory.mktemp("person")
    logs = folder / ".claude" / "projects" / "shop"
    for path in (logs, folder / "shop" / ".git", folder / "shop" / "src", folder / "blog" / ".git"):
        path.mkdir(parents=True)
    asked = {"type": "tool_use", "id": "t", "name": "Bash", "input": {"command": "node --version"}}
    records = [
        ("user", f"<system-reminder>I live in Leeds.</system-reminder>{FACT}"),
        ("assistant", [{"type": "text", "text": f"The password is {PASSWORD}"}, asked]),
        ("user", [{"type": "tool_result", "tool_use_id": "t", "content": "v22.1.0"}]),
    ]
    place = {"sessionId": "s", "cwd": str(folder / "shop"), "timestamp": datetime.now(UTC).isoformat()}
    lines = [
        json.dumps(place | {"uuid": f"u{n}", "type": role, "message": {"role": role, "content": content}})
        for n, (role, content) in enumerate(records)
    ]
    (logs / "s.jsonl").write_text("\n".join([*lines, '{"type": "us']))
    (logs / "MEMORY.md").write_text("# Notes")
    return folder, decant("run", ".claude/projects", cwd=folder)


def test_a_run_reports_what_it_read_skipped_and_set_aside(machine):
    _, run = machine
    assert run.returncode == 0, run.stderr
    assert ["claude-code", "1", "1", "1", "1", "1"] in [line.split() for line in run.stdout.splitlines()]
    assert "MEMORY.md: not Parquet" in run.stdout
    assert "from row 4: not valid JSON: it is cut short" in run.stdout


def test_recall_needs_no_flags_inside_a_repository(machine):
    def served(where):
        recalled = decant("recall", "Which node version?", "--json", cwd=machine[0] / where)
        return " ".join(item["text"] for item in json.loads(recalled.stdout)["items"])

    assert "v22.1.0" in served("shop/src")
    assert "v22.1.0" not in served("blog")


def test_the_export_is_a_native_log_without_secrets(machine):
    folder, _ = machine
    assert decant("export", "out", cwd=folder).returncode == 0
    evidence = pl.read_parquet(folder / "out" / "evidence.parquet")
    own = evidence.filter(pl.col("role") == "user")
    assert own.select("session_id", "user_id", "project", "content").rows() == [("s", "me", "shop", FACT)]
    assert all(PASSWORD not in str(pl.read_parquet(path).rows()) for path in folder.rglob("*.parquet"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["short.jsonl"], "short.jsonl: missing column ts"),
        (["short.jsonl", "--format", "csv"], "choose one of"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(machine, arguments, cause):
    folder, _ = machine
    (folder / "short.jsonl").write_text('{"session_id": "s", "role": "user", "content": "Hi"}')
    kept = [folder / ".decant" / name for name in ("manifest.json", "watch.json")]
    before = [path.read_text() for path in kept]
    run = decant("run", *arguments, cwd=folder)
    assert (run.returncode, cause in run.stderr, "Traceback" in run.stderr) == (1, True, False)
    assert [path.read_text() for path in kept] == before
