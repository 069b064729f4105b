"""decant brief, decant history, decant mcp"""

import sys
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from decant.home import Home
from decant.logs.projects import OWNER, repository_at
from decant.recall.asker import Asker

from ..output import console, errors, plain, print_json, print_table
from .options import HomeOption, JsonOption

UserOption = Annotated[str, Option(help="Who asks. '' for nobody, who sees only what the project shares.")]
ProjectOption = Annotated[
    str | None, Option(help="The project that they ask in. Default for `me` and '': this repository.")
]
DayOption = Annotated[date | None, Option(parser=date.fromisoformat, metavar="DAY", help="In UTC, included.")]


def _asker(tenant: str, user: str, project: str | None, session: str | None = None) -> Asker:
    if project is None and user in (OWNER, ""):
        project = repository_at(Path.cwd())
    return Asker(tenant, user or None, project or None, session)


def _described(asker: Asker) -> str:
    project = f"in project {asker.project!r}" if asker.project else "with no --project"
    return f"user {asker.user or ''!r} {project}"


def brief(
    user: UserOption = OWNER,
    project: ProjectOption = None,
    tenant: str = "default",
    budget: Annotated[int, Option(help="The most tokens to use.")] = 1000,
    update: Annotated[
        Path | None,
        Option(metavar="FILE", dir_okay=False, help="Keep the brief in this file, such as AGENTS.md."),
    ] = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print standing instructions and the best runbooks, as Markdown for an agent."""
    from decant import Memory
    from decant.agents.agents_file import update_file

    asker = _asker(tenant, user, project)
    found = Memory(Home.nearest(home).root).brief(budget=budget, **vars(asker))
    # A start-up hook hands all of stdout to the model, so remarks go to stderr.
    if not found.markdown:
        errors.print(plain(f"No instructions or runbooks for {_described(asker)}."), soft_wrap=True)
    if update:
        outcome = "updated" if update_file(update, found.markdown) else "unchanged"
        errors.print(plain(f"{update}: {outcome}"), soft_wrap=True)
    if as_json:
        print_json(asdict(found))
    elif found.markdown and not update:
        sys.stdout.buffer.write(f"{found.markdown}\n".encode())  # UTF-8, whatever the hook's locale


def history(
    user: UserOption = OWNER,
    project: ProjectOption = None,
    tenant: str = "default",
    entity: Annotated[str | None, Option(help="An id or a name, such as OPS-7 or refund.")] = None,
    since: DayOption = None,
    until: DayOption = None,
    home: HomeOption = None,
    as_json: JsonOption = False,
) -> None:
    """List what was already done for a user, latest first."""
    from decant import Memory

    asker = _asker(tenant, user, project)
    found = Memory(Home.nearest(home).root).history(entity=entity, since=since, until=until, **vars(asker))
    if as_json:
        print_json(list(map(asdict, found)))
    elif found:
        print_table("", ["what", "project", "id"], [(item.text, item.project, item.id) for item in found])
    else:
        console.print(plain(f"No such commitments for {_described(asker)}."))


def mcp(
    user: UserOption = OWNER,
    project: ProjectOption = None,
    tenant: str = "default",
    session: Annotated[str | None, Option(help="The conversation. Default: a new one each launch.")] = None,
    read_only: Annotated[bool, Option("--read-only", help="Leave out the `remember` tool.")] = False,
    home: HomeOption = None,
) -> None:
    """Serve one user's memory to an MCP client, over stdin and stdout."""
    from decant import Memory
    from decant.agents.mcp import build_server

    memory = Memory(Home.nearest(home).root)
    if not memory.is_published:
        errors.print(plain(f"decant: {memory.home.root}: no memory has been published yet"), soft_wrap=True)
    build_server(memory, _asker(tenant, user, project, session), read_only).run()


def register(app: Typer) -> None:
    for command in (brief, history, mcp):
        app.command()(command)
