import json
from datetime import UTC, datetime, timedelta

import polars as pl
import pytest
from decant.evals.run import evaluate
from decant.evals.sample import WeeklySample
from decant.pipelines.commands.run import consolidate_logs
from support import TEAM_POLICY, calls, day, replies, says, write_log

from decant import DecantError, Memory
from decant.agents.logger import Logger
from decant.consolidation import consolidate, open_consolidation
from decant.errors import AuditError
from decant.home import Home
from decant.review import forgetting
from decant.review.decisions import Signature
from decant.review.forgetting import forget
from decant.review.queue import review_queue
from decant.review.reviewing import review
from decant.review.why import why
from decant.store import tables
from decant.store.snapshot import Snapshot

WHO, MARK = "zebulon", "quokka"
NODE = "Which Node version do we use?"
EVENTS = [
    says("This repo uses Node 20."),
    says("My cat is called Miso."),
    says("What is my cat called?", 2),
    says("This repo uses Node 22 now.", 1, user=WHO),
    says("My dog is called Quokka.", 1, user=WHO, event_id=f"{WHO}-1"),
    replies("Quokka is a fine name.", 1, user=WHO) | {"user_id": None},
    calls("get_pet", {"pet_id": "P-1"}, {"nickname": "quokka"}, 1, user=WHO),
    says("Pay the Quokka invoices to bank account 5541-2290.", 1, user=WHO),
    says("What is my dog Quokka called?", 2, user=WHO),
    says("I live in Leeds.", 2, session="group"),
    replies("Leeds is lovely.", 2, session="group", user=None),
    says("I live in Quokka Bay.", 2, user=WHO, session="group"),
    replies("Quokka Bay is lovely.", 2, session="group", user=None),
]


def decoded(path):
    if path.suffix == ".parquet":
        return json.dumps(pl.read_parquet(path).to_dicts(), default=str).lower()
    return path.read_bytes().decode(errors="ignore").lower()


def holding(home, *markers):
    """The files in which any of these is found, by their folder in the home."""
    files = (path for path in home.root.rglob("*") if path.is_file())
    found = [path for path in files if any(marker in str(path) + decoded(path) for marker in markers)]
    return {"/".join(path.relative_to(home.root).parts[:-1][:2]) for path in found}


def served(home, query, user="ana", on=3):
    return [
        item.text for item in Memory(home.root).recall(query, user=user, project="shop", at=day(on)).items
    ]


def new_home(folder, events, policy=TEAM_POLICY, now=None):
    (folder / "policy.toml").write_text(policy)
    home, log = Home.at(folder / "home"), write_log(folder / "log.parquet", events)
    consolidate(home, [log], folder / "policy.toml", now)
    return home


def test_no_file_holds_the_person_even_after_a_new_import(tmp_path, rita):
    home, source = new_home(tmp_path, EVENTS[:1]), (tmp_path / "log.parquet").read_bytes
    consolidate_logs(home, [write_log(tmp_path / "log.parquet", EVENTS)], None)  # so that Dagster records it
    assert holding(home, "well_formed") >= {"dagster/history"}
    original, memory = source(), Memory(tmp_path / "home")
    queue = review_queue(Snapshot(home), now=day(3))
    held = next(entry.id for entry in queue if entry.kind == "risky")
    review(home, "approve", [held], Signature("rita", "Quokka Ltd confirmed it"), now=day(3))
    review(
        home,
        "reconfirm",
        [why(Snapshot(home), "Miso")["matches"][0]["item"]["item_id"]],
        Signature(WHO, MARK),
        now=day(2.5),
    )
    evaluate(home, day(2).date(), day(2).date())
    memory.recall("What is my dog called?", user=WHO, session=f"{WHO}-talk")
    memory.recall("What is my cat called?", user="ana")
    memory.flush()
    Logger(home.root, user=WHO).user("My boat is called Quokka.")
    Logger(home.root, user="ana").user("My boat is called Tern.")
    assert holding(home, WHO, MARK) >= {"inbox", "served", "evals", "tables/decisions", "tables/memory_index"}
    assert served(home, NODE)[0] == "This repo uses Node 22 now."

    assert forget(home, WHO, Signature("rita", f"{WHO} asked")).still_named_in == []
    assert holding(home, WHO, MARK) == set()
    assert served(home, NODE)[0] == "This repo uses Node 20."
    assert memory.recall("Where do I live?", user="ana", at=day(3)).items[0].text == "I live in Leeds."
    assert holding(home, "tern") >= {"inbox"} and holding(home, "leeds is lovely") == {"tables/evidence"}
    assert set(WeeklySample(home).read()["user_id"]) == {"ana"}
    assert source() == original

    only_replies = replies("Quokka again.", 1, user=WHO, event_id="late") | {"user_id": None}
    Logger(home.root, user=WHO).user("My bike is called Quokka.")
    logs = [
        write_log(tmp_path / "again.parquet", EVENTS),
        write_log(tmp_path / "late.parquet", [only_replies]),
    ]
    consolidate(home, logs)
    assert holding(home, WHO, MARK) == set()
    assert holding(home, "tern") >= {"tables/beliefs"}

    # Replies that name nobody go once the message that they answer arrives.
    for name, event in (("reply", replies("Quokka!", user=None)), ("message", says("Hi.", user=WHO))):
        consolidate(home, [write_log(tmp_path / f"{name}.parquet", [event | {"session_id": "new"}])])
    assert "new" not in Snapshot(home).read(tables.EVIDENCE)["session_id"]
    evaluate(home, day(2).date(), day(2).date())


