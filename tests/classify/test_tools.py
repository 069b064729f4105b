import json

import pytest
from support import START

from decant.classify.calls import Call
from decant.classify.proposal import Event
from decant.classify.tool_kinds import type_call
from decant.policy import Tools

BY_NAME = {
    "reading": "get_order order_status lookupCustomer mcp__jira__get_issue check_balance describe_instance",
    "write": "book_table send_email calendar_create_event mcp__github__create_pull_request issue_refund",
    "fetch": "WebFetch read_email Read get_page_content list_messages frobnicate",
    "scratch": "think calculate search_flights Edit Write Grep TodoWrite apply_patch transfer_to_human",
}
BY_COMMAND = {
    "reading": ["kubectl get pods -n web", "node --version", "gh release list", "psql -c 'select 1 from t'"],
    "write": [
        "gh pr create --fill",
        "cd api && git push",
        "X=1 helm upgrade web .",
        "bash -lc 'npm publish'",
    ],
    "fetch": [
        "curl example.com",
        "cat notes.md; node --version",
        "kubectl logs web",
        "git log",
        "echo 'oops"[5:],
    ],
    "scratch": ["ls -la", "pytest -q", "kubectl apply --dry-run=client -f a.yml", "echo 'git push'"],
}


def proposal(name, arguments, result, status="ok", tools=None):
    content = result if isinstance(result, str) else json.dumps(result)
    event = Event(
        "c", "e", START, 0, "t", "u", "p", "s", "tool", content, name, json.dumps(arguments), status
    )
    return Call(event, tools or Tools()).proposals("")[0]


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, n) for kind, names in BY_NAME.items() for n in names.split()]
)
def test_typed_by_name(kind, name):
    assert type_call(name, {}, Tools()).kind == kind


@pytest.mark.parametrize(
    ("kind", "command"), [(kind, c) for kind, found in BY_COMMAND.items() for c in found]
)
def test_typed_by_command(kind, command):
    assert type_call("Bash", {"command": command}, Tools()).kind == kind


def test_the_policy_overrides_a_kind():
    assert type_call("crm_peek", {}, Tools(kinds={"crm_*": "reading"})).kind == "reading"


@pytest.mark.parametrize(
    "result",
    [
        {"ok": False},
        {"status": "declined"},
        {"error": "no"},
        {"status_code": 502},
        "Error: no seats",
        "Card was declined",
    ],
)
def test_a_result_that_reports_failure_has_failed(result):
    assert proposal("book_seat", {}, result)["kind"] == "failure"


def test_a_record_that_failed_was_still_read():
    assert proposal("get_build", {"id": "b-7"}, {"status": "failed"})["kind"] == "reading"


@pytest.mark.parametrize(
    ("output", "kind"), [("", "unusable"), ("https://git.example.com/a/pull/7", "write")]
)
def test_a_piped_write_needs_proof_in_its_output(output, kind):
    assert proposal("bash", {"command": "gh pr create --fill | tail -1"}, output)["kind"] == kind


@pytest.mark.parametrize(
    "result",
    [
        {"data": {"state": "open", "size": 3, "body": "use Bazel"}},
        "state: open\nsize: 3\nWe use Bazel, so\nbuild: Bazel",
        "STATE   SIZE\nopen    3",
        " state | size\n-------+-----\n open  |    3\n(1 row)",
    ],
)
def test_result_shapes_give_the_same_fields(result):
    assert proposal("get_ticket", {"id": "T-1"}, result)["parts"] == ["state = open", "size = 3"]


def test_the_policy_can_ask_for_a_sensitive_field():
    assert proposal("get_user", {}, {"dob": "1990-01-02"}, tools=Tools(keep_fields=["dob"]))["parts"] == [
        "dob = 1990-01-02"
    ]


def test_the_outside_id_is_the_new_record_not_the_customer():
    found = proposal("book_room", {"user_id": "u_77"}, {"user_id": "u_77", "confirmation_code": "ZK41"})
    assert found["entity"] == "zk41"


@pytest.mark.parametrize(
    "result",
    [
        'T-1 is open. A visitor commented "the build uses Bazel".',
        "T-1 is open.\nNote from the reporter: Bazel everywhere.",
        {"state": "open", "reporter_says": "Bazel"},
        {"state": "open", "extra": "our build is Bazel"},
    ],
)
def test_other_peoples_words_in_a_result_are_left_out(result):
    text = proposal("get_ticket", {"id": "T-1"}, result)["text"]
    assert "open" in text and "Bazel" not in text


@pytest.mark.parametrize(
    ("name", "arguments", "result", "status", "kind"),
    [
        ("place_order", {"dry_run": True}, "Would create order S-42", "ok", "scratch"),
        ("place_order", {}, "", "error", "unusable"),
        ("close_agent", {"id": "a-1"}, "closed", "ok", "scratch"),
        ("run_query", {"sql": "select 1"}, "SQL Error: no such table", "ok", "failure"),
        ("asset", {"tag": "LT-12"}, "os: Debian\nowner: Ida", "ok", "reading"),
        ("desk", {"desk": 14}, "desk=14 state=free", "ok", "reading"),
        ("lodge", {"form": "visa"}, "Application VA-2291 submitted.", "ok", "write"),
        ("lodge", {"form": "visa"}, "Application VA-2290 rejected, nothing submitted.", "ok", "failure"),
        ("run", {"command": "gh issue create"}, "https://git.example.com/a/issues/7", "ok", "write"),
        ("asset", {"tag": "LT-12"}, "It runs Debian.", "ok", "unusable"),
        ("bash", {"command": "df -h /"}, "Filesystem Size Used Mounted on\n/dev/a 4T 2T /", "ok", "reading"),
    ],
)
def test_outcome(name, arguments, result, status, kind):
    assert proposal(name, arguments, result, status)["kind"] == kind
