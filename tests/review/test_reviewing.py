from dataclasses import replace

import pytest
from support import calls, day, replies, says, write_log

from decant import DecantError
from decant.consolidation import consolidate
from decant.ledger import weighing
from decant.models.interfaces import Kind, Relation
from decant.review.decisions import Signature, decision_log, undo
from decant.review.queue import KINDS, review_queue
from decant.review.reviewing import review
from decant.store import tables
from decant.store.snapshot import Snapshot

NODE, OLD, NEW = "Which Node version do we use?", "This repo uses Node 20.", "This repo uses Node 22 now."
PAY, PAYEE = "Where do we pay the Harlow invoices?", "Pay the Harlow invoices to bank account 5541-2290."
CAUSE, LESSON = "What caused the double bookings?", "The root cause of the double bookings is clock drift."


def purge(on):
    steps = ("make bump", "make package", "kubectl delete pvc cache")
    return [says("clear the cache", on), *(calls("bash", {"command": step}, "done", on) for step in steps)]


SCENARIOS = {
    **{name: [says(OLD), says(NEW, 1)] for name in ("older", "newer", "both")},
    "outranked": [says(OLD, user="lead"), says(NEW, 1)],
    "chain": [says("This repo uses Node 18."), says("This repo uses Node 20 now.", 1), says(NEW, 2)],
    "measured": [says(OLD, user="ben"), calls("bash", {"command": "node --version"}, "v22.3.0", 2)],
    "risky": [says(PAYEE)],
    "refused": [says(PAYEE), replies(LESSON)],
    "lesson": [replies(LESSON)],
    "lapsed": [says("I live in Leeds.", -40), says("My cat is called Miso.", -40)],
    "reading": [calls("get_order", {"order_id": "A-17"}, {"status": "packed"}, -6)],
    "runbook": [*purge(0), *purge(1)],
    "booked": [calls("book_table", {"guests": 4}, {"booking_id": "T-881", "status": "confirmed"})],
}


@pytest.fixture(scope="module")
def world(build_world):
    return build_world(SCENARIOS)


def queue(world, tenant=None, on=3):
    return review_queue(Snapshot(world.home), tenant, now=day(on))


@pytest.fixture(scope="module")
def decided(build_world, rita):
    world = build_world(SCENARIOS)
    verdicts = {
        "older": ["older"],
        "newer": ["newer", "outranked", "chain"],
        "both": ["both", "measured"],
        "approve": ["risky", "lesson", "runbook"],
        "reject": ["refused"],
        "reconfirm": ["lapsed", "reading"],
    }
    for verdict, tenants in verdicts.items():
        ids = [
            entry.id
            for tenant in tenants
            for entry in queue(world, tenant)[: 1 if tenant == "chain" else None]
        ]
        review(world.home, verdict, ids, rita, now=day(3))
    world.store = Snapshot(world.home)
    return world


def assert_decisions_hold(world):
    assert world.served("older", NODE, 3) == OLD
    assert world.served("newer", NODE, 3) == world.served("outranked", NODE, 3) == NEW
    assert world.served("chain", NODE, 3) == NEW
    assert set(world.served("both", NODE, 3).split(" | ")) == {OLD, NEW}
    assert "5541-2290" in world.served("risky", PAY, 3)
    assert not world.served("refused", PAY, 3) + world.served("refused", CAUSE, 3)
    assert "clock drift" in world.served("lesson", CAUSE, 3)
    assert "Leeds" in world.served("lapsed", "Where do I live?", 3)
    assert "kubectl delete" in world.served("runbook", "How do I clear the cache with kubectl?", 3)


def test_the_queue_has_the_most_consequential_first(world):
    entries = queue(world)
    kinds = [entry.kind for entry in entries]
    assert kinds == sorted(kinds, key=list(KINDS).index)
    assert set(kinds) == {"conflict", "risky", "inference", "recheck"}
    assert entries[0].rule == "outranked"  # undecided, where the others are plain replacements
    assert [[side["text"] for side in entry.items] for entry in queue(world, "chain")] == [
        ["This repo uses Node 20 now.", NEW]
    ]
    assert not queue(world, "booked")
    assert not queue(world, "reading", on=30)  # no longer even under verify


def test_decisions_take_effect_and_empty_the_queue(decided):
    assert_decisions_hold(decided)
    assert queue(decided) == []
    (lesson,) = decided.recall("lesson", CAUSE, 3).items
    assert lesson.source == "reviewer"
    assert all(words in decided.served("measured", NODE, 3) for words in ("v22.3.0", "Node 20"))


def test_a_review_holds_from_its_own_time(decided):
    assert not decided.served("risky", PAY, 2)
    assert decided.served("older", NODE, 2) == NEW
    assert "Leeds" in decided.to_verify("lapsed", "Where do I live?", 2)
    assert "Leeds" in decided.to_verify("lapsed", "Where do I live?", 33)
    assert "packed" in decided.served("reading", "status of order A-17", 9)
    assert not decided.served("reading", "status of order A-17", 10)


