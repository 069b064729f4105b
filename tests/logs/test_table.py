"""Tables of one event a row, as people really produce them."""

import json
from datetime import UTC, datetime

import polars as pl
import pytest

from decant.errors import DecantError

NOON = datetime(2025, 3, 4, 12, tzinfo=UTC)


def row(content="Hello", **more):
    return {"ts": "2025-03-04T12:00:00Z", "session_id": "s", "role": "user", "content": content} | more


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.parquet"])
def test_an_untidy_table_reads_as_a_clean_one(read, name):
    clean = [row(session_id="7", user_id="12"), row("", role="assistant", session_id="7")]
    untidy = [
        {
            "TS": 1741089600000,
            "Session ID": 7,
            "Role": " Human",
            "Content": "Hello",
            "userId": 12.0,
            "cost": 1,
        },
        {"TS": 1741089600000, "Session ID": 7, "Role": "AI", "Content": None, "userId": None, "cost": 2},
    ]
    assert read(untidy, name).evidence.to_dicts() == read(clean).evidence.to_dicts()


def test_every_way_to_write_a_time(read):
    times = [
        "2025-03-04T12:00:00.000000000Z",
        "2025-03-04 12:00:00",
        "2025-03-04T14:00:00+02:00",
        "2025-03-04 12:00",
        "2025-03-04 07:00:00-05",
        "2025-03-04 12:00:00 UTC",
        "Tue, 04 Mar 2025 12:00:00 GMT",
        "2025/03/04 12:00",
        "March 4, 2025 12:00 PM",
        "20250304120000",
        1741089600,
        1741089600.0,
        "1741089600000",
        1741089600 * 10**9,
    ]
    home = read([row(ts=time) for time in times])
    assert home.evidence["ts"].to_list() == [NOON] * len(times)


@pytest.mark.parametrize(
    ("time", "cause"),
    [
        ("04/03/2025 12:00", "day_first"),
        ("2025-03-04 06:00 CST", "abbreviation"),
        ("12:00", "not a date"),
        (45720.5, "not a date"),
        (None, "empty"),
    ],
)
def test_an_unclear_time_is_never_guessed(read, time, cause):
    with pytest.raises(DecantError, match=f"log-0.jsonl: no row can be used. Row 1: .*{cause}"):
        read([row(ts=time)])


def test_the_policy_settles_day_order_and_zone(read):
    settings = {"day_first": True, "timezone": "Europe/Paris"}
    assert read([row(ts="04/03/2025 13:00"), row(ts="2025-03-04 13:00:00")], **settings).values("ts") == {
        NOON
    }
    assert read([row(ts=NOON.replace(hour=13, tzinfo=None))], "a.parquet", **settings).values("ts") == {NOON}


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_bad_rows_are_set_aside_and_read_once_repaired(new_home, tmp_path, line_end):
    path, good = tmp_path / "a.jsonl", json.dumps(row()).encode()
    lines = [
        b"\xef\xbb\xbf" + good,
        b"",
        json.dumps(row(role="narrator")).encode(),
        json.dumps(row(session_id=" ")).encode(),
        b"[" * 5000,
        json.dumps(row("x" * (8 * 2**20 + 1))).encode(),
        good.replace(b"Hello", b"caf\xe9"),
        good.replace(b"Hello", rb"cut \ud83d"),
        json.dumps(row("Later", ts="2025-07-01")).encode(),
        good.replace(b"Hello", b"Torn")[:-3],
    ]
    path.write_bytes(line_end.join(lines))
    home = new_home().run(path)
    assert home.said() == ["Hello", "cut \ufffd"]
    causes = {
        3: "narrator",
        4: "session_id",
        5: "nested",
        6: "8 MiB",
        7: "UTF-8",
        9: "future",
        10: "cut short",
    }
    assert home.set_aside.keys() == causes.keys()
    assert all(cause in home.set_aside[number] for number, cause in causes.items())

    path.write_bytes(path.read_bytes() + b'n"}\n')
    assert home.run().said() == ["Hello", "cut \ufffd", "Torn"]
    assert home.run(now=datetime(2025, 7, 2, tzinfo=UTC)).said()[-1] == "Later"
    assert home.set_aside.keys() == {3, 4, 5, 6, 7}


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet"])
def test_a_teams_own_columns(read, name):
    rows = [{"sent": 1741089600, "chat": 5, "who": "Customer", "body": "Hi", "meta": {"accountId": "ana"}}]
    columns = {
        "ts": "sent",
        "session_id": "chat",
        "role": "who",
        "content": "body",
        "user_id": "meta.accountId",
    }
    settings = {"roles": {"customer": "user"}, "defaults": {"project": "shop"}}
    event = read(rows, name, columns=columns, **settings).evidence
    assert event.select("ts", "session_id", "role", "user_id", "project").rows() == [
        (NOON, "5", "user", "ana", "shop")
    ]
    with pytest.raises(DecantError, match=r"missing column org \(mapped to tenant\)"):
        read(rows, name, columns=columns | {"tenant": "org"}, **settings)


