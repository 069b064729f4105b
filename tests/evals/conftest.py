import json

import polars as pl
import pytest
from decant.evals.evaluation import Evaluation
from decant.evals.plants import SUBJECTS
from decant.evals.run import measure
from decant.evals.scores import Scores
from support import TEAM_POLICY, calls, day, replies, says, write_log

from decant.consolidation import consolidate
from decant.home import Home
from decant.models.interfaces import Comparison, Relation
from decant.models.judge import Judge


def ticket(status, on):
    return calls("get_ticket", {"ticket_id": "OPS-7"}, {"status": status}, on)


EVENTS = [
    says("I live in Leeds.", event_id="leeds"),
    says("I am allergic to peanuts.", event_id="peanuts"),
    says("I am allergic to penicillin.", 1, event_id="penicillin"),
    calls("get_server", {"server_id": "web-1"}, {"kernel": "5.15"}, event_id="kernel"),
    ticket("open", 1),
    replies("Ticket OPS-7 is open.", 1),
    ticket("open", 2),
    ticket("closed", 4),
    says("I live in Bristol now.", 5, event_id="bristol"),
    says("Maybe I will get a parrot one day.", 10, event_id="parrot"),
]
ASKER = {"user": "ana", "project": "shop"}
TRUTH = {
    "simulated": True,
    "speculation": [{"text": "parrot", "events": ["parrot"]}],
    "questions": [
        ASKER | question
        for question in (
            {"ask": "Where do I live?", "answer": "Bristol", "outdated": ["Leeds"], "lookup": False},
            {
                "ask": "Which kernel does server web-1 run?",
                "answer": "6.8",
                "logged": False,
                "outdated": ["5.15"],
            },
            {"ask": "Am I allergic to any food?", "answer": {"text": "peanuts", "events": ["peanuts"]}},
        )
    ],
}


def known_relations(_, pairs):
    """A judge that is always right here, so that expected figures do not depend on the trained one."""
    changes = [("Leeds", "Bristol"), *((s.claim.format(s.wrong), s.right) for s in SUBJECTS)]
    return [
        Comparison(
            Relation.REPLACES if any(a in old and b in new for a, b in changes) else Relation.COMPATIBLE, 1
        )
        for old, new in pairs
    ]


@pytest.fixture(autouse=True)
def right_judge(monkeypatch):
    monkeypatch.setattr(Judge, "compare", known_relations)


class Case:
    """A small home, with its truth beside it."""

    def __init__(self, folder, events=EVENTS, policy="", truth=TRUTH):
        self.folder, self.home = folder, Home.at(folder / "home")
        self.log = write_log(folder / "log.parquet", events)
        self.questions = truth and folder / "truth.json"
        if truth:
            self.questions.write_text(json.dumps(truth))
        self.consolidate(policy)

    def consolidate(self, policy):
        (self.folder / "policy.toml").write_text(TEAM_POLICY + policy)
        consolidate(self.home, [self.log], self.folder / "policy.toml")

    def observe(self, metric, *days):
        run = Evaluation(self.home, self.questions)
        return pl.concat(measure(run, metric, day(on).date()) for on in days or [10])

    def scores(self, metric, *days):
        return Scores(self.observe(metric, *days))


@pytest.fixture(scope="session")
def build_case(tmp_path_factory):
    return lambda **choices: Case(tmp_path_factory.mktemp("case"), **choices)


@pytest.fixture(scope="session")
def case(build_case):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Judge, "compare", known_relations)
        return build_case()


@pytest.fixture(scope="session")
def events():
    return EVENTS
