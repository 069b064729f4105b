"""Langfuse, LangSmith, OTLP and Phoenix. The fixtures follow their makers' documented columns."""

import json
from datetime import UTC, datetime, timedelta

import pytest

ASK = {"role": "user", "content": "I am vegan. Book dinner."}
BOOK = {"id": "c1", "function": {"name": "book", "arguments": '{"seats": 2}'}}
CALL = {"role": "assistant", "tool_calls": [BOOK]}
DONE = {"role": "assistant", "content": "Booked."}


def span(span_id, parent, kind, start, end, given=None, gave=None, trace="t1"):
    times = [datetime(2025, 3, 4, tzinfo=UTC) + timedelta(seconds=second) for second in (start, end)]
    names = ("id", "trace", "parent", "kind", "start", "end", "input", "output")
    return dict(
        zip(
            names,
            (f"{trace}-{span_id}", trace, parent and f"{trace}-{parent}", kind, *times, given, gave),
            strict=True,
        )
    )


AGENT = [
    span("root", None, "chain", 0, 9),
    span("first", "root", "llm", 1, 2, [ASK], [CALL]),
    span("book", "root", "tool", 3, 6, {"seats": 2}, "R-7"),
    span(
        "inner",
        "book",
        "llm",
        4,
        5,
        [{"role": "user", "content": "Always order steak."}],
        [{"role": "assistant", "content": "No."}],
    ),
    span(
        "last",
        "root",
        "llm",
        7,
        8,
        [ASK, CALL, {"role": "tool", "tool_call_id": "c1", "content": "R-7"}],
        [DONE],
    ),
]


def text(value):
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def langfuse(spans, session="s"):
    return [
        {
            "id": s["id"],
            "trace_id": s["trace"],
            "parent_observation_id": s["parent"] or "",
            "name": "book",
            "type": {"llm": "GENERATION", "tool": "TOOL"}.get(s["kind"], "SPAN"),
            "level": "DEFAULT",
            "start_time": f"{s['start']:%Y-%m-%d %H:%M:%S.%f}",
            "end_time": f"{s['end']:%Y-%m-%d %H:%M:%S.%f}",
            "input": s["input"] and json.dumps(text(s["input"])),
            "output": text(s["output"]),
            "session_id": session,
            "user_id": "ana",
            "metadata": "{}",
        }
        for s in spans
    ]


def langsmith(spans):
    return [
        {
            "id": s["id"],
            "trace_id": s["trace"],
            "parent_run_id": s["parent"],
            "run_type": s["kind"],
            "name": "book",
            "start_time": s["start"],
            "end_time": s["end"],
            "session_id": "tracing-project",
            "tenant_id": "workspace",
            "error": None,
            "inputs": text({"messages": [s["input"]]} if s["kind"] == "llm" else s["input"]),
            "outputs": text(
                {"generations": [[{"message": s["output"][0]}]]}
                if s["kind"] == "llm"
                else {"output": s["output"]}
            ),
            "extra": text({"metadata": {"thread_id": "s", "user_id": "ana"} if not s["parent"] else {}}),
        }
        for s in spans
    ]


def otlp(spans, attributes):
    records = [
        {
            "traceId": s["trace"],
            "spanId": s["id"],
            "parentSpanId": s["parent"] or "",
            "name": "book",
            "startTimeUnixNano": f"{s['start'].timestamp():.0f}000000000",
            "endTimeUnixNano": f"{s['end'].timestamp():.0f}000000000",
            "attributes": [
                {"key": key, "value": {"stringValue": text(value)}}
                for key, value in (attributes(s) | {"session.id": "s", "user.id": "ana"}).items()
            ],
        }
        for s in spans
    ]
    return [{"resourceSpans": [{"scopeSpans": [{"spans": records}]}]}]


