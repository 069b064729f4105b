import asyncio
from urllib.parse import unquote

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from typing_extensions import TypedDict

from decant import DecantError, Logger
from decant.agents.langgraph import DecantStore, as_prompt

ANA = ("memories", "ana", "shop")


class State(TypedDict):
    text: str


def texts(found):
    return " | ".join(item.value["text"] for item in found)


def searching(state: State, runtime: Runtime):
    runtime.store.put(ANA, "home", {"text": "Ana lives in Oslo", "role": "user"})
    return {"text": texts(runtime.store.search(ANA, query=state["text"], limit=1))}


async def searching_async(state: State, runtime: Runtime):
    await runtime.store.aput(ANA, "home", {"text": "Ana lives in Oslo", "role": "user"})
    return {"text": texts(await runtime.store.asearch(ANA, query=state["text"], limit=1))}


@pytest.mark.parametrize("node", [searching, searching_async])
def test_a_graph_reads_memory_and_writes_only_notes(home, lines_in, node):
    store = DecantStore(home)
    graph = StateGraph(State).add_node("node", node).add_edge(START, "node").compile(store=store)
    given = {"text": "Any allergies?"}, {"configurable": {"thread_id": "t1"}}
    answer = graph.invoke(*given) if node is searching else asyncio.run(graph.ainvoke(*given))
    assert answer == {"text": "I am allergic to peanuts."}
    store.memory.flush()
    (note,), (served,) = lines_in(home / "inbox"), lines_in(home / "served")
    assert (note["role"], note["user_id"], note["project"]) == ("assistant", "ana", "shop")
    assert note["content"] == "Note to self: Ana lives in Oslo; role: user"
    assert (served["session"], len(served["item_ids"])) == ("t1", 1)
    assert store.get(ANA, "home") is None


def test_a_search_with_no_query_pages_through_what_is_usable(home):
    store = DecantStore(home)
    whole = store.search(ANA, limit=100)
    assert "peanuts" in texts(whole) and "Postgres" not in texts(whole)
    assert store.search(ANA, limit=2) + store.search(ANA, offset=2, limit=100) == whole
    assert [item.updated_at for item in whole] == sorted((item.updated_at for item in whole), reverse=True)
    assert as_prompt(whole).count("</decant-memory>") == 1


def test_filters(home):
    store = DecantStore(home)
    lapsed = store.search(ANA, query="Which Postgres version?", filter={"verify": True})
    assert texts(lapsed) == "This repo uses Postgres 14." and "check before use" in as_prompt(lapsed)
    (ticket,) = store.search(ANA, query="Node", filter={"kind": "commitment"}, limit=1)
    assert "OPS-7" in ticket.value["text"]


def test_an_id_fetches_an_item_for_its_own_user_only(home):
    store = DecantStore(home)
    (item,) = store.search(ANA, query="Any allergies?", limit=1)
    assert store.get(ANA, item.key).value == item.value
    assert store.get(("memories", "ben", "shop"), item.key) is None


def test_other_layouts_and_encoded_ids(home):
    store = DecantStore(home, namespace=("{tenant}", "{user}", "facts"), project="shop", decode=unquote)
    assert texts(store.search(("other", "ben"), query="Node?")) == "This repo uses Node 12."
    assert "Lisbon" in texts(store.search(("default", "cy%2Ed@example%2Ecom", "facts")))


@pytest.mark.parametrize(
    "misuse",
    [
        lambda store: store.search(("memories",)),
        lambda store: store.search(("ana", "memories")),
        lambda store: store.search((*ANA, "more")),
        lambda store: store.search(ANA, filter={"colour": "red"}),
        lambda store: store.search(ANA, filter={"confidence": {"$gt": 0.5}}),
        lambda store: store.delete(ANA, "key"),
        lambda store: store.list_namespaces(),
        lambda store: DecantStore(namespace=("memories", "{user_id}")),
    ],
)
def test_what_it_cannot_do_is_refused(home, misuse):
    with pytest.raises(DecantError):
        misuse(DecantStore(home))


def test_before_the_first_run_it_is_empty_and_says_so(tmp_path, caplog):
    assert DecantStore(tmp_path).search(ANA, query="Node?") == []
    assert "no memory has been published" in caplog.text


def test_the_logger_reads_langchain_messages(tmp_path, lines_in):
    call = {"name": "get_order", "args": {"id": "A-1"}, "id": "c1"}
    Logger(tmp_path).messages(
        [
            HumanMessage("Where is A-1?"),
            AIMessage("Looking.", tool_calls=[call]),
            ToolMessage("timed out", tool_call_id="c1", status="error", artifact=object()),
        ]
    )
    assert [(line["role"], line["content"], line["status"]) for line in lines_in(tmp_path / "inbox")] == [
        ("user", "Where is A-1?", None),
        ("assistant", "Looking.", None),
        ("tool", "timed out", "error"),
    ]
