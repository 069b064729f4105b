"""The commands with which people audit and correct memory."""

from typer import Typer

from . import correct, health, reviewing, why


def register(app: Typer) -> None:
    commands = (why.why, reviewing.review, correct.revoke, correct.forget, correct.diff)
    for command in (*commands, health.status, health.init, reviewing.console):
        app.command()(command)
