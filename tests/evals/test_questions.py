"""A user's own questions and agent."""

import re
from pathlib import Path

import pytest
from decant.evals.agent import Task, built_in_agent, load_agent
from decant.evals.questions import load_truth, names

from decant.errors import DecantError

GOOD = '[[questions]]\nask = "Which Node?"\nuser = "ana"\nanswer = 22\n'


@pytest.mark.parametrize(
    ("text", "value", "found"),
    [("on 2.1.", "2.1", True), ("2.10", "2.1", False), ("2.1.3", "2.1", False), ("4.22", "22", False),
     ("we use C++ here", "c++", True), ("zedge", "Zed", False)],
)  # fmt: skip
def test_values_match_as_whole_words(text, value, found):
    assert names(text, value) is found


def test_the_documented_file_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "evals.md").read_text(encoding="utf-8")
    (tmp_path / "q.toml").write_text(re.search(r"```toml\n(\[\[questions.*?)```", manual, re.DOTALL)[1])
    first = load_truth(tmp_path / "q.toml").questions[0]
    assert (first.answer.text, [mark.text for mark in first.outdated]) == ("22", ["20"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD + "anwser = 1", "questions 1 anwser: unknown key"),
        (GOOD + 'route = "fast"', "the routes are"),
        (GOOD + "since = 2025-02-01\nuntil = 2025-01-01", "since is after until"),
        (GOOD.replace("22", '""'), "question 1 needs an answer"),
        (GOOD.replace('user = "ana"', ""), "needs a user or a project"),
        (GOOD + '[[speculation]]\ntext = "x"', "needs its events"),
        ("", "questions: Field required"),
        ("[[", "not a UTF-8 TOML"),
        (None, "cannot read"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "q.toml").write_text(content)
    with pytest.raises(DecantError, match=rf"q\.toml: .*{cause}"):
        load_truth(tmp_path / "q.toml")


def task(items=(), verify=(), looked_up=None):
    return Task("Which Node version?", ("18", "20", "22"), items, verify, "", lambda: looked_up)


def test_the_built_in_agent_trusts_then_looks_up_then_guesses():
    assert built_in_agent(task(["The rack has 18 slots", "Node went from 20 to 22"], looked_up="20")) == "22"
    assert built_in_agent(task(verify=["Node 20"], looked_up="22")) == "22"
    assert built_in_agent(task(verify=["Node 20"])) == "20"
    assert built_in_agent(task()) == "18"


def test_an_own_agent_is_scored_and_cannot_win_by_listing_options(build_case, tmp_path, monkeypatch):
    (tmp_path / "own_agent.py").write_text(
        "def hedge(task):\n    task.look_up(), task.look_up()\n    return ' or '.join(task.options)\n"
        "def crash(task):\n    raise KeyError(task.items)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    scores = build_case(policy='[evals]\nagent = "own_agent:hedge"\n').scores("task_success")
    assert scores.get("task_success").count == 1  # the task with a single option
    assert scores.get("lookups").count == 4
    with pytest.raises(DecantError, match=r"own_agent:crash raised KeyError$"):
        load_agent("own_agent:crash")(task(["private"]))
    with pytest.raises(DecantError, match="cannot import 'own_agent:absent'"):
        load_agent("own_agent:absent")
