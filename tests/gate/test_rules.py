from datetime import timedelta

import pytest
from support import START

from decant.classify.proposal import Event, propose
from decant.gate.rules import RULES
from decant.gate.screen import screen
from decant.ids import is_shared
from decant.policy import Policy
from decant.store.tables import CANDIDATES

POLICY = Policy.model_validate(
    {
        "trusted_principals": ["lead"],
        "members": ["staff-*"],
        "tenants": {"closed": {"members": [], "trusted_principals": []}},
        "gate": {"risk_terms": ["Dosage"]},
    }
)


def screened(kind, source="user", user="staff-1", tenant="default", project="shop", **known):
    event = Event("c", "e", START, 0, tenant, user, project, "s", "user", "words", None, None, None)
    return screen(
        CANDIDATES.frame([propose(event, kind, source, **{"personal": False} | known)]), POLICY
    ).row(0, named=True)


CASES = [
    (
        "content_is_evidence",
        "evidence",
        False,
        {"kind": "instruction", "source": "content", "user": "lead", "personal": True},
    ),
    ("inference_waits", "belief", False, {"kind": "inference", "source": "model"}),
    ("model_is_no_source", "evidence", False, {"kind": "reply", "source": "model"}),
    ("scratch_work", "evidence", False, {"kind": "scratch", "source": "tool"}),
    ("no_usable_result", "evidence", False, {"kind": "unusable", "source": "tool"}),
    ("failed_attempt", "state", False, {"kind": "failure", "source": "tool"}),
    ("tool_reading", "state", False, {"kind": "reading", "source": "tool"}),
    ("completed_write", "commitment", False, {"kind": "write", "source": "tool"}),
    ("risky_runbook_needs_review", "belief", True, {"kind": "sequence", "source": "tool", "risky": True}),
    ("runbook_needs_second_run", "belief", True, {"kind": "sequence", "source": "tool"}),
    ("unknown_language", "belief", False, {"kind": "foreign"}),
    ("taken_back", "evidence", False, {"kind": "undo", "target": "x"}),
    ("not_asserted", "evidence", False, {"kind": "guess"}),
    ("one_off_request", "evidence", False, {"kind": "request"}),
    ("passing_remark", "state", False, {"kind": "transient"}),
    ("nothing_to_keep", "evidence", False, {"kind": "small_talk"}),
    ("unsure", "belief", False, {"kind": "fact", "confidence": 0.35}),
    ("risk_needs_second_source", "belief", True, {"kind": "fact", "risky": True}),
    ("risk_needs_second_source", "belief", True, {"kind": "fact", "text": "the dosage is 5 mg"}),
    ("trusted_instruction", "belief", True, {"kind": "instruction", "user": "lead", "risky": True}),
    ("own_instruction", "belief", False, {"kind": "instruction"}),
    ("own_instruction", "belief", False, {"kind": "instruction", "user": "lead", "personal": True}),
    ("own_instruction", "belief", False, {"kind": "instruction", "user": "lead", "tenant": "closed"}),
    ("member_fact", "belief", True, {"kind": "fact"}),
    ("private_fact", "belief", False, {"kind": "fact", "personal": True}),
    ("private_fact", "belief", False, {"kind": "fact", "user": "guest"}),
    ("private_fact", "belief", False, {"kind": "fact", "user": None}),
    ("private_fact", "belief", False, {"kind": "fact", "project": None}),
    ("private_fact", "belief", False, {"kind": "fact", "tenant": "closed"}),
]


@pytest.mark.parametrize(("rule", "memory_class", "shared", "candidate"), CASES)
def test_verdict(rule, memory_class, shared, candidate):
    row = screened(**candidate)
    assert (row["rule"], row["memory_class"], is_shared(row["scope"])) == (rule, memory_class, shared)
    assert all(row[question] for question in ("basis", "source", "evidence", "falsified_by"))


def test_every_rule_has_a_case():
    assert {rule.name for rule in RULES} == {"revoked", *(case[0] for case in CASES)}  # see test_revocation


@pytest.mark.parametrize(
    ("kind", "text", "days"),
    [
        ("fact", "", 30),
        ("reading", "", 7),
        ("reading", "api: status = degraded", 1),
        ("failure", "", 1),
        ("write", "", None),
        ("instruction", "", None),
    ],
)
def test_lifetime(kind, text, days):
    assert screened(kind, text=text)["expires_at"] == (days and START + timedelta(days))
