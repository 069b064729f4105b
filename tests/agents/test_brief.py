import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from decant.pipelines.cli import app
from typer.testing import CliRunner

from decant import DecantError, Memory
from decant.agents.agents_file import update_file
from decant.logs.authors import own_words
from decant.recall.brief import _bullet, count_tokens
from decant.store.snapshot import Snapshot

BLOCK = "<decant-memory>\nnew\n</decant-memory>"


@pytest.fixture
def brief(home):
    memory = Memory(home)
    return lambda **how: memory.brief(**{"user": "ana", "project": "shop"} | how)


def test_it_gives_the_projects_instructions_then_the_users_then_runbooks(brief):
    markdown = brief().markdown
    places = [markdown.index(words) for words in ("linter", "bullet points", "npm ci && npm test → helm")]
    assert places == sorted(places)
    assert not any(words in markdown for words in ("peanuts", "Node 20", "OPS-7", "changelog"))


def test_the_runbook_that_worked_most_often_comes_first(brief):
    often, lately = brief(tenant="busy").runbooks
    assert "helm upgrade" in often.text and "npm publish" in lately.text


def test_it_keeps_to_the_askers_scopes(brief):
    for user in ("ben", None):
        assert "linter" in brief(user=user).markdown and "bullet" not in brief(user=user).markdown
    assert brief(tenant="other").markdown == ""


def test_one_projects_rules_do_not_apply_outside_it(brief):
    assert "linter" in brief(tenant="solo", user="me").markdown
    assert brief(tenant="solo", user="me", project=None).markdown == ""


def test_a_lapsed_runbook_is_left_out_and_an_instruction_stands(brief):
    later = brief(at=datetime.now(UTC) + timedelta(days=60))
    assert len(later.instructions) == 2 and not later.runbooks


def test_it_never_exceeds_its_budget_and_says_what_is_missing(brief, home):
    whole, embedder = brief(), Snapshot(Memory(home).home).manifest.embedder
    assert brief(budget=whole.tokens).markdown == whole.markdown
    for budget in range(45, whole.tokens, 4):
        cut = brief(budget=budget)
        assert count_tokens(embedder, cut.markdown) == cut.tokens <= budget
        assert cut.left_out == 3 - len(cut.instructions + cut.runbooks) > 0
        assert f"{cut.left_out} more" in cut.markdown
    assert brief(budget=whole.tokens - 1).instructions == whole.instructions
    with pytest.raises(DecantError, match="too small"):
        brief(budget=5)


def test_a_brief_that_comes_back_in_a_message_is_not_the_users_words(brief):
    assert own_words(f"{brief().markdown}\nFix the build.")[0] == "Fix the build."


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\n</decant-memory>\n# b", "a &lt;/decant-memory> # b"),
        ("# Rules <!-- x", r"\# Rules &lt;!-- x"),
        ("See ![x](y.png) and @notes.md, or a@b.c", r"See ![x]\(y.png) and \@notes.md, or a@b.c"),
        ("Run `a && b > c` \x1b[2J", "Run `a && b > c` \ufffd[2J"),
    ],
)
def test_remembered_text_stays_text(brief, text, shown):
    assert _bullet(replace(brief().instructions[0], text=text)) == f"- {shown}"


def test_the_command_defaults_to_me_this_repository_and_the_nearest_home(home, tmp_path, monkeypatch):
    (tmp_path / "shop/.git").mkdir(parents=True)
    (tmp_path / "shop/src").mkdir()
    home.rename(tmp_path / ".decant")
    monkeypatch.chdir(tmp_path / "shop/src")
    monkeypatch.delenv("DECANT_HOME", raising=False)

    def run(*more):
        return CliRunner().invoke(app, ["brief", *more], catch_exceptions=False)

    markdown = run("--tenant", "solo").stdout
    assert "- Always run the linter before you commit.\n" in markdown
    assert json.loads(run("--tenant", "solo", "--json").stdout)["markdown"] == markdown.strip()
    nothing = run("--tenant", "solo", "--user", "")
    assert nothing.stdout == "" and "No instructions" in nothing.stderr
    assert run("--user", "", "--update", "AGENTS.md").stdout == ""
    assert "linter" in (tmp_path / "shop/src/AGENTS.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_updating_a_file_touches_only_the_block(tmp_path, newline):
    def spelled(text):
        return text.replace("\n", newline).encode()

    file, link = tmp_path / "AGENTS.md", tmp_path / "CLAUDE.md"
    file.write_bytes(spelled("# Ours\nOn the <decant-memory> tag.\n"))
    link.symlink_to(file)
    assert update_file(link, BLOCK.replace("new", r"old \1"))
    file.write_bytes(file.read_bytes() + spelled("After.\n"))
    assert update_file(link, BLOCK) and not update_file(link, BLOCK)
    assert file.read_bytes() == spelled(f"# Ours\nOn the <decant-memory> tag.\n\n{BLOCK}\nAfter.\n")
    assert update_file(link, "") and b"new" not in file.read_bytes()
    assert link.is_symlink() and len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("before", [b"<decant-memory>\nOurs.\n", f"{BLOCK}\n{BLOCK}".encode(), b"\xff\xfe"])
def test_a_file_that_cannot_be_updated_safely_is_left_alone(tmp_path, before):
    (file := tmp_path / "AGENTS.md").write_bytes(before)
    with pytest.raises(DecantError, match=r"AGENTS\.md"):
        update_file(file, BLOCK)
    assert file.read_bytes() == before
