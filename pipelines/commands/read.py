"""decant recall, decant tools"""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from decant.home import Home
from decant.logs.projects import OWNER, repository_at

from ..output import console, print_json, print_table
from .options import HomeOption, JsonOption


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def recall(
    query: Annotated[str, Argument(help="A question, or the task at hand.")],
    user: Annotated[str, Option(help="Who asks.")] = OWNER,
    project: Annotated[
        str | None,
        Option(help="The project that they ask in. Default for `me`: this repository. '' for all."),
    ] = None,
    tenant: str = "default",
    session: Annotated[str | None, Option(help="The conversation, for its failed attempts.")] = None,
    route: Annotated[str | None, Option(help="One of the five routes. Default: told from the query.")] = None,
    at: Annotated[
        datetime | None, Option(parser=_moment, metavar="TIME", help="As of this ISO time (UTC).")
    ] = None,
    k: Annotated[int, Option("-k", "--k", help="How many items at most.")] = 5,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what an agent would be served."""
    from decant import Memory

    if project is None and user == OWNER:
        project = repository_at(Path.cwd())
    recalled = Memory(Home.nearest(home).root).recall(
        query,
        tenant=tenant,
        user=user or None,
        project=project or None,
        session=session,
        route=route,
        at=at,
        k=k,
    )
    if as_json:
        print_json(asdict(recalled))
        return
    if not recalled.items:
        console.print(
            f"Nothing usable for user {user!r}"
            + (f" in project {project!r}." if project else ", with no --project.")
        )
    for title, items in ((f"Usable ({recalled.route})", recalled.items), ("Verify first", recalled.verify)):
        if items:
            rows = [(item.text, f"{item.kind}\n{item.confirmed_at:%Y-%m-%d}\n{item.id}") for item in items]
            print_table(title, ["text", "class, date and id"], rows)


def tools(
    tenant: Annotated[str | None, Option(help="Default: all tenants.")] = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how each tool was typed, and why."""
    from decant.store.snapshot import Snapshot
    from decant.summary import tool_typing

    typed = tool_typing(Snapshot.published(Home.nearest(home)), tenant)
    if as_json:
        print_json(typed.to_dicts())
    else:
        print_table("", typed.columns, typed.iter_rows())
        console.print("To change a tool's kind, set it under [tools.kinds] in the policy.")
