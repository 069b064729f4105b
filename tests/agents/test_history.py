import json
from datetime import datetime

import pytest
from decant.pipelines.cli import app
from support import day
from typer.testing import CliRunner

from decant import DecantError, Memory


@pytest.fixture
def done(home):
    memory = Memory(home)
    return lambda **how: [item.entity.upper() for item in memory.history(**{"user": "ana"} | how)]


def test_it_lists_a_users_own_successful_writes_latest_first(done):
    assert done() == ["OPS-7", "WEB-1", "OPS-71"]
    assert done(project="shop") == ["OPS-7", "OPS-71"]
    assert done(user="ben") == ["OPS-9"]
    assert done(user=None) == done(user="nobody") == []


def test_it_lists_all_unless_limited(done):
    assert done(tenant="other") == [f"JOB-{n}" for n in reversed(range(60))]
    assert done(tenant="other", limit=2) == ["JOB-59", "JOB-58"]


def test_an_entity_is_matched_whole_in_any_case(done):
    assert done(entity="ops-7") == ["OPS-7"]
    assert done(entity="theme") == ["WEB-1"]
    assert done(entity="OPS") == done(entity=".*") == done(entity=3) == []


def test_a_record_is_in_a_period_if_any_write_to_it_is(done):
    assert done(since=day(0).date(), until=day(0).date()) == ["OPS-7"]
    assert done(since=day(1).date(), until=day(3).date()) == ["WEB-1", "OPS-71"]
    assert done(since=day(3.5)) == ["OPS-7"]


def test_writes_to_one_record_are_one_commitment_as_of_the_time_asked(home):
    (now,), (then,) = (Memory(home).history(user="ana", entity="OPS-7", at=at) for at in (None, day(1)))
    assert now.id == then.id and "closed" in now.text and "closed" not in then.text
    assert [moment.date() for moment in now.written_at] == [day(0).date(), day(4).date()]
    assert len(then.written_at) == 1


@pytest.mark.parametrize(
    "wrong",
    [
        {"since": datetime.fromisoformat("2025-01-01")},
        {"until": "2025-01-01"},
        {"at": "2025-01-01"},
        {"since": day(2), "until": day(1)},
        {"limit": 0},
    ],
)
def test_bad_arguments(done, wrong):
    with pytest.raises(DecantError, match=next(iter(wrong))):
        done(**wrong)


def test_the_command(home):
    command = ["history", "--home", str(home), "--user", "ana", "--since", str(day(3).date())]
    listed = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    assert [item["project"] for item in listed] == ["shop", "blog"]
    assert "WEB-1" in CliRunner().invoke(app, command).stdout
