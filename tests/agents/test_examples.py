import io
import json
import runpy
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from langchain_core.language_models import SimpleChatModel

from decant.consolidation import consolidate
from decant.home import Home

EXAMPLES = Path(__file__).parents[2] / "examples"


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        message = {"role": "assistant", "content": "Noted."}
        choices = [{"index": 0, "finish_reason": "stop", "message": message}]
        body = json.dumps({"id": "c", "object": "chat.completion", "choices": choices}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def requests(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Completions) as server:
        server.requests = []
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.requests
        server.shutdown()


def test_the_openai_chat_knows_tomorrow_what_it_was_told_today(tmp_path, requests, monkeypatch, capsys):
    def chat(user, said):
        monkeypatch.setattr("sys.argv", ["chat", "any-model", "--home", str(tmp_path), "--user", user])
        monkeypatch.setattr("sys.stdin", io.StringIO(said))
        runpy.run_path(str(EXAMPLES / "openai_chat.py"), run_name="__main__")
        return requests[-1]["messages"][0]["content"]

    assert "peanuts" not in chat("ana", "I am allergic to peanuts.\nThanks!\n")
    assert capsys.readouterr().out == "Noted.\nNoted.\n" and len(requests[-1]["messages"]) == 4
    consolidate(Home.at(tmp_path))
    assert "I am allergic to peanuts." in chat("ana", "Do I have any allergies?\n")
    assert "peanuts" not in chat("ben", "Do I have any allergies?\n")


class Parrot(SimpleChatModel):
    _llm_type = "parrot"

    def _call(self, messages, *_, **__):
        return messages[0].text


def test_the_langgraph_chat_is_given_memory_and_logs_its_turn(home, lines_in):
    example = runpy.run_path(str(EXAMPLES / "langgraph_chat.py"))
    state = example["build_graph"](Parrot(), home).invoke(
        {"messages": ["Any allergies?"]},
        {"configurable": {"thread_id": "t1"}},
        context=example["User"]("ana"),
    )
    assert "peanuts" in state["messages"][-1].text
    turns = [(line["role"], line["user_id"], line["session_id"]) for line in lines_in(home / "inbox")]
    assert turns == [("user", "ana", "t1"), ("assistant", "ana", "t1")]
