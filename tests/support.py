"""Builds small native logs for tests."""

import json
from datetime import UTC, datetime, timedelta

import polars as pl

START = datetime(2025, 3, 3, 9, tzinfo=UTC)
TEAM_POLICY = 'trusted_principals = ["lead"]\nmembers = ["*"]\n'


def day(number):
    return START + timedelta(days=number)


def event(role, content, on=0, user="ana", project="shop", session=None, **more):
    session = session or f"{user}-{project}-{on}"
    return {
        "role": role,
        "content": content,
        "on": on,
        "user_id": user,
        "project": project,
        "session_id": session,
    } | more


def says(content, on=0, **more):
    return event("user", content, on, **more)


def replies(content, on=0, **more):
    return event("assistant", content, on, **more)


def calls(tool, args, result, on=0, status="ok", **more):
    content = result if isinstance(result, str) else json.dumps(result)
    return event("tool", content, on, tool_name=tool, tool_args=json.dumps(args), status=status, **more)


def log_frame(events):
    """Events a second apart, in the order given, with ids e0, e1 and so on."""
    rows = [
        {"event_id": f"e{n}", "ts": day(e["on"]) + timedelta(seconds=n)} | e for n, e in enumerate(events)
    ]
    return pl.DataFrame(rows, infer_schema_length=None).drop("on")


def write_log(path, events):
    log_frame(events).write_parquet(path)
    return str(path)
