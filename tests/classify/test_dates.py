from datetime import date

import pytest

from decant.classify.dates import anchor_dates, without_anchors

WEDNESDAY = date(2020, 1, 1)


@pytest.mark.parametrize(
    ("words", "anchor"),
    [
        ("Yesterday", "2019-12-31"),
        ("the day after tomorrow", "2020-01-03"),
        ("last Wednesday", "2019-12-25"),
        ("next Friday", "2020-01-03"),
        ("last week", "week of 2019-12-23"),
        ("last weekend", "weekend of 2019-12-28"),
        ("two months ago", "in 2019-11"),
        ("a year ago", "in 2019"),
    ],
)
def test_anchored_to_the_day_of_the_log(words, anchor):
    anchored = anchor_dates(f"I moved {words}.", WEDNESDAY)
    assert anchored == f"I moved {words} ({anchor})."
    assert without_anchors(anchored) == f"I moved {words}."


def test_a_recurring_day_is_no_date():
    assert anchor_dates("due the last Friday of each month", WEDNESDAY) == "due the last Friday of each month"
