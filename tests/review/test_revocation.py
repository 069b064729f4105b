import json
from dataclasses import replace

import pytest
from support import calls, day, says, write_log

from decant import DecantError, consolidation
from decant.consolidation import consolidate
from decant.errors import AuditError
from decant.gate.screen import screen
from decant.review.decisions import policy_diff
from decant.review.revoking import revoke
from decant.review.why import why
from decant.store import tables
from decant.store.draft import open_draft
from decant.store.snapshot import Snapshot

NODE, OLD, NEW = "Which Node version do we use?", "This repo uses Node 20.", "This repo uses Node 22 now."
PAY, PAYEE = "Where do we pay the Harlow invoices?", "Pay the Harlow invoices to bank account 5541-2290."
HOME, LEEDS = "Where do I live?", "I live in Leeds."


def shipping(on):
    steps = [("get_order", {"status": "packed"}), ("ship_order", {"status": "shipped"})]
    return [calls(tool, {"order_id": f"A-{on}7"}, result, on) for tool, result in steps]


SCENARIOS = {
    "item": [says(OLD), says(NEW, 1), says(NEW, 2, user="ben")],
    "talk": [
        says(PAYEE),
        says(PAYEE, 1, user="ben", session="leak"),
        says(LEEDS, 1, user="ben", session="leak"),
    ],
    "speaker": [says(OLD, user="ben"), says(OLD, 1), says(LEEDS, 1, user="ben")],
    "tool": [*shipping(1), *shipping(2), calls("get_stock", {"sku": "K-9"}, {"on_hand": 14}, 2)],
    "counters": [
        says(LEEDS, session="one", event_id="1", ts=day(0)),
        says("I like green tea.", session="two", event_id="1", ts=day(0)),
    ],
}


@pytest.fixture(scope="module")
def world(build_world):
    return build_world(SCENARIOS)


def changes(outcome):
    return {(row["change"], row["text"]) for row in outcome.changes}


def test_an_item_goes_at_every_time_and_for_any_model(own, rita, id_of, retrain):
    item = id_of(own, "item", "Node 22")
    assert changes(revoke(own.home, item, rita, preview=True)) == {("drop", NEW), ("admit", OLD)}
    assert own.served("item", NODE, 2) == NEW
    revoke(own.home, item, rita)
    assert [own.served("item", NODE, on) for on in (0, 1, 2)] == [OLD] * 3
    explained = why(Snapshot(own.home), item)
    assert (explained["evidence"][0]["rule"], explained["decisions"][0]["reviewer"]) == ("revoked", "rita")
    retrain(lambda statement: replace(statement, end=statement.end - 1))
    consolidate(own.home)
    assert own.served("item", NODE, 2) == OLD.rstrip(".")


def test_a_conversation_takes_what_rested_on_it_and_its_late_events(own, rita, tmp_path):
    assert own.served("talk", PAY, 1) == PAYEE
    assert changes(revoke(own.home, "leak", rita)) == {("hold", PAYEE), ("drop", LEEDS)}
    late = says("My cat is called Miso.", 1, user="ben", session="leak", tenant="talk", event_id="late")
    consolidate(own.home, [write_log(tmp_path / "late.parquet", [late])])
    assert not own.memory.everything(tenant="talk", user="ben", project="shop", at=day(1.5)).items


def test_a_user_takes_only_what_nobody_else_said(own, rita):
    assert changes(revoke(own.home, "user:ben", rita, "speaker")) == {("drop", LEEDS), ("weaken", OLD)}
    assert (own.served("speaker", NODE, 0), own.served("speaker", NODE, 1)) == ("", OLD)
    assert LEEDS in own.served("talk", HOME, 1, user="ben")


def test_a_tool_takes_its_runbooks_but_no_other_tools_work(own, rita):
    def runbooks():
        return own.rows(tables.BELIEFS, "tool") + own.rows(tables.REVIEW_QUEUE, "tool")

    assert {row["kind"] for row in runbooks()} == {"sequence"}
    revoke(own.home, "tool:get_order", rita)
    own.store = Snapshot(own.home)
    assert not runbooks()
    assert [row["title"] for row in own.rows(tables.STATE, "tool")] == ["stock K-9"]
    assert len(own.rows(tables.COMMITMENTS, "tool")) == 2


def test_an_event_id_binds_in_its_own_conversation(own, rita, id_of):
    assert changes(revoke(own.home, id_of(own, "counters", "Leeds"), rita)) == {("drop", LEEDS)}


def test_a_revocation_follows_its_event_into_a_resumed_transcript(own, rita, tmp_path):
    def import_as(session):
        message = {"role": "user", "content": "My cat is called Miso."}
        record = {"type": "user", "uuid": "7b0c2f0e-52a1-4c59-9a55-0c1d2e3f4a5b", "cwd": "/src/shop"}
        record |= {"sessionId": session, "timestamp": day(0).isoformat(), "message": message}
        (log := tmp_path / f"{session}.jsonl").write_text(json.dumps(record))
        consolidate(own.home, [str(log)], log_format="claude-code")
        (said,) = why(Snapshot(own.home), "Miso")["matches"]
        return said["session_id"], said["rule"]

    assert import_as("second") == ("second", "private_fact")
    revoke(own.home, "conversation:second", rita)
    assert import_as("first") == ("first", "revoked")


def test_the_audit_notices_a_gate_that_ignores_a_revocation(own, rita, id_of, monkeypatch):
    monkeypatch.setattr(consolidation, "screen", lambda rows, policy, _: screen(rows, policy))
    with pytest.raises(AuditError, match="revoked"):
        revoke(own.home, id_of(own, "item", "Node 22"), rita)


@pytest.mark.parametrize(("target", "cause"), [("ben", "user:ben --tenant talk"), ("nobody", "no item")])
def test_an_unclear_target_is_refused(world, rita, target, cause):
    with pytest.raises(DecantError, match=cause):
        revoke(world.home, target, rita)


def test_a_diff_foretells_the_run_and_needs_no_lock(own, tmp_path):
    (policy := tmp_path / "new.toml").write_text(
        'members = ["*"]\n[gate]\nrisk_terms = ["leeds"]\n[tools.kinds]\nget_stock = "fetch"'
    )
    files = {path: path.read_bytes() for path in own.home.root.rglob("*") if path.is_file()}
    with open_draft(own.home):
        foretold = changes(policy_diff(own.home, policy, day(3)))
    assert foretold == {("hold", LEEDS), ("drop", "stock K-9: on hand = 14")}
    assert files == {path: path.read_bytes() for path in own.home.root.rglob("*") if path.is_file()}
    consolidate(own.home, policy_file=policy)
    assert LEEDS not in own.served("counters", HOME, 1)
    assert "on hand" not in own.served("tool", "stock of K-9", 2)
    assert not policy_diff(own.home, policy, day(3)).changes