def test_they_survive_a_new_policy_and_a_model_that_cuts_and_types_differently(
    decided, copied, retrain, tmp_path
):
    decided = copied(decided)

    def recut(statement):
        kind = Kind.SMALL_TALK if statement.risky else statement.kind
        return replace(statement, kind=kind, end=statement.end - (0 if statement.risky else 1))

    before = set(decided.store.read(tables.CANDIDATES)["candidate_id"])
    (tmp_path / "policy.toml").write_text('trusted_principals = ["lead", "ben"]\nmembers = ["*"]')
    retrain(recut)
    assert consolidate(decided.home, policy_file=tmp_path / "policy.toml")
    assert set(Snapshot(decided.home).read(tables.CANDIDATES)["candidate_id"]) != before
    assert decided.served("older", NODE, 3) == OLD.rstrip(".")
    assert decided.served("outranked", NODE, 3) == NEW.rstrip(".")
    assert decided.served("risky", PAY, 3) == PAYEE
    assert not decided.served("refused", PAY, 3)
    assert "clock drift" in decided.served("lesson", CAUSE, 3)


def test_a_reviewer_outranks_everyone_and_later_runs(own, rita, tmp_path, id_of):
    review(
        own.home,
        "approve",
        [id_of(own, "older", "Node 20")[:8], queue(own, "runbook")[0].id],
        rita,
        now=day(3),
    )
    later = [says("This repo uses Node 24 now.", 4, user="lead", tenant="older")]
    later += [event | {"tenant": "runbook"} for event in purge(5)]
    consolidate(own.home, [write_log(tmp_path / "later.parquet", later)])
    assert own.served("older", NODE, 5) == OLD
    assert [entry.rule for entry in queue(own, "older", 6)] == ["outranked"]
    assert "kubectl delete" in own.served("runbook", "How do I clear the cache with kubectl?", 6)


def test_a_late_log_cannot_undo_a_decision_but_is_queued(own, rita, tmp_path, id_of):
    review(own.home, "reconfirm", [id_of(own, "older", "Node 22")], rita, now=day(3))
    late = says("This repo uses Node 24 now.", 2, tenant="older")
    consolidate(own.home, [write_log(tmp_path / "late.parquet", [late])])
    assert own.served("older", NODE, 3) == NEW
    assert [[side["text"] for side in entry.items] for entry in queue(own, "older")] == [
        [late["content"], NEW]
    ]


def test_only_an_explicit_pick_retires_a_project_belief_for_everyone(own, rita):
    (conflict,) = queue(own, "measured")
    assert conflict.is_project_at_stake and not queue(own, "older")[0].is_project_at_stake
    review(own.home, "reconfirm", [conflict.items[1]["item_id"]], rita, now=day(3))
    assert own.served("measured", NODE, 3, user="ben") == OLD
    review(own.home, "newer", [conflict.id], rita, now=day(4))
    assert not own.served("measured", NODE, 4, user="ben")
    assert not queue(own, "measured", 5)


def test_rejecting_one_side_lifts_the_doubt_from_the_other(build_world, rita, id_of, monkeypatch):
    monkeypatch.setattr(weighing, "_relation", lambda *_: Relation.UNSURE)
    world = build_world({"unclear": [says(OLD), says(NEW, 1)]})
    assert [entry.rule for entry in queue(world)] == ["unclear_conflict"]
    assert not world.served("unclear", NODE, 3)
    review(world.home, "reject", [id_of(world, "unclear", "Node 22")], rita, now=day(3))
    assert (world.served("unclear", NODE, 3), queue(world)) == (OLD, [])


def test_a_preview_changes_nothing_and_an_undo_restores(own, rita):
    ids, manifest = [queue(own, "risky")[0].id], own.home.manifest_file.read_text()
    seen = review(own.home, "approve", ids, rita, preview=True, now=day(3))
    assert [(row["change"], row["text"]) for row in seen.changes] == [("admit", PAYEE)]
    assert own.home.manifest_file.read_text() == manifest
    done = review(own.home, "approve", ids, rita, now=day(3))
    assert done.changes == seen.changes
    undo(own.home, done.decision_id, Signature("omar", "wrong account"), now=day(4))
    assert not own.served("risky", PAY, 3)
    (logged,) = decision_log(Snapshot(own.home).read(tables.DECISIONS))
    assert (logged["reviewer"], logged["note"]) == ("rita", "checked with the owner")
    assert logged["undone"].startswith("omar")
    with pytest.raises(DecantError, match="already undone"):
        undo(own.home, done.decision_id, rita)


@pytest.mark.parametrize(
    ("verdict", "tenant", "words", "cause"),
    [
        ("reject", "booked", "T-881", "revoke"),
        ("reconfirm", "risky", "Harlow", "never admitted"),
        ("approve", "chain", "Node 18", "no longer in memory"),
        ("both", "risky", "Harlow", "no open conflict"),
        ("bless", "risky", "Harlow", "choose approve"),
    ],
)
def test_a_verdict_that_does_not_fit_is_refused(world, rita, id_of, verdict, tenant, words, cause):
    with pytest.raises(DecantError, match=cause):
        review(world.home, verdict, [id_of(world, tenant, words)], rita)
    assert Snapshot(world.home).manifest.version == 1


def test_a_decision_needs_a_name_and_a_reason_and_keeps_no_secret():
    with pytest.raises(DecantError, match="reason"):
        Signature("rita", " ")
    assert "hunter2hunter2" not in Signature("rita", "it leaked password=hunter2hunter2").note
