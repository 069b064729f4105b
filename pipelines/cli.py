"""The `decant` command."""

import sys

from typer import Typer

from decant.errors import DecantError

from .commands import agents, demo, evaluate, export, governance, labels, read, run
from .output import errors, plain

app = Typer(
    help="Turn agent logs into a memory worth trusting.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (demo.demo, run.run, read.recall, read.tools, export.export, run.ui):
    app.command()(command)
app.command("eval")(evaluate.evaluate)
app.command()(labels.sample)
app.command()(labels.label)
governance.register(app)
agents.register(app)


def main() -> None:
    try:
        app()
    except (DecantError, OSError) as error:
        errors.print(plain(f"decant: {error}"), soft_wrap=True)
        sys.exit(1)
