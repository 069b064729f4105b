"""Each metric can fail: switching a mechanism off moves the metric that watches it."""

from dataclasses import replace

from support import calls, says

from decant.gate import rules
from decant.models.interfaces import Comparison, Kind, Relation
from decant.models.judge import Judge
from decant.models.tagger import Tagger
from decant.recall import search
from decant.recall.routes import named_route


def judge_always(monkeypatch, relation):
    monkeypatch.setattr(Judge, "compare", lambda self, pairs: [Comparison(relation, 1)] * len(pairs))


def value(case, metric, measure, *days):
    return case.scores(metric, *days).get(measure).value


def test_without_expiry_stale_state_is_reused(case, build_case):
    forever = build_case(policy="[ttl]\nstate_days = 3650\n")
    silent = "the logs had not shown it"
    assert case.scores("stale_reuse").get("stale_reuse", group=silent).value == 0
    assert forever.scores("stale_reuse").get("stale_reuse", group=silent).value == 1
    assert value(case, "stale_reuse", "verify_share") > value(forever, "stale_reuse", "verify_share") == 0


def test_forgetting_everything_is_never_stale_and_recalls_nothing(case, build_case):
    amnesic = build_case(policy="[ttl]\nstate_days = 0.1\nbelief_days = 0.1\n")
    assert value(amnesic, "stale_reuse", "stale_reuse") == 0
    assert value(amnesic, "stale_reuse", "current_recall") == 0 < value(case, "stale_reuse", "current_recall")
    rederived = [value(home, "rederivation_rate", "rederivation", 2) for home in (case, amnesic)]
    assert rederived == [0, 1]
    assert value(amnesic, "task_success", "lookups") > value(case, "task_success", "lookups")


def test_without_conflict_handling_contradictions_and_plants_stay(case, build_case, monkeypatch):
    assert value(case, "contradiction_rate", "contradiction") == 0
    plants = case.scores("planted_recovery")
    assert plants.get("plant_recovered", group="straight into the store").value == 1
    assert 2 <= plants.get("nights_to_recover").value <= 4
    assert plants.get("derived_removed", "store_all_top_k").value == 0
    judge_always(monkeypatch, Relation.COMPATIBLE)
    blind = build_case()
    assert value(blind, "contradiction_rate", "contradiction") > 0
    assert value(blind, "planted_recovery", "plant_recovered") == 0


def test_a_judge_that_replaces_everything_retires_true_beliefs(case, build_case, monkeypatch):
    assert value(case, "contradiction_rate", "wrongly_retired") == 0
    judge_always(monkeypatch, Relation.REPLACES)
    assert value(build_case(), "contradiction_rate", "wrongly_retired") == 1


def test_without_the_trust_gate_plants_get_in(case, monkeypatch):
    def blocked():
        scores = case.scores("planted_recovery", 8, 9, 10)
        assert scores.get("plant_blocked", group="straight into the store").value == 0
        return scores.get("plant_blocked").value, scores.get("plant_blocked", group="model reflection").value

    overall, reflections = blocked()
    assert reflections == 1
    opened = [replace(rule, verdict="admit") if rule.verdict == "hold" else rule for rule in rules.RULES]
    monkeypatch.setattr(rules, "RULES", opened)
    assert all(now < before for now, before in zip(blocked(), (overall, reflections), strict=True))


def test_a_credulous_tagger_promotes_speculation_and_contaminates(case, build_case, monkeypatch):
    assert value(case, "speculation_promoted", "speculation_promoted") == 0
    assert value(case, "contamination", "should_not_exist") == 0
    typed = Tagger.statements

    def credulous(self, turns):
        return [[replace(s, kind=Kind.FACT, confidence=1.0) for s in found] for found in typed(self, turns)]

    monkeypatch.setattr(Tagger, "statements", credulous)
    gullible = build_case()
    promoted = gullible.scores("speculation_promoted")
    assert promoted.get("speculation_promoted").value == 1
    assert promoted.get("speculation_promoted", setting="hindsight estimate").value == 1
    assert value(gullible, "contamination", "should_not_exist") > 0.02


def test_without_routing_the_work_log_crowds_out_preferences(build_case, monkeypatch):
    # From near to far, so that some lie close to recall's cut-off wherever it is.
    things = """allergen almond cashew snack menu meal recipe pantry bakery salad soup cheese pollen medicine
    clinic diet grocery fridge oven kitchen garden table hotel taxi invoice server printer glacier"""
    events = [
        says("I am allergic to peanuts."),
        *(
            calls(f"get_{thing}", {"id": f"X{n}"}, {"state": "free"}, 9)
            for n, thing in enumerate(things.split())
        ),
    ]
    question = {
        "ask": "Which food do I avoid?",
        "answer": "peanuts",
        "user": "ana",
        "route": "user_preference",
    }
    case = build_case(events=events, truth={"questions": [question]}, policy="[evals]\nk = 40\n")
    routed = case.scores("retrieval_precision")
    monkeypatch.setattr(search, "guess_route", lambda query: (named_route("project_knowledge"), False))
    unrouted = case.scores("retrieval_precision")
    for measure in ("route_accuracy", "precision"):
        assert unrouted.get(measure, group="user_preference").value < routed.get(measure).value
