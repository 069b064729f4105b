from datetime import date, timedelta

import polars as pl
import pytest
from decant.evals.entry import Entry
from decant.evals.questions import Asker
from decant.evals.sample import WeeklySample
from support import START

from decant.errors import DecantError
from decant.home import Home

MONDAY = date(2025, 3, 3)


def servings(count, text="=HYPERLINK(1)"):
    return [(Asker(user="ana"), "q", Entry(f"i{n}", text, ("e",), START)) for n in range(count)]


@pytest.fixture
def sample(tmp_path):
    found = WeeklySample(Home.at(tmp_path))
    found.top_up(MONDAY, servings(30))
    return found


def test_a_week_has_fifty_distinct_items_that_stay_put(sample):
    first = sample.read()
    assert sample.top_up(MONDAY, servings(30)).equals(first)
    assert sample.top_up(MONDAY + timedelta(1), servings(200)).height == 20
    assert sample.top_up(MONDAY + timedelta(6), servings(300)).height == 0
    assert sample.read()["item_id"].n_unique() == 50
    assert sample.top_up(MONDAY + timedelta(7), servings(300)).height == 50


def test_the_export_runs_no_formula_and_overwrites_no_labels(sample, tmp_path):
    sample.export(tmp_path / "s.csv")
    assert set(pl.read_csv(tmp_path / "s.csv")["text"]) == {"'=HYPERLINK(1)"}
    with pytest.raises(DecantError, match="already exists"):
        sample.export(tmp_path / "s.csv")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("sample_id,label\n{0},stale\n{1},fine", "row 3: 'fine' is not one of"),
        ("sample_id,label\n{0},stale\nother,stale", "row 3: 'other' is not in this home"),
        ("sample_id,label\n{0},", "no row has a label"),
        ("id,verdict\n{0},stale", "the columns sample_id and label"),
        ("", "the columns sample_id and label"),
    ],
)
def test_a_bad_file_stores_no_label(sample, tmp_path, rows, cause):
    (tmp_path / "s.csv").write_text(rows.format(*sample.read()["sample_id"]))
    with pytest.raises(DecantError, match=rf"s\.csv: .*{cause}"):
        sample.take_labels(tmp_path / "s.csv")
    assert sample.read()["label"].is_null().all()


def test_labels_add_up_across_files(sample, tmp_path):
    for sample_id, label in zip(sample.read()["sample_id"], ["Should not exist", "stale"], strict=False):
        (tmp_path / "s.csv").write_text(f"sample_id,label\n{sample_id},{label}")
        sample.take_labels(tmp_path / "s.csv")
    assert sample.top_up(MONDAY, servings(30))["label"].drop_nulls().to_list() == [
        "should-not-exist",
        "stale",
    ]
