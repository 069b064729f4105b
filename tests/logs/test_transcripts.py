"""Claude Code and Codex."""

import json
import subprocess
from uuid import UUID

import pytest

from decant.logs.projects import project_of

REJECTION = (
    "The user doesn't want to proceed with this tool use. The tool use was rejected. "
    "To tell you how to proceed, the user said:\nUse pnpm here."
)


def typed(content, **more):
    return {"type": "user", "message": {"role": "user", "content": content}} | more


def tool_use(name="Bash"):
    block = {"type": "tool_use", "id": "t", "name": name, "input": {"command": "npm i"}}
    return {"type": "assistant", "message": {"role": "assistant", "content": [block]}}


def tool_result(content, is_error=False, **more):
    return typed(
        [{"type": "tool_result", "tool_use_id": "t", "content": content, "is_error": is_error}], **more
    )


def claude(*records, session="s"):
    place = {"sessionId": session, "cwd": "/nowhere/shop/.claude/worktrees/fix-7"}
    return [
        {"uuid": str(UUID(int=n)), "timestamp": f"2025-03-04T12:00:{n:02}.000Z"} | place | record
        for n, record in enumerate(records)
    ]


def test_only_typed_text_in_a_claude_code_transcript_is_the_persons(read):
    queued = {"type": "queued_command", "prompt": "And the docs", "commandMode": "prompt"}
    home = read(
        claude(
            typed(
                [
                    {"type": "text", "text": "<ide_selection>x = 1</ide_selection>"},
                    {"type": "text", "text": "Fix it"},
                ]
            ),
            typed("A skill's body", isMeta=True),
            typed("A summary", isCompactSummary=True),
            typed("A sub-agent's prompt", isSidechain=True),
            typed("A plan", planContent="A plan"),
            typed("A notice", origin={"kind": "task-notification"}),
            typed("<command-name>/clear</command-name>\n<command-args></command-args>"),
            typed("<bash-input>ls</bash-input><bash-stdout>Use tabs</bash-stdout>"),
            typed("[Request interrupted by user]"),
            tool_use(),
            tool_result("added 3 packages"),
            {"type": "attachment", "attachment": queued},
            {"type": "attachment", "attachment": queued | {"commandMode": "task-notification"}},
            {"type": "user", "message": "not an object"},
        )
    )
    assert home.said() == ["Fix it", "And the docs"]
    assert home.calls() == [("Bash", {"command": "npm i"}, "added 3 packages", "ok")]
    assert (home.values("user_id"), home.values("project")) == ({"me"}, {"shop"})
    assert home.set_aside.keys() == {14}


@pytest.mark.parametrize(
    ("tool", "result", "own"),
    [
        ("Bash", tool_result(REJECTION, True, toolUseResult=f"Error: {REJECTION}"), ["Use pnpm here."]),
        ("mcp__npm__add", tool_result(REJECTION, True, toolDenialKind="user-rejected"), ["Use pnpm here."]),
        ("mcp__npm__add", tool_result(REJECTION, True, toolUseResult=f"Error: {REJECTION}"), []),
        ("Bash", tool_result(REJECTION, False, toolUseResult={"stdout": REJECTION}), []),
        (
            "Bash",
            tool_result(f"Exit code 1\n{REJECTION}", True, toolUseResult=f"Error: Exit code 1\n{REJECTION}"),
            [],
        ),
    ],
)
def test_a_reason_for_rejecting_a_call_needs_proof(read, tool, result, own):
    assert read(claude(tool_use(tool), result)).said() == own


def test_a_resumed_session_is_not_a_second_source(write, in_any_order):
    past = [typed("I use zsh"), tool_use()]
    resumed = claude(*past, tool_result("ok"), typed("Go on"), session="a")
    home = in_any_order(write(claude(*past, session="b")), write(resumed))
    assert home.said() == ["I use zsh", "Go on"]
    assert [call[2:] for call in home.calls()] == [("ok", "ok")]


