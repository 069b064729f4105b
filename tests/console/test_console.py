"""The real command, in a real browser."""

import re
import shutil
import subprocess
import sys
from datetime import date
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from decant.evals.entry import Entry
from decant.evals.questions import Asker
from decant.evals.sample import WeeklySample
from playwright.sync_api import expect, sync_playwright
from support import START, calls, replies, says

from decant.store import tables
from decant.store.snapshot import Snapshot

MARKUP = "<img src=x onerror=\"document.title='ran'\"><b id=injected>walrus</b>"
EVENTS = [
    says("This repo uses Node 20."),
    says("This repo uses Node 22 now.", 1),
    says("I live in Leeds."),
    says("I live in Porto.", user="ben"),
    says("My cat is called Miso.", user="cy", session=MARKUP),
    replies(f"Lesson learned: {MARKUP} is the banner"),
    calls("fetch_url", {"url": MARKUP}, MARKUP),
]
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
expect.set_options(timeout=60_000)  # the first decision loads the models and the audit


@pytest.fixture(scope="module")
def world(build_world):
    return build_world({"default": EVENTS})


@pytest.fixture(scope="module")
def address(world):
    command = [Path(sys.executable).with_name("decant"), "console", "--by", "rita", "--home", world.home.root]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def page(browser, address):
    """Every test also shows that its pages load nothing from outside, and raise no error."""
    page, requested, faults = browser.new_page(base_url=address), [], []
    page.set_default_timeout(60_000)
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    yield page
    page.close()
    assert [url for url in requested if not url.startswith(address)] == []
    assert faults == []


def status_of(address, path=None, method="GET", body=None, **headers):
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc)
    names = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, parts.path if path is None else path.format(parts.path), body, names)
    with connection.getresponse() as response:
        connection.close()
        return response.status


def test_it_needs_the_token_and_refuses_other_sites(address, world):
    own = f"http://{urlsplit(address).netloc}"
    assert status_of(address) == 200
    for path in ("/", "/wrong/", "/static/console.css", "/%C3%A9/"):
        assert status_of(address, path) == 403
    assert status_of(address, Host="example.test") == 403
    assert status_of(address, Sec_Fetch_Site="cross-site") == 403
    assert status_of(address, Sec_Fetch_Site="same-site") == 403
    version, form = Snapshot(world.home).manifest.version, "verdict=revoke&id=user:ben&reason=x"
    for origin in ({}, {"Origin": "http://example.test"}, {"Origin": "null"}):
        assert status_of(address, "{}decide", "POST", form, **origin) == 403
    for bad in ("", "verdict=approve&id=nothing&reason=x", "verdict=revoke&id=user:ben&reason=+"):
        assert status_of(address, "{}decide", "POST", bad, Origin=own) == 400
    assert Snapshot(world.home).manifest.version == version


def test_search_as_a_user_and_open_the_provenance(page, world):
    page.goto("search")
    page.get_by_label("Question").fill("Where do I live?")
    page.get_by_label("As user").fill("ben")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="I live in Porto.").wait_for()
    assert "Leeds" not in page.content()
    page.get_by_role("link", name="I live in Porto.").click()
    expect(page.locator("mark")).to_have_text("I live in Porto.")
    expect(page.locator(".timeline .badge")).to_have_text(["usable", "lapsed"])
    assert not world.home.served.exists()


def test_log_text_stays_text(page):
    for path in ("./?kind=inference", "why?q=walrus", "search?q=" + MARKUP, "why?q=Miso"):
        page.goto(path)
        assert MARKUP in page.locator("body").text_content() or page.input_value("[name=q]") == MARKUP
        assert page.locator("#injected, main img").count() == 0
        assert page.title() != "ran"


def test_a_conflict_is_resolved_side_by_side_and_undone(page, world):
    page.goto("./")
    older, newer = page.locator(".sides section").all()
    assert "Node 20" in older.inner_text() and "Node 22" in newer.inner_text()
    assert older.bounding_box()["y"] == newer.bounding_box()["y"]
    page.get_by_label("Reason").fill("the upgrade was rolled back")
    page.keyboard.press("Enter")  # chooses no verdict
    page.locator(".entry").get_by_role("button", name="Keep older").click()
    expect(page.get_by_role("status")).to_contain_text("In effect now")
    expect(page.locator(".empty")).to_be_visible()
    served = world.memory.everything(user="ben", project="shop").items
    assert [item.text for item in served] == ["This repo uses Node 20."]
    signed = Snapshot(world.home).read(tables.DECISIONS).select("reviewer", "note").unique().rows()
    assert ("rita", "the upgrade was rolled back") in signed

    page.get_by_role("link", name="See or undo it").click()
    page.get_by_role("button", name="Undo…").first.click()
    page.get_by_label("Reason").fill("it was not")
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.get_by_text("Undone by rita")).to_be_visible()
    assert not world.memory.everything(user="ben", project="shop").items


def test_a_revocation_and_a_bulk_verdict_are_shown_before_they_apply(page, world):
    page.goto("why?q=Miso")
    page.get_by_role("link", name="Open").click()
    version = Snapshot(world.home).manifest.version
    page.get_by_role("button", name="Revoke its conversation").click()
    expect(page.locator(".rows .claim")).to_have_text(["My cat is called Miso."])
    assert Snapshot(world.home).manifest.version == version
    page.get_by_label("Reason").fill("a test account")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Revoked")

    page.goto("./?kind=recheck")
    page.get_by_label("Select all").check()
    page.locator("#bulk").get_by_role("button", name="Reconfirm").click()
    page.get_by_label("Reason").fill("a first import")
    page.keyboard.press("Enter")
    expect(page.locator(".empty")).to_be_visible()
    assert [item.text for item in world.memory.everything(user="ana").items] == ["I live in Leeds."]


def test_the_sample_is_labelled_by_keyboard(page, world):
    sample, asker = WeeklySample(world.home), Asker(user="ana")
    entries = [Entry(id=f"i{n}", text=f"{n} {MARKUP}", evidence=(), ts=START) for n in range(60)]
    sample.top_up(date(2025, 3, 4), [(asker, "What?", entry) for entry in entries])
    page.goto("label")
    expect(page.get_by_role("status")).to_have_text("0 of 50 labelled")
    for key in ("1", "2", "2", "ArrowLeft", "3", "j", "4"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_have_text("4 of 50 labelled")
    assert sample.read()["label"].to_list()[:6] == [
        "correct",
        "stale",
        "wrong-source",
        None,
        "should-not-exist",
        None,
    ]
    page.reload()
    expect(page.locator(".sample:visible .claim")).to_have_text(sample.read()["text"][3])
