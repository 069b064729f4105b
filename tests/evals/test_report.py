import json
from html.parser import HTMLParser

import polars as pl
from decant.evals.results import Results
from decant.evals.run import evaluate
from support import calls, day

HOSTILE = "<img src=x onerror=alert(1)>{{7*7}}"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


def report(case, first, last):
    document = evaluate(case.home, day(first).date(), day(last).date(), case.questions)
    return document, lambda suffix: Results(case.home).report_file(day(last).date(), suffix)


def test_the_page_is_offline_and_log_text_stays_text(build_case):
    reads = [calls("get_job", {"job_id": "J-1"}, {"stage": v}, on) for on, v in enumerate([HOSTILE, "done"])]
    document, file = report(
        build_case(events=[read | {"user_id": HOSTILE} for read in reads], truth=None), 1, 1
    )
    page = Page(file("html"))
    assert "svg" in page.tags and not page.tags & {"img", "script", "link"}
    assert all(address.startswith("#") for address in page.addresses)
    (stale,) = (failure for failure in document["failures"] if failure["measure"] == "stale_reuse")
    assert HOSTILE in stale["events"][0]["text"] and stale["events"][0]["text"] in page.text
    assert document["verdict"]["status"] == "Needs attention"
    assert "Estimated." in page.text and "Simulated." not in page.text


def test_what_cannot_be_measured_says_why_and_is_never_zero(build_case):
    anonymous = calls("get_job", {"job_id": "J-1"}, {"stage": "done"}, user=None)
    document, file = report(build_case(events=[anonymous], truth=None), 0, 0)
    assert document["verdict"]["status"] == "Too little to judge"
    stale = pl.read_parquet(file("parquet")).filter(measure="stale_reuse", system="decant").row(0, named=True)
    assert (stale["value"], stale["not_measured"]) == (None, "no fact was seen to change")
    assert "not measured: no fact was seen to change" in Page(file("html")).text


def test_a_policy_change_is_compared_on_the_same_days(build_case, events):
    case = build_case()
    document, file = report(case, 10, 10)
    assert document["policy_change"] == []
    assert document["funnel"]["stages"]["Events"] == len(events)
    assert sum(row["candidates"] for row in document["funnel"]["rules"]) >= len(events)
    assert "stale_reuse" in {row["measure"] for row in document["hindsight_error"]}
    case.consolidate(
        "[ttl]\nstate_days = 3650\n[evals.thresholds]\nmax_stale_reuse = 0.5\nmax_contradiction = 0\n"
    )
    for _ in range(2):  # a second look must not lose the comparison
        report(case, 10, 10)
    document = json.loads(file("json").read_bytes())
    (stale,) = (row for row in document["policy_change"] if row["measure"] == "stale_reuse")
    assert [stale[side]["value"] for side in ("before", "now", "change")] == [0, 0.5, 0.5]
    status = {check["measure"]: check["status"] for check in document["checks"]}
    assert (status["stale_reuse"], status["contradiction"], document["publishes"]) == (
        "passed",
        "failed",
        [2],
    )
    assert "Simulated." in Page(file("html")).text and "Did the change help?" in Page(file("html")).text