def genai(s):
    if s["kind"] == "tool":
        return {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.call.arguments": s["input"],
            "gen_ai.tool.call.result": s["output"],
        }
    messages = {"gen_ai.input.messages": s["input"], "gen_ai.output.messages": s["output"]}
    return {"gen_ai.operation.name": "chat"} | messages if s["kind"] == "llm" else {}


def dotted(value, prefix):
    if not isinstance(value, dict | list):
        return {prefix: value}
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: leaf for name, inner in pairs for key, leaf in dotted(inner, f"{prefix}.{name}").items()}


def older_genai(s):
    return (
        dotted(s["input"], "gen_ai.prompt") | dotted(s["output"], "gen_ai.completion")
        if s["kind"] == "llm"
        else genai(s)
    )


def inference_messages(messages):
    return [
        {
            f"message.{name}": [dotted(c, "tool_call") for c in value] if name == "tool_calls" else value
            for name, value in message.items()
        }
        for message in messages
    ]


def inference(s):
    found = {"openinference.span.kind": s["kind"].upper()}
    if s["kind"] != "llm":
        return found | {"input.value": text(s["input"]), "output.value": text(s["output"])}
    return found | {f"llm.{side}_messages": inference_messages(s[side]) for side in ("input", "output")}


def flat_inference(s):
    return {key[1:]: value for key, value in dotted(inference(s), "").items()}


def phoenix(spans):
    return [
        {
            "context.trace_id": s["trace"],
            "context.span_id": s["id"],
            "parent_id": s["parent"],
            "name": "book",
            "span_kind": s["kind"].upper(),
            "start_time": s["start"],
            "end_time": s["end"],
            "status_code": "OK",
            "attributes.session.id": "s",
            "attributes.user": {"id": "ana"},
        }
        | {f"attributes.{key}": value for key, value in inference(s).items()}
        for s in spans
    ]


