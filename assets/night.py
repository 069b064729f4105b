"""The resource that every consolidation asset works through."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import PrivateAttr

from decant.consolidation import Consolidation, open_consolidation
from decant.errors import DecantError
from decant.home import Home


class Night(dg.ConfigurableResource):
    """A home, and this run's draft of it. The run holds the writer's lock from its first stage to its end."""

    home: str
    logs: list[str] = []  # empty means the locations that the home watches
    policy_file: str | None = None
    log_format: str | None = None  # of the logs named here. By default it is told from each file

    _exits: ExitStack = PrivateAttr(default_factory=ExitStack)
    _run: Consolidation | None = PrivateAttr(default=None)

    def teardown_after_execution(self, context: Any) -> None:
        self._exits.close()
        self._run = None

    @contextmanager
    def consolidation(self) -> Iterator[Consolidation]:
        with user_errors():
            if self._run is None:
                policy = Path(self.policy_file) if self.policy_file else None
                self._run = self._exits.enter_context(
                    open_consolidation(Home.at(self.home), self.logs, policy, log_format=self.log_format)
                )
            yield self._run


@contextmanager
def user_errors() -> Iterator[None]:
    """Turns an error that the user can act on into a failure that carries just its message."""
    try:
        yield
    except (DecantError, OSError) as error:
        raise dg.Failure(str(error)) from error
