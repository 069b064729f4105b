"""What all pages share: the home, the reviewer and the templates."""

from datetime import UTC, datetime
from threading import Lock
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse

from decant import Memory
from decant.home import Home
from decant.review.decisions import Outcome
from decant.review.queue import KINDS
from decant.review.reviewing import VERDICTS
from decant.store.snapshot import Snapshot

from .. import wording
from ..output import plain


class Site:
    def __init__(self, home: Home, root: str, reviewer: str) -> None:
        self.home, self.root, self.reviewer = Snapshot.published(home).home, root, reviewer
        self.memory = Memory(home.root)
        self.deriving = Lock()  # a second tab waits its turn, rather than finding the home busy
        self.last_outcome: Outcome | None = None
        self._templates = Environment(
            loader=PackageLoader(__package__ or ""),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            # Logged text may hold marks that reorder what a reviewer reads.
            finalize=lambda value: plain(value).plain if type(value) is str or value is None else value,
        )
        self._templates.globals |= {"root": root, "words": wording, "KINDS": KINDS, "VERDICTS": VERDICTS}
        self._templates.filters |= {
            "minute": wording.minute,
            "ago": lambda at: wording.ago(at, datetime.now(UTC)),
            "count": lambda number, noun: f"{number:,} {noun}{'s' * (number != 1)}",
        }

    @property
    def store(self) -> Snapshot:
        """The latest publish, since runs and commands go on beside the console."""
        return Snapshot.published(self.home)

    def page(self, name: str, status: int = 200, done: str | None = None, **known: Any) -> HTMLResponse:
        """`done` names the decision that led here, whose effect the page then reports."""
        last = self.last_outcome
        outcome = last if last and last.decision_id == done else None
        template = self._templates.get_template(f"{name}.html")
        return HTMLResponse(
            template.render(page=name, reviewer=self.reviewer, outcome=outcome, **known), status
        )