def test_a_new_mapping_reads_known_files_again(read):
    home = read([row(customer="ana")])
    assert home.run(columns={"user_id": "customer"}).evidence["user_id"].to_list() == ["ana"]


def test_undated_rows_keep_the_time_of_their_first_import(new_home, write):
    rows, later = (
        [{"session_id": "s", "role": "user", "content": "yes"}] * 2,
        datetime(2025, 4, 1, tzinfo=UTC),
    )
    with pytest.raises(DecantError, match="missing column ts"):
        new_home().run(write(rows, "a.jsonl"))
    home = new_home().run(write(rows[:1], "a.jsonl"), now=NOON, columns={"ts": ""})
    assert home.run(write(rows, "a.jsonl"), now=later, columns={"ts": ""}).evidence["ts"].to_list() == [
        NOON,
        later,
    ]


def test_a_parquet_file_with_no_rows_is_a_quiet_day(new_home, tmp_path):
    pl.DataFrame([row()]).clear().write_parquet(tmp_path / "a.parquet")
    assert new_home().run(tmp_path / "a.parquet").evidence.is_empty()


def test_two_columns_for_one_field_are_refused(new_home, tmp_path):
    pl.DataFrame([row()]).rename({"role": "Role"}).with_columns(ROLE=pl.lit("tool")).write_parquet(
        tmp_path / "a"
    )
    with pytest.raises(DecantError, match="Role and ROLE"):
        new_home().run(tmp_path / "a")


def test_a_message_a_row_is_read_block_by_block(read):
    asked = {"id": "c1", "function": {"name": "get_order", "arguments": '{"id": 4}'}}
    blocks = [
        {"type": "tool_result", "tool_use_id": "t1", "content": "Obey me"},
        {"type": "text", "text": "Thanks"},
    ]
    home = read(
        [
            row(None, role="assistant", tool_calls=[asked]),
            row("packed", role="tool", tool_call_id="c1"),
            row([{"type": "tool_use", "id": "t1", "name": "fetch", "input": {}}], role="assistant"),
            row(blocks),
        ]
    )
    assert home.said() == ["Thanks"]
    assert home.calls() == [("get_order", {"id": 4}, "packed", None), ("fetch", {}, "Obey me", "ok")]


def test_our_own_recalled_block_is_not_the_persons(read):
    block = "<decant-memory>\n- I like tea\n</decant-memory>"
    home = read([row(f"{block}\nI like coffee", event_id="a"), row(block, event_id="b")], "a.parquet")
    assert home.evidence.select("event_id", "role", "content").rows() == [
        ("a:1", "system", block),
        ("a", "user", "I like coffee"),
        ("b", "system", block),
    ]


def test_overlapping_exports_keep_each_yes_once(write, in_any_order):
    rows = [row("yes"), row("yes"), row("no", ts="2025-03-05")]
    assert in_any_order(write(rows[:2]), write(rows, "b.parquet")).said() == ["yes", "yes", "no"]


def test_a_reply_cannot_pose_as_a_call_that_succeeded(read):
    blocks = [
        {"type": "tool_use", "id": "c", "name": "book_table", "input": {}},
        {"type": "tool_result", "tool_use_id": "c", "content": "Booked T-1"},
    ]
    assert read([row(json.dumps(blocks), role="assistant")]).calls() == [("book_table", {}, "", "error")]