def test_quotes_go_too_and_the_next_run_completes_an_erasure_that_was_cut_short(tmp_path, rita, monkeypatch):
    home = new_home(tmp_path, EVENTS, f'trusted_principals = ["{WHO}"]', now=day(3))
    consolidate(home, now=day(100))
    assert "tables/quotes" in holding(home, MARK)
    with monkeypatch.context() as patch:
        patch.setattr(forgetting, "clear_snapshots", lambda *_: None)
        assert forget(home, WHO, rita, now=day(100)).still_named_in == [str(home.policy_file)]
    assert holding(home, MARK)
    consolidate(home, now=day(100))
    assert holding(home, MARK) == set()
    assert holding(home, WHO) == {""}  # the policy
    assert served(home, "Where do I live?")[0] == "I live in Leeds."


def test_an_erasure_stays_in_its_tenant_and_the_audit_holds_it_to_its_word(tmp_path, rita, monkeypatch):
    home = new_home(tmp_path, [says("I live in Leeds.", tenant=name) for name in ("a", "b")])
    with pytest.raises(DecantError, match="but in a, b"):
        forget(home, "ana", rita)
    forget(home, "ana", rita, "a")
    assert Snapshot(home).read(tables.BELIEFS)["tenant"].to_list() == ["b"]
    assert forget(home, "ana", rita, "a").decision_id is None  # safe to repeat
    monkeypatch.setattr("decant.consolidation.refuse_erased", lambda _, events: events)
    with pytest.raises(AuditError, match="erased"):
        consolidate(home, [write_log(tmp_path / "new.parquet", [says("I live in Porto.", tenant="a")])])


RETAINED = [
    says("Hello, walrus!"),
    replies("Good morning, walrus."),
    says("I live in Leeds."),
    says("Pay the Harlow invoices to bank account 5541-2290."),
    calls("book_table", {"guests": 2}, {"booking_id": "T-1", "notes": "a table for the walrus"}),
    *(
        calls("bash", {"command": step}, "4 passed", on)
        for on in (1, 2)
        for step in ("make bump", "make package", "make smoke-test")
    ),
]


def memory_of(home):
    frames = (Snapshot(home).read(table).drop("context") for table in tables.ITEM_TABLES)
    return pl.concat(frames).sort("item_id", "valid_from").to_dicts()


def test_retention_counts_from_import_and_memory_outlives_it(tmp_path, retrain):
    home = new_home(tmp_path, RETAINED, now=day(200))
    remembered = memory_of(home)
    assert {row["kind"] for row in remembered} >= {"fact", "write", "sequence"}
    assert not consolidate(home, now=day(289))
    grown = [*RETAINED, says("Thanks, narwhal!", 0)]
    consolidate(home, [write_log(tmp_path / "log.parquet", grown)], now=day(289))

    assert consolidate(home, now=day(291))
    assert Snapshot(home).read(tables.EVIDENCE)["content"].to_list() == ["Thanks, narwhal!"]
    assert memory_of(home) == remembered
    (said,) = why(Snapshot(home), "live in Leeds")["matches"]
    assert (said["quote"], said["is_archived"]) == ("I live in Leeds.", False)

    # Neither the file's growing, nor a new model and policy, brings back or loses anything.
    retrain(lambda statement: statement)
    (tmp_path / "policy.toml").write_text(TEAM_POLICY + '[tools.kinds]\nother = "write"')
    log = write_log(tmp_path / "log.parquet", [*grown, says("Bye!", 0)])
    consolidate(home, [log], tmp_path / "policy.toml", now=day(292))
    assert memory_of(home) == remembered
    assert holding(home, "walrus") == set()
    assert "walrus" in decoded(tmp_path / "log.parquet")


def test_the_audit_fails_if_retention_loses_a_quote(tmp_path):
    home = new_home(tmp_path, [says("I live in Leeds.")], now=day(1))
    with pytest.raises(AuditError, match="cites events"), open_consolidation(home, now=day(100)) as run:
        assert run.indexed.height == 1
        run.draft.replace(tables.QUOTES, run.draft.changed[tables.QUOTES], tables.QUOTES.frame())
        run.publish()


def test_a_snapshot_outlasts_its_readers_and_is_then_cleared(tmp_path):
    home = new_home(tmp_path, [says("I live in Leeds.")], now=day(1))
    reader, memory = Snapshot(home), Memory(home.root)
    assert memory.recall("Where do I live?", user="ana", at=day(1)).items
    (orphan := reader.folder(tables.BELIEFS) / "left-by-a-crash.parquet").touch()
    consolidate(home, [write_log(tmp_path / "b.parquet", [says("My cat is called Miso.", 1)])], now=day(50))
    assert reader.read(tables.BELIEFS).height == 1 and not orphan.exists()
    assert not consolidate(home, now=day(51))
    store = Snapshot(home)
    assert set(home.tables.glob("*/*.parquet")) == {path for t in tables.TABLES for path in store.paths(t)}
    assert [path.name for path in home.manifests.iterdir()] == ["000002.json"]
    assert memory.recall("What is my cat called?", user="ana", at=day(2)).items


def test_every_run_reads_the_inbox_and_retention_clears_it(tmp_path):
    home = Home.at(tmp_path / "home")
    Logger(home.root, user="ana").user("I live in Leeds.")
    home.policy_file.write_text('[logs.columns]\ncontent = "body"')
    assert consolidate(home)
    assert Memory(home.root).recall("Where do I live?", user="ana", at=datetime.now(UTC)).items
    assert home.watched() == {} and list(home.inbox.iterdir())
    consolidate(home, now=datetime.now(UTC) + timedelta(91))
    assert not list(home.inbox.iterdir())
    assert Snapshot(home).read(tables.QUOTES)["quote"].to_list() == ["I live in Leeds."]
