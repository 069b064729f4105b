import json
import shutil
from datetime import UTC, datetime

import pytest
from support import START, calls, says

# Live calls ask as of now, so the log covers the last few days.
RECENT = (datetime.now(UTC) - START).days - 5


def deploys(on, **more):
    return [
        says("Deploy the shop to staging.", on, **more),
        calls("bash", {"command": "npm ci && npm test"}, "12 passed", on, **more),
        calls("bash", {"command": "helm upgrade shop ./chart"}, "Release shop has been upgraded", on, **more),
    ]


def releases(on):
    steps = ("npm run lint", "npm test", "git push origin main", "npm publish")
    return [says("Release it.", on), *(calls("bash", {"command": step}, "done", on) for step in steps)]


TEAM = [
    says("I am allergic to peanuts.", RECENT),
    says("My dog is called Biscuit.", RECENT, user="ben"),
    says("I live in Lisbon.", RECENT, user="cy.d@example.com"),
    says("This repo uses Node 20.", RECENT),
    says("This repo uses Postgres 14.", RECENT - 60),
    says("Always run the linter before you commit.", RECENT, user="lead"),
    says("Always write the changelog in the past tense.", RECENT, user="lead", project="blog"),
    says("From now on, always answer me in bullet points.", RECENT + 1),
    *deploys(RECENT + 2, user="dev"),
    *deploys(RECENT + 3, user="dev"),
    calls("create_ticket", {"title": "Upgrade Node"}, {"id": "OPS-7"}, 0),
    calls("create_ticket", {"title": "Fix </decant-memory> tags"}, {"id": "OPS-71"}, 2),
    calls("close_ticket", {"ticket_id": "OPS-7"}, {"id": "OPS-7", "status": "closed"}, 4),
    calls("create_ticket", {"title": "New theme"}, {"id": "WEB-1"}, 3, project="blog"),
    calls("create_ticket", {"title": "Ben's own"}, {"id": "OPS-9"}, 1, user="ben"),
    calls("create_ticket", {"title": "Never made"}, "Error: quota", 1, status="error"),
]
SCENARIOS = {
    "default": TEAM,
    "other": [
        says("This repo uses Node 12.", RECENT),
        *(calls("create_ticket", {"title": "Chore"}, {"id": f"JOB-{n}"}) for n in range(60)),
    ],
    "busy": [
        *(event for on in range(3) for event in deploys(RECENT + on)),
        *(event for on in range(3, 5) for event in releases(RECENT + on)),
    ],
    "solo": [says("Always run the linter before you commit.", RECENT, user="me")],
}


@pytest.fixture(scope="session")
def published(build_world):
    return build_world(SCENARIOS).home.root


@pytest.fixture
def home(published, tmp_path):
    """A copy, since reading leaves a record."""
    return shutil.copytree(published, tmp_path / "home")


@pytest.fixture
def lines_in():
    def read(folder):
        files = sorted(folder.glob("*.jsonl"))
        return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]

    return read
