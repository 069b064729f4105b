"""A LangGraph agent with memory. Pass `build_graph` any LangChain chat model:

graph = build_graph(model, ".decant")
graph.invoke({"messages": ["Suggest a snack."]}, {"configurable": {"thread_id": "t1"}}, context=User("ana"))
"""

from dataclasses import dataclass
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import SystemMessage
from langgraph.config import get_config
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime

from decant import Logger
from decant.agents.langgraph import DecantStore, as_prompt


@dataclass
class User:
    id: str  # from your own sign-in, never from the model


def build_graph(model: BaseChatModel, home: str) -> Any:
    def answer(state: MessagesState, runtime: Runtime[User]) -> dict[str, Any]:
        assert runtime.store is not None
        user, question = runtime.context.id, state["messages"][-1]
        found = runtime.store.search(("memories", user), query=question.text, limit=5)
        reply = model.invoke([SystemMessage(as_prompt(found)), *state["messages"]])
        thread = get_config().get("configurable", {}).get("thread_id")
        Logger(home, user=user, session=thread).messages([question, reply])
        return {"messages": [reply]}

    builder = StateGraph(MessagesState, context_schema=User).add_node(answer).add_edge(START, "answer")
    return builder.compile(store=DecantStore(home))
