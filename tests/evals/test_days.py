"""What a day's eval sees, and what it leaves alone."""

import pytest
from decant.evals.evaluation import Evaluation
from decant.evals.metrics import METRICS
from decant.evals.questions import Asker
from decant.evals.run import measure
from decant.evals.systems import DECANT, NEWEST, OFF, TOP_K
from support import calls, day, says

from decant.errors import DecantError

HINDSIGHT = "hindsight estimate"


def test_a_past_day_scores_as_if_nothing_had_happened_since(case, build_case, events):
    then = build_case(events=events[:8])
    assert max(event["on"] for event in events[:8]) == 4 < events[8]["on"]
    for metric in METRICS:
        assert then.observe(metric, 4).equals(case.observe(metric, 4)), metric


def test_evals_change_no_memory(case):
    def stored():
        files = (path for path in case.home.root.rglob("*") if path.is_file() and "evals" not in path.parts)
        return {path: path.read_bytes() for path in files}

    before = stored()
    for metric in METRICS:
        case.observe(metric)
    assert stored() == before


def test_baselines_serve_the_old_value_and_memory_off_nothing(case):
    scores = case.scores("stale_reuse")
    assert [scores.get("stale_reuse", system).value for system in (DECANT, OFF, TOP_K)] == [0, 0, 1]
    assert [scores.get("current_recall", system).value for system in (DECANT, OFF, TOP_K)] == [1, 0, 1]


def test_baselines_keep_to_their_scope_order_and_bound(build_case):
    events = [
        says("I live in Oslo.", user="bo", project="other"),
        says("I live in Rome.", tenant="elsewhere"),
        *(says(f"I live in house {number}.", number) for number in range(4)),
    ]
    run = Evaluation(build_case(events=events, policy="[evals]\nbaseline_events = 3\n").home)
    served = run.systems[NEWEST].serve("Where do I live?", Asker(user="ana", project="shop"), day(9))
    assert [entry.text for entry in served.items] == [f"I live in house {number}." for number in (3, 2, 1)]
    early = run.systems[TOP_K].serve("Where do I live?", Asker(user="ana", project="shop"), day(0.5))
    assert [entry.text for entry in early.items] == ["I live in house 0."]


def test_memory_off_succeeds_where_it_can_look_up_and_pays_for_it(case):
    scores = case.scores("task_success")
    assert scores.get("task_success", OFF, "a tool can tell").value == 1
    assert (scores.get("lookups", OFF).count, scores.get("lookups").count) == (2, 1)
    assert scores.get("task_success").value == 1
    assert scores.get("task_gain").value == pytest.approx(1 - scores.get("task_success", OFF).value)
    assert scores.get("task_success", TOP_K, "a tool can tell").value == 0.5  # it trusts the old kernel


def test_hindsight_takes_its_truth_from_later_readings(case):
    def figure(measure, on, system=DECANT):
        found = case.scores("stale_reuse", on).get(measure, system, setting=HINDSIGHT)
        return found and (found.count, found.total)

    assert figure("current_recall", 1) is None  # the first reading has no past
    assert (figure("current_recall", 2), figure("stale_reuse", 2)) == ((1, 1), None)
    assert figure("stale_reuse", 4) == (1, 1)  # closed since the last look
    # Afterwards the ticket and the move are followed up, and only the baseline is still stale.
    assert (figure("stale_reuse", 7), figure("stale_reuse", 7, TOP_K)) == ((0, 2), (2, 2))
    assert figure("current_recall", 7) is None


def test_hindsight_ignores_own_writes_and_tells_repeated_event_ids_apart(build_case):
    def order(number, status, on):
        read = calls("get_order", {"order_id": f"A-{number}"}, {"status": status}, on, event_id="1")
        return read | {"session_id": f"{number} {on}"}

    cancel = calls("cancel_order", {"order_id": "A-1"}, {"order_id": "A-1", "status": "cancelled"}, 2)
    events = [order(1, "paid", 0), order(2, "paid", 0), order(2, "sent", 1), cancel, order(1, "cancelled", 2)]
    case = build_case(events=[*events, order(2, "sent", 2)], truth=None)
    stale = case.scores("stale_reuse", 2).get("stale_reuse")
    assert (stale.count, stale.total) == (0, 1)


def test_a_correction_outdates_one_claim_and_not_its_whole_message(build_case):
    events = [says("I live in Leeds. I am allergic to peanuts."), says("I live in Bristol now.", 1)]
    case = build_case(events=events, truth=None)
    (question,) = Evaluation(case.home).day(day(1).date()).hindsight.questions
    held = Evaluation(case.home).systems[DECANT].holdings(["e0"], day(0.5))
    assert {entry.text: question.is_stale(entry) for entry in held} == {
        "I live in Leeds.": True,
        "I am allergic to peanuts.": False,
    }


def test_tokens_are_counted_per_durable_entry(case):
    scores = case.scores("token_cost", 0)
    own, everything = scores.get("raw_tokens"), scores.get("raw_tokens", TOP_K)
    assert (own.total, everything.total) == (2, 3)
    assert own.count == everything.count > 20


def test_a_publish_during_an_eval_is_refused(build_case):
    case = build_case(events=[says("I live in Leeds.")])
    run = Evaluation(case.home)
    case.consolidate("[ttl]\nbelief_days = 2\n")
    with pytest.raises(DecantError, match="run it again"):
        measure(run, "stale_reuse", day(0).date())
