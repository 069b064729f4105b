"""Types a shell command by what it runs."""

import re
import shlex
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import PurePosixPath

from decant.classify import vocabulary
from decant.policy import ToolKind
from decant.text import name_words

MAX_COMMAND = 4000
UNSURE = "unsure"
_SUBCOMMAND = re.compile(r"[a-z][a-z0-9:_-]*")


@dataclass(frozen=True)
class Typing:
    kind: ToolKind
    reason: str
    is_check: bool = False
    is_step: bool = False  # belongs in a runbook
    fields_only: bool = False  # its plain text may be anybody's prose
    status_hidden: bool = False  # by a pipe, or by a later command


def sql_typing(statement: str) -> Typing:
    verb = next(iter(name_words(statement)), "")
    if verb in ("select", "show", "with", "describe"):
        return Typing("reading", f"SQL {verb}", is_step=True)
    if verb in ("insert", "update", "delete", "create", "alter", "drop", "grant", "revoke", "truncate"):
        return Typing("write", f"SQL {verb}", is_step=True)
    return Typing("fetch", UNSURE)


def _commands(line: str) -> list[tuple[list[str], str]]:
    """Each simple command, and the operator after it."""
    script = line[:MAX_COMMAND].split("<<")[0].replace("\\\n", " ").strip().replace("\n", " ; ")
    lexer = shlex.shlex(re.sub(r"\d?>&\d", "", script), posix=True, punctuation_chars="|&;")
    lexer.whitespace_split, lexer.commenters = True, ""
    commands, words = [], []
    try:
        for token in lexer:
            if token in ("|", "||", "&&", ";", "&"):
                commands.append((words, token))
                words = []
            elif words or not (token in vocabulary.WRAPPERS or re.match(r"\w+=", token)):
                words.append(token)
    except ValueError:
        pass  # a quote left open, as by a here-document: the words so far still name the program
    return [(command, operator) for command, operator in [*commands, (words, "")] if command]


def _remote(program: str, subcommands: list[str]) -> Typing:
    words = [word for subcommand in subcommands for word in name_words(subcommand)]
    if {"logs", "diff", "api", "exec", "cat", "secret", "secrets"} & set(words):
        return Typing("fetch", f"{program} prints content")
    # A noun may come first and look like a verb: gh release list, gh issue close.
    verbs = [word for word in words if word in vocabulary.READS | vocabulary.WRITES]
    verb = next(
        (word for word in verbs if word not in ("release", "issue", "deploy")), next(iter(verbs), None)
    )
    if verb is None:
        return Typing("fetch", UNSURE, is_step=True)
    return Typing("reading" if verb in vocabulary.READS else "write", f"{program} {verb}", is_step=True)


def _simple(words: list[str]) -> Typing:
    program, arguments = PurePosixPath(words[0]).name, words[1:]
    subcommands = [word for word in arguments if _SUBCOMMAND.fullmatch(word)][:3]
    first = next(iter(subcommands), "")
    if program in ("bash", "sh", "zsh") and len(arguments) == 2 and arguments[0].endswith("c"):
        return shell_typing(arguments[1])
    if "--version" in arguments or arguments in (["-V"], ["-v"], ["version"], ["-version"]):
        return Typing("reading", "prints a version")
    if "--help" in arguments or any(word.startswith("--dry-run") for word in arguments):
        return Typing("scratch", "changes nothing")
    if program in vocabulary.SHOWS_CONTENT or (program == "git" and first in vocabulary.GIT_CONTENT):
        return Typing("fetch", f"{program} prints content")
    if program in vocabulary.LOOKS_AROUND or (program == "git" and first in ("status", "branch")):
        return Typing("scratch", "looks around the workspace")
    if program in vocabulary.GAUGES:
        return Typing("reading", f"{program} measures")
    if program in vocabulary.SQL_CLIENTS and arguments:
        return sql_typing(max(arguments, key=lambda word: word.count(" ")))
    if program in vocabulary.PUBLISHERS and vocabulary.PUBLISHING & set(name_words(first)):
        return Typing("write", f"{program} {first}", is_step=True)
    if program in vocabulary.REMOTE_PROGRAMS and first not in vocabulary.CHECKS:
        return _remote(program, subcommands)
    named = name_words(" ".join([program, *takewhile(lambda word: " " not in word, arguments[:3])]))
    is_check = any(word in vocabulary.CHECKS or word.endswith(("check", "tests")) for word in named)
    if is_check and program not in ("git", "rm", "mkdir", "cp", "mv", "touch"):
        return Typing("scratch", "a check", is_check=True, is_step=True)
    asks = {*subcommands[:2], *(word[2:] for word in arguments if word.startswith("--"))}
    if asks & {"get", "describe", "list", "ls", "show", "status", "current", "info", "inspect"}:
        return Typing("reading", f"{program} reports", is_step=True)
    return Typing("fetch", UNSURE, is_step=True)


def shell_typing(line: str) -> Typing:
    commands = _commands(line)
    starts = [n for n in range(len(commands)) if n == 0 or commands[n - 1][1] != "|"]
    typings = [
        replace(
            _simple(commands[n][0]),
            status_hidden=any(operator not in ("&&", "") for _, operator in commands[n:]),
        )
        for n in starts
    ]
    if write := next((typing for typing in typings if typing.kind == "write"), None):
        return write
    if check := next((typing for typing in reversed(typings) if typing.is_check), None):
        return check
    # One output serves all the commands, so it is a reading only if none of them prints content.
    unknown = Typing("fetch", UNSURE)
    return min(
        typings, key=lambda typing: ["fetch", "reading", "scratch"].index(typing.kind), default=unknown
    )
