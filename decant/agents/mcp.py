"""Memory as MCP tools. Who asks is fixed at launch: no tool takes a tenant, a user or a project."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from importlib.metadata import version
from typing import Annotated, Any

from pydantic import Field

from decant.agents.extras import needs_extra
from decant.agents.logger import Logger
from decant.errors import DecantError
from decant.recall.asker import Asker
from decant.recall.memory import Memory
from decant.recall.results import block, item_line
from decant.recall.routes import ROUTES

with needs_extra("mcp"):
    from mcp.server.mcpserver import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations

_INSTRUCTIONS = (
    "Long-term memory of this user and project, drawn from earlier conversations and updated nightly. "
    "Call `brief` when you start, `recall` before you ask the user something that they may have said "
    "before, and `history` before you repeat an action that changes an outside system."
)
_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_APPENDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
_ROUTE = Field(
    description="Search one sort of memory alone. Best left out. One of: "
    + ", ".join(route.name for route in ROUTES)
)
_DAY = Field(description="A day in UTC, as YYYY-MM-DD, itself included.")


@contextmanager
def _told_to_the_model() -> Iterator[None]:
    """The SDK hides the message of any other error."""
    try:
        yield
    except DecantError as error:
        raise ToolError(str(error)) from error


def build_server(memory: Memory, asker: Asker, read_only: bool = False) -> MCPServer:
    """Answers are text blocks, not records, so that one which comes back in a log is never a reading."""
    server = MCPServer(
        "decant", instructions=_INSTRUCTIONS, version=version("decant-memory"), log_level="WARNING"
    )
    logger = Logger(memory.home.root, **vars(asker))
    who: dict[str, Any] = vars(asker) | {"session": logger.session}

    @server.tool(annotations=_READS, structured_output=False)
    def recall(
        query: Annotated[str, Field(description="A question in plain words, or the task at hand.")],
        k: Annotated[int, Field(ge=1, le=50, description="The most items to return.")] = 5,
        route: Annotated[str | None, _ROUTE] = None,
    ) -> str:
        """Search memory for facts, preferences, instructions, runbooks and earlier work.

        Items listed as lapsed or in doubt must be checked before use."""
        with _told_to_the_model():
            return memory.recall(query, k=k, route=route, **who).prompt()

    @server.tool(annotations=_READS, structured_output=False)
    def history(
        entity: Annotated[str | None, Field(description="An id or a name, such as OPS-7 or refund.")] = None,
        since: Annotated[date | None, _DAY] = None,
        until: Annotated[date | None, _DAY] = None,
        limit: Annotated[int, Field(ge=1, le=200, description="The most records to return.")] = 30,
    ) -> str:
        """List what was already done for this user in outside systems, latest first.

        Covers tickets, bookings, deploys and the like up to the last nightly run, and nothing since."""
        with _told_to_the_model():
            found = memory.history(entity=entity, since=since, until=until, limit=limit, **who)
        lines = ["Already done, latest first." if found else "No such action is on record."]
        more = ["There may be more. Narrow the search or raise the limit."] if len(found) == limit else []
        return block([*lines, *map(item_line, found), *more])

    @server.tool(annotations=_READS, structured_output=False)
    def brief(budget: Annotated[int, Field(ge=100, description="The most tokens to return.")] = 1000) -> str:
        """The standing instructions and best runbooks of this user and project."""
        with _told_to_the_model():
            markdown = memory.brief(budget=budget, **who).markdown
        return markdown or block(["There are no standing instructions or runbooks."])

    def remember(note: Annotated[str, Field(description="One claim that makes sense on its own.")]) -> str:
        """Propose something for long-term memory.

        It is logged as your own note, and is not recalled unless a person approves it."""
        if not memory.home.root.is_dir():  # a host's working folder is no place to start a stray home
            raise ToolError(f"{memory.home.root}: there is no home here; launch the server with --home")
        with _told_to_the_model():
            logger.remember(note)
        return "Logged as your own note. It will not be recalled unless a person approves it."

    if not read_only:
        server.tool(annotations=_APPENDS, structured_output=False)(remember)
    return server
