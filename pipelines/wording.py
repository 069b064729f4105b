"""Words that the commands and the console have in common."""

from datetime import datetime, timedelta
from typing import Any

_UNITS = (("day", timedelta(days=1)), ("hour", timedelta(hours=1)), ("minute", timedelta(minutes=1)))
RELATIONS = {
    "replaced": "It replaced",
    "replaced_by": "It was replaced by",
    "contradicts": "It conflicts with",
    "derived": "Derived from it",
}
CHANGES = {
    "admit": "Admitted",
    "hold": "Held for review",
    "drop": "Dropped",
    "verify": "Moved under verify",
    "weaken": "Kept, with less evidence",
}
VERDICTS = {
    **{name: name.capitalize() for name in ("approve", "reject", "reconfirm", "revoke", "undo")},
    **{name: f"Keep {name}" for name in ("older", "newer", "both")},
}
CONFLICTS = {
    "replaced": "The newer has replaced the older.",
    "retracted": "The newer has withdrawn the older.",
    "unclear_conflict": "It is unclear which holds, so agents must verify both.",
    "outranked": "The older has the higher authority, so it still holds.",
}


def conflict_state(rule: str, is_project_at_stake: bool) -> str:
    state = CONFLICTS.get(rule, "The newer is held back, so the older still holds.")
    stake = " That is so for one user. To keep only the newer retires the older for the whole project."
    return state + stake * is_project_at_stake


def minute(at: datetime | str) -> str:
    return str(at)[:16].replace("T", " ")


def ago(at: datetime, now: datetime) -> str:
    for unit, length in _UNITS:
        if count := abs(now - at) // length:
            span = f"{count:,} {unit}{'s' * (count > 1)}"
            return f"{span} ago" if at < now else f"in {span}"
    return "just now"


def decided(decision: dict[str, Any]) -> str:
    about = decision["about"]
    named = ", ".join(about) if len(about) < 3 else f"{len(about):,} items"
    return f"{' and '.join(decision['actions'])} {named}"
