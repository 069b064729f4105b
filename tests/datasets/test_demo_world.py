from datetime import date, timedelta
from pathlib import Path

import polars as pl
import pytest
from decant.datasets import training
from decant.datasets.demo.install import install_demo
from decant.datasets.demo.month import Month
from decant.datasets.demo.story import load_story
from decant.datasets.demo.truth import truth
from decant.evals.questions import Truth, names

from decant.errors import DecantError
from decant.home import Home

LAST = date(2025, 6, 30)


def test_a_seed_gives_one_month_that_ends_on_the_day():
    first, again, other = (Month(load_story(), LAST, seed).events for seed in (1, 1, 2))
    assert first == again != other
    assert {event["ts"].date() for event in first} == {LAST - timedelta(back) for back in range(30)}
    native = {"event_id", "ts", "session_id", "role", "content", "user_id", "project"}
    assert {name for event in first for name in event} == native | {"tool_name", "tool_args", "status"}


@pytest.mark.parametrize("seed", range(8))
def test_the_truth_agrees_with_the_logs(seed):
    month = Month(load_story(), LAST, seed)
    events = {event["event_id"]: event for event in month.events}
    questions = Truth.model_validate(truth(month)).questions
    for question in questions:
        for mark in filter(None, [question.answer, *question.outdated, *question.wrong]):
            stating = [events[event_id] for event_id in mark.events]
            assert all(names(f"{e['content']} {e.get('tool_args')}", mark.text) for e in stating), mark.text
            is_logged = any(event["ts"].date() <= question.until for event in stating)
            assert is_logged == (question.logged or mark is not question.answer)
    assert any(question.outdated and not question.logged for question in questions)


def test_the_story_is_not_in_the_training_data():
    folder = Path(training.__file__).parent
    taught = "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.txt")).lower()
    said = [words for fact in load_story().facts for beat in fact.beats for words in beat.say]
    assert [words for words in said if words.lower().rstrip(".") in taught] == []


def test_the_same_day_keeps_the_demo_and_another_replaces_it(tmp_path):
    home = Home.at(tmp_path)
    logs, _ = install_demo(home, LAST, 0)
    home.watch({str(logs): None})
    home.manifest_file.write_text('{"format": 1}')
    install_demo(home, LAST, 0)
    assert home.manifest_file.exists()
    install_demo(home, LAST + timedelta(3), 0)
    assert not home.manifest_file.exists()
    days = pl.read_parquet(sorted(logs.iterdir()))["ts"].dt.date()
    assert (days.n_unique(), days.max()) == (30, LAST + timedelta(3))


@pytest.mark.parametrize("own", ["notes.txt", "demo/notes.txt", "real logs"])
def test_the_demo_never_touches_other_data(tmp_path, own):
    home = Home.at(tmp_path)
    if own == "real logs":
        install_demo(home, LAST, 0)
        home.watch({str(tmp_path.parent): None})
    else:
        (tmp_path / own).parent.mkdir(exist_ok=True)
        (tmp_path / own).write_text("mine")
    before = set(tmp_path.rglob("*"))
    with pytest.raises(DecantError, match="more than a demo"):
        install_demo(home, LAST + timedelta(1), 0)
    assert set(tmp_path.rglob("*")) == before
