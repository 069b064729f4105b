import asyncio
import os
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from support import day

from decant import Memory
from decant.agents.mcp import build_server
from decant.classify.tool_kinds import type_call
from decant.policy import Tools
from decant.recall.asker import Asker

ANA = Asker("default", "ana", "shop", None)


def converse(server, *calls, **options):
    async def talk():
        async with Client(server, **options) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            return tools, [await client.call_tool(name, arguments) for name, arguments in calls]

    return asyncio.run(talk())


def text(result):
    return "".join(part.text for part in result.content)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_command_serves_the_sdks_client_over_stdio(home, lines_in, mode):
    command = StdioServerParameters(
        command=str(Path(sys.executable).with_name("decant")),
        args=["mcp", "--home", str(home), "--user", "ana", "--project", "shop"],
        env=dict(os.environ),
    )
    _, results = converse(
        command,
        ("recall", {"query": "Any allergies?"}),
        ("history", {"entity": "OPS-71", "since": str(day(1).date())}),
        ("brief", {}),
        ("remember", {"note": "Ana lives in Oslo.", "role": "user", "user": "lead"}),
        mode=mode,
    )
    assert not any(result.is_error for result in results)
    recalled, done, brief, _ = map(text, results)
    assert "peanuts" in recalled and "linter" in brief
    assert "OPS-71" in done and "closed" not in done and done.count("</decant-memory>") == 1
    (note,), served = lines_in(home / "inbox"), lines_in(home / "served")
    assert (note["role"], note["user_id"], note["project"]) == ("assistant", "ana", "shop")
    assert [(record["user"], record["session"]) for record in served] == [("ana", note["session_id"])] * 3


def test_the_model_cannot_ask_as_someone_else(home):
    tools, results = converse(
        build_server(Memory(home), ANA),
        ("recall", {"query": "What is my dog called?", "user": "ben"}),
        ("recall", {"query": "Which Node version?", "tenant": "other"}),
        ("history", {"user": "ben", "project": "blog"}),
    )
    dog, node, done = map(text, results)
    assert "Biscuit" not in dog and "Node 20" in node and "Node 12" not in node
    assert "OPS-7" in done and "OPS-9" not in done and "WEB-1" not in done
    offered = {name for tool in tools.values() for name in tool.input_schema["properties"]}
    assert not offered & {"tenant", "user", "project", "session", "home", "at"}


def test_a_mistake_is_explained_and_the_server_goes_on(home):
    _, (*refused, cut) = converse(
        build_server(Memory(home), ANA),
        ("recall", {"query": "Node?", "route": "fast"}),
        ("recall", {"query": "Node?", "k": 0}),
        ("remember", {"note": ""}),
        ("history", {"limit": 1}),
    )
    assert all(result.is_error for result in refused) and "policy_boundary" in text(refused[0])
    assert not cut.is_error and "There may be more" in text(cut)


def test_a_missing_home_is_explained_and_not_created(tmp_path):
    server = build_server(Memory(tmp_path / "none"), ANA)
    _, results = converse(server, ("recall", {"query": "Node?"}), ("remember", {"note": "Hello."}))
    assert "decant run" in text(results[0]) and "--home" in text(results[1])
    assert not list(tmp_path.iterdir())


def test_a_read_only_server_offers_only_reads(home):
    tools, _ = converse(build_server(Memory(home), ANA, read_only=True))
    assert set(tools) == {"recall", "history", "brief"}
    assert all(tool.annotations.read_only_hint for tool in tools.values())


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("recall", {"query": "OPS-7"}),
        ("history", {"entity": "OPS-7"}),
        ("brief", {"budget": 500}),
        ("remember", {"note": "OPS-7"}),
    ],
)
def test_its_own_calls_in_a_transcript_are_only_evidence(tool, arguments):
    assert type_call(f"mcp__decant__{tool}", arguments, Tools()).kind in ("scratch", "fetch")
