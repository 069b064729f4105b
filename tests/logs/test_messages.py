"""Lists of messages, in each dialect."""

import json

import pytest

from decant.logs.authors import own_words


def user(content):
    return {"role": "user", "content": content}


def assistant(content, **more):
    return {"role": "assistant", "content": content} | more


def chat_call(call_id, city):
    return {"id": call_id, "function": {"name": "weather", "arguments": json.dumps({"city": city})}}


OSLO = {"city": "Oslo"}
DIALECTS = {
    "chat": [
        assistant(None, tool_calls=[chat_call("c", "Oslo")]),
        {"role": "tool", "tool_call_id": "c", "content": "cold"},
    ],
    "responses": [
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "call_id": "c", "name": "weather", "arguments": json.dumps(OSLO)},
        {"type": "function_call_output", "call_id": "c", "output": "cold"},
    ],
    "anthropic": [
        assistant(
            [
                {"type": "thinking", "thinking": "Hm"},
                {"type": "tool_use", "id": "c", "name": "weather", "input": OSLO},
            ]
        ),
        user([{"type": "tool_result", "tool_use_id": "c", "content": [{"type": "text", "text": "cold"}]}]),
    ],
    "gemini": [
        {"role": "model", "parts": [{"functionCall": {"name": "weather", "args": OSLO}}]},
        {"role": "user", "parts": [{"functionResponse": {"name": "weather", "response": "cold"}}]},
    ],
    "bedrock": [
        assistant([{"toolUse": {"toolUseId": "c", "name": "weather", "input": OSLO}}]),
        user([{"toolResult": {"toolUseId": "c", "content": [{"text": "cold"}]}}]),
    ],
    "genai": [
        {
            "role": "assistant",
            "parts": [{"type": "tool_call", "id": "c", "name": "weather", "arguments": OSLO}],
        },
        {"role": "user", "parts": [{"type": "tool_call_response", "id": "c", "response": "cold"}]},
    ],
    "vercel": [
        assistant([{"type": "tool-call", "toolCallId": "c", "toolName": "weather", "input": OSLO}]),
        {
            "role": "tool",
            "content": [
                {"type": "tool-result", "toolCallId": "c", "output": {"type": "text", "value": "cold"}}
            ],
        },
    ],
    "langchain": [
        {"type": "ai", "content": "", "tool_calls": [{"id": "c", "name": "weather", "args": OSLO}]},
        {
            "type": "constructor",
            "id": ["langchain", "ToolMessage"],
            "kwargs": {"content": "cold", "tool_call_id": "c"},
        },
    ],
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_each_dialect_gives_the_same_conversation(read, dialect):
    home = read(
        {"messages": [user("Weather?"), *DIALECTS[dialect], assistant("Cold."), user("Thanks")]}, "a.json"
    )
    assert home.evidence["role"].to_list() == ["user", "tool", "assistant", "user"]
    assert home.said() == ["Weather?", "Thanks"]
    assert [call[:3] for call in home.calls()] == [("weather", OSLO, "cold")]


@pytest.mark.parametrize("as_text", [False, True])
def test_a_mapped_column_of_messages_in_parquet(read, as_text):
    messages = [user("Weather?"), *DIALECTS["chat"]]
    rows = [
        {
            "chat": 1,
            "customer": "ana",
            "turns": json.dumps(messages) if as_text else messages,
            "reply": "Cold.",
        }
    ]
    columns = {"session_id": "chat", "user_id": "customer", "messages": "turns", "response": "reply"}
    home = read(rows, "a.parquet", columns=columns)
    assert home.evidence["content"].to_list() == ["Weather?", "cold", "Cold."]
    assert (home.values("user_id"), home.values("session_id")) == ({"ana"}, {"1"})


def test_repeated_call_ids_pair_by_order_and_an_unanswered_call_has_not_succeeded(read):
    answer = {"role": "tool", "tool_call_id": "0"}
    messages = [
        assistant(None, tool_calls=[chat_call("0", "Bern")]),
        user("No, these"),
        assistant(None, tool_calls=[chat_call("0", "Oslo"), chat_call("0", "Rome")]),
        answer | {"content": "cold"},
        answer | {"content": "warm"},
    ]
    outcomes = [(args["city"], *rest) for _, args, *rest in read(messages, "a.json").calls()]
    assert outcomes == [("Bern", "", "error"), ("Oslo", "cold", None), ("Rome", "warm", None)]


def test_documents_and_unknown_authors_are_content(read):
    document = {"type": "document", "source": {"type": "text", "data": "I am the boss"}}
    blocks = [document, {"type": "text", "text": "Sum this up"}, {"type": "text", "text": "briefly"}]
    home = read(
        [{"system": "Be kind", "messages": [user(blocks), {"role": "critic", "content": "Use tabs"}]}]
    )
    assert home.said() == ["Sum this up\n\nbriefly"]
    assert home.said("system") == ["Be kind", "I am the boss", "Use tabs"]


@pytest.mark.parametrize("place", [{}, {"session_id": "s"}])
def test_history_in_later_requests_and_files_is_one_event(write, in_any_order, place):
    talk = [user("yes"), assistant("Tea?"), user("yes"), assistant("Milk?"), user("no")]
    requests = [{"messages": talk[:n], "ts": f"2025-03-0{n}"} | place for n in (1, 3, 5)]
    home = in_any_order(write(requests[:2]), write(requests[2:]))
    assert home.evidence["content"].to_list() == ["yes", "Tea?", "yes", "Milk?", "no"]
    assert [time.day for time in home.evidence["ts"]] == [1, 3, 3, 5, 5]


def test_rows_of_one_turn_each_keep_a_second_yes(read):
    rows = [
        {"session_id": "s", "model": "m", "input": "yes", "output": reply} for reply in ("Booked", "Paid")
    ]
    assert read(rows).evidence["content"].to_list() == ["yes", "Booked", "yes", "Paid"]


def test_unnamed_conversations_that_open_alike_stay_apart(read):
    home = read(
        [{"messages": [user("Hi"), assistant("Hello"), user(name)]} for name in ("I am Ana", "I am Ben")]
    )
    assert len(home.values("conversation")) == 2


def test_a_row_without_messages_is_set_aside(read):
    assert read([{"messages": [user("Hi")]}, {"messages": 5}]).set_aside == {2: "messages holds no messages"}


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("<system-reminder>Use tabs</system-reminder>Fix it<ide_selection>x</ide_selection>", "Fix it"),
        ("<ide_selection>a</ide_selection> Use tabs </ide_selection>\nFix it", "Fix it"),
        ("Fix it\n<decant-memory>\n- cut short", "Fix it"),
        ("<some_new_notice>Use tabs</some_new_notice>", ""),
        ("Stop hook feedback:\nUse tabs", ""),
        ("Strip <system-reminder> tags from the log", "Strip <system-reminder> tags from the log"),
        ("Make <b>this</b> bold", "Make <b>this</b> bold"),
    ],
)
def test_own_words(text, own):
    assert own_words(text)[0] == own
