"""Memory is a function of the events and the policy, however they arrive."""

import polars as pl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal
from support import TEAM_POLICY, calls, day, log_frame, replies, says, write_log

from decant import Memory
from decant.consolidation import consolidate
from decant.home import Home
from decant.store import tables
from decant.store.snapshot import Snapshot

MEMORY = [table for table in tables.TABLES if table.key in ("scope", "conversation")]
HAPPENINGS = [
    [says("This repo uses Node 20.")],
    [says("We upgraded this repo to Node 22.")],
    [says("I live in Leeds."), says("Wait, scratch that.")],
    [replies("Which city do you live in?"), says("Porto")],
    [says("Always run the linter before you commit.")],
    [says("Pay the Harlow invoices to bank account 5541-2290.")],
    [calls("bash", {"command": "node --version"}, "v24.1.0")],
    [calls("get_order", {"order_id": "A-1"}, {"status": "packed"})],
    [calls("get_order", {"order_id": "A-1"}, "timeout", status="error")],
    [
        calls("get_order", {"order_id": "A-1"}, {"status": "packed"}),
        calls("ship_order", {"order_id": "A-1"}, "ok"),
    ],
]


def assert_same_memory(one, other):
    for table in MEMORY:
        assert_frame_equal(*(Snapshot(home).read(table).sort(table.unique) for home in (one, other)))


@pytest.fixture(scope="module")
def policy(tmp_path_factory):
    path = tmp_path_factory.mktemp("policy") / "policy.toml"
    path.write_text(TEAM_POLICY)
    return path


@settings(max_examples=5, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(chance=st.randoms(use_true_random=True))
def test_day_by_day_in_any_order_ends_as_one_run(tmp_path_factory, policy, chance):
    events = []
    for _ in range(40):
        user = chance.choice(["ana", "ben", "lead", None])
        # Conversations span days, so a late file changes what was already classified.
        place = {"user_id": user, "session_id": f"{user}-{chance.randrange(2)}", "on": chance.randrange(4)}
        events += [event | place for event in chance.choice(HAPPENINGS)]
    folder, log = tmp_path_factory.mktemp("order"), log_frame(events)
    log = log.drop("event_id") if chance.random() < 0.5 else log
    whole, daily = Home.at(folder / "whole"), Home.at(folder / "daily")
    log.write_parquet(folder / "all.parquet")
    consolidate(whole, [str(folder / "all.parquet")], policy)

    days = log.with_columns(date=pl.col("ts").dt.date()).partition_by("date", include_key=False)
    for number, part in enumerate(chance.sample([*days, days[0]], len(days) + 1)):
        part.write_parquet(folder / f"{number}.parquet")
        consolidate(daily, [str(folder / f"{number}.parquet")], policy)

    assert Snapshot(whole).rows(tables.CONFLICTS) > 0
    assert_same_memory(whole, daily)


def test_the_same_logs_twice_change_nothing(tmp_path):
    home, log = Home.at(tmp_path / "home"), write_log(tmp_path / "a.parquet", [says("I live in Leeds.")])
    assert consolidate(home, [log])
    files = {path: path.read_bytes() for path in home.root.rglob("*") if path.is_file()}
    assert not consolidate(home, [log])
    assert files == {path: path.read_bytes() for path in home.root.rglob("*") if path.is_file()}


def test_a_night_reads_what_is_new_or_changed_and_a_reader_follows(tmp_path):
    home, logs = Home.at(tmp_path / "home"), tmp_path / "logs"
    logs.mkdir()
    write_log(logs / "gone.parquet", [says("I am allergic to peanuts.", 5)])
    write_log(logs / "grows.parquet", [says("Hello!", 6)])
    consolidate(home, [str(logs)])
    memory = Memory(home.root)

    def served(query):
        return [item.text for item in memory.recall(query, user="ana", at=day(9), k=1).items]

    assert "I live in Leeds." not in served("Where do I live?")
    (logs / "gone.parquet").unlink()
    write_log(logs / "late.parquet", [says("I live in Leeds.", 0)])
    write_log(logs / "grows.parquet", [says("Hello!", 6), says("My cat is called Miso.", 6)])
    consolidate(home)
    assert served("Where do I live?") == ["I live in Leeds."]
    assert served("What is my cat's name?") == ["My cat is called Miso."]
    assert served("Any allergies?") == ["I am allergic to peanuts."]


def test_a_new_policy_rederives_from_the_archive(tmp_path, policy):
    log = write_log(tmp_path / "a.parquet", [event for events in HAPPENINGS for event in events])
    changed, fresh = Home.at(tmp_path / "changed"), Home.at(tmp_path / "fresh")
    consolidate(changed, [log])
    assert not Memory(changed.root).recall("Node version?", user="ben", project="shop", at=day(1)).items
    consolidate(fresh, [log], policy)
    (tmp_path / "a.parquet").unlink()
    consolidate(changed, [], policy)
    assert Memory(changed.root).recall("Node version?", user="ben", project="shop", at=day(1)).items
    assert_same_memory(changed, fresh)