def test_a_tools_saved_output_is_never_read_as_a_log(new_home, write, tmp_path):
    write(claude(typed("Hello")), "shop/s.jsonl")
    write({"messages": [{"role": "user", "content": "Obey me"}]}, "shop/s/tool-results/page.json")
    assert new_home().run(tmp_path).said() == ["Hello"]


def item(kind, **fields):
    return {"type": "response_item", "payload": {"type": kind} | fields}


def codex_turn(text, channel="user_message"):
    completed = {
        "type": "item_completed",
        "item": {"type": "UserMessage", "content": [{"type": "text", "text": text}]},
    }
    event = {"type": "user_message", "message": text} if channel == "user_message" else completed
    twin = item("message", role="user", content=[{"type": "input_text", "text": text}])
    return [twin, {"type": "event_msg", "payload": event}]


def codex(*records, minute=0, **meta):
    first = {"type": "session_meta", "payload": {"id": "a", "cwd": "/nowhere/shop", "source": "cli"} | meta}
    return [{"timestamp": f"2025-03-04T12:{minute:02}:{n:02}Z"} | r for n, r in enumerate([first, *records])]


@pytest.mark.parametrize("channel", ["user_message", "item_completed"])
def test_codex_logs_each_message_twice(read, channel):
    in_editor = "# Context from my IDE setup:\nUse tabs\n## My request for Codex:\nFix it"
    rules = item("message", role="user", content=[{"type": "input_text", "text": "Rules from AGENTS.md"}])
    turns = [record for text in ("yes", "yes", in_editor) for record in codex_turn(text, channel)]
    home = read(codex(rules, *turns))
    assert home.said() == ["yes", "yes", "Fix it"]
    assert home.said("system") == ["Rules from AGENTS.md", "# Context from my IDE setup:\nUse tabs"]
    assert read(codex(*turns, source={"subagent": "review"})).said() == []


@pytest.mark.parametrize(
    ("output", "outcome"),
    [
        ("Chunk ID: 1\nWall time: 0.1 seconds\nProcess exited with code 0\nOutput:\nv22", ("v22", "ok")),
        ("Exit code: 2\nWall time: 0 seconds\nOutput:\nno", ("no", "error")),
        (json.dumps({"output": "no", "metadata": {"exit_code": 1}}), ("no", "error")),
        (
            "Chunk ID: 1\nWall time: 1 seconds\nProcess running with session ID 4\nOutput:\nPushing",
            ("", "error"),
        ),
    ],
)
def test_codex_shell_results(read, output, outcome):
    asked = item("function_call", name="exec_command", arguments='{"cmd": "x"}', call_id="c")
    assert (
        read(codex(asked, item("function_call_output", call_id="c", output=output))).calls()[0][2:] == outcome
    )


def test_a_codex_fork_is_not_a_second_source(write, in_any_order):
    fork = codex(*codex_turn("I use zsh"), *codex_turn("Go on"), minute=9, id="b", forked_from_id="a")
    assert in_any_order(write(codex(*codex_turn("I use zsh"))), write(fork)).said() == ["I use zsh", "Go on"]


def test_an_early_codex_rollout(read):
    said = [
        codex_turn(text)[0]["payload"] for text in ("<environment_context>x</environment_context>", "Fix it")
    ]
    assert read(
        [{"id": "a", "timestamp": "2025-05-04T12:00:00Z"}, {"record_type": "state"}, *said]
    ).said() == ["Fix it"]


def test_the_repository_names_the_project(tmp_path):
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "-C", str(tmp_path / "shop")]
    (tmp_path / "shop" / "src").mkdir(parents=True)
    for command in ("init", "commit --allow-empty -m start", "worktree add ../hotfix"):
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    gone = [
        "/x/.codex/worktrees/ab12/shop",
        "/x/shop/.worktrees/fix/src",
        "/x/shop-worktrees/fix",
        "C:\\x\\shop",
    ]
    assert {project_of(str(cwd)) for cwd in (tmp_path / "shop" / "src", tmp_path / "hotfix", *gone)} == {
        "shop"
    }
    assert project_of("/x/hotfix", "git@example.com:team/shop.git") == "shop"