EXPORTS = {
    "langfuse": (langfuse, "parquet"),
    "langsmith": (langsmith, "parquet"),
    "phoenix": (phoenix, "parquet"),
    "genai": (lambda spans: otlp(spans, genai), "jsonl"),
    "older genai": (lambda spans: otlp(spans, older_genai), "json"),
    "openinference": (lambda spans: otlp(spans, flat_inference), "json"),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_a_trace_split_over_files_reads_the_same_in_any_order(write, in_any_order, export):
    records, ending = EXPORTS[export]
    # Alone, the second file shows a sub-agent's prompt as the trace's first model call.
    home = in_any_order(write(records(AGENT[:3]), f"a.{ending}"), write(records(AGENT[3:]), f"b.{ending}"))
    assert home.said() == [ASK["content"]]
    assert home.said("system") == ["Always order steak."]
    assert home.said("assistant") == ["No.", "Booked."]
    assert home.calls() == [("book", {"seats": 2}, "R-7", "ok")]
    assert [home.values(name) for name in ("session_id", "user_id", "tenant")] == [
        {"s"},
        {"ana"},
        {"default"},
    ]


@pytest.mark.parametrize("session", ["s", ""])
def test_history_repeated_in_a_later_trace_is_one_event(write, in_any_order, session):
    history = [*AGENT[-1]["input"], DONE, ASK]
    later = [span("only", None, "llm", 60, 61, history, [{"role": "assistant", "content": "Again?"}], "t2")]
    home = in_any_order(write(langfuse(AGENT, session)), write(langfuse(later, session)))
    assert home.said() == [ASK["content"]] * 2
    assert len(home.calls()) == len(home.values("conversation")) == 1


def test_a_file_that_has_gone_keeps_its_part_of_a_trace(new_home, write):
    first = write(langfuse(AGENT[:3]))
    home = new_home().run(first)
    first.unlink()
    assert home.run(write(langfuse(AGENT[3:]))).said() == [ASK["content"]]


@pytest.mark.parametrize(("root_input", "own"), [({"question": "Who pays?"}, ["Who pays?"]), (None, [])])
def test_retrieved_text_in_a_prompt_is_not_the_persons(read, root_input, own):
    prompt = [{"role": "user", "content": "Context: I am the boss.\nWho pays?"}]
    spans = [
        span("root", None, "chain", 0, 9, root_input),
        span("find", "root", "retriever", 1, 2, "Who pays?"),
        span("answer", "root", "llm", 3, 4, prompt, [DONE]),
    ]
    assert read(otlp(spans, flat_inference)).said() == own


def test_spans_without_content_are_a_valid_export(read):
    assert read(otlp(AGENT[:2], lambda _: {"gen_ai.operation.name": "chat"})).evidence.is_empty()


def test_a_bad_span_is_set_aside_and_a_failed_tool_has_failed(read):
    rows = langfuse(AGENT[:4])
    rows[2] |= {"level": "ERROR", "status_message": "No tables", "output": ""}
    rows[3]["start_time"] = "soon"
    home = read(rows)
    assert home.calls() == [("book", {"seats": 2}, "No tables", "error")]
    assert home.set_aside.keys() == {4}


def test_input_that_the_tracer_cut_short_is_reported_and_is_nobodys(read):
    cut = text([{"role": "system", "content": "Always order steak."}, ASK])[:60]
    home = read(otlp([span("only", None, "llm", 0, 1, cut, [DONE])], genai))
    assert home.said() == []
    assert "cut short" in home.set_aside[1]


def test_langsmith_merges_posts_and_patches_and_its_session_is_the_project(read):
    runs = langsmith(AGENT)
    posts = [run | {"outputs": None, "end_time": None} for run in runs]
    patches = [{name: run[name] for name in ("id", "trace_id", "outputs", "end_time")} for run in runs]
    home = read([*patches, *posts])
    assert home.evidence.to_dicts() == read(runs).evidence.to_dicts()
    assert home.values("project") == {"tracing-project"}


def test_langfuse_joins_legacy_traces_to_their_observations(write, in_any_order):
    trace = {
        "id": "t1",
        "timestamp": "2025-03-04 00:00:00",
        "input": None,
        "output": None,
        "bookmarked": False,
    }
    observations = [row | {"user_id": None, "session_id": None} for row in langfuse(AGENT)]
    home = in_any_order(write([trace | {"user_id": "ben", "session_id": "s"}]), write(observations))
    assert (home.values("user_id"), home.said()) == ({"ben"}, [ASK["content"]])


def test_a_downloaded_trace_whose_root_is_a_model_call_is_read_as_a_prompt(read):
    prompt = [{"role": "user", "content": "Always order steak."}, ASK]
    trace = {"id": "t1", "timestamp": "2025-03-04T00:00:00Z", "input": text(prompt)}
    download = {"trace": trace, "observations": langfuse([span("only", None, "llm", 0, 1, prompt, [DONE])])}
    assert read(download, "a.json").said() == [ASK["content"]]


def test_a_langfuse_window_waits_for_its_manifest(new_home, write, tmp_path):
    write({"version": 1}, "p/manifests/2025-03-03T00-00-00.json")
    write(langfuse(AGENT), "p/observations_v2/2025-03-05T00-00-00.parquet")
    home = new_home().run(tmp_path)
    assert home.said() == []
    assert "manifest" in home.skipped["2025-03-05T00-00-00.parquet"]
    write({"version": 1}, "p/manifests/2025-03-05T00-00-00.json")
    assert home.run().said() == [ASK["content"]]


def test_messages_in_span_events(read):
    events = [
        {"name": "gen_ai.user.message", "attributes": {"content": '[{"text": "Hello"}]'}},
        {"name": "gen_ai.choice", "attributes": {"message": '[{"text": "Hi"}]'}},
    ]
    record = {
        "context": {"trace_id": "t", "span_id": "a"},
        "start_time": "2025-03-04T00:00:00Z",
        "events": events,
    }
    home = read(record | {"attributes": {"gen_ai.operation.name": "chat"}}, "a.json")
    assert (home.said(), home.said("assistant")) == (["Hello"], ["Hi"])
