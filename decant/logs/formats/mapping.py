"""Which of a team's own columns holds each native field."""

from decant.logs.authors import ROLES
from decant.logs.containers import Log, UnreadableError
from decant.logs.values import dig, snake


def _has(log: Log, column: str) -> bool:
    if column in log.columns or column.partition(".")[0] not in log.columns:
        return column in log.columns
    return any(dig(row, column) is not None for _, row in log.rows)


def source_column(log: Log, field: str, *usual: str) -> str | None:
    """The mapped column, else the native one, so that one policy reads both kinds of table."""
    mapped = dict[str, str](log.settings.columns.items()).get(field, "")
    names = (".".join(map(snake, mapped.split("."))), field, *usual)
    return next((name for name in names if name and _has(log, name)), None)


def require_columns(log: Log, found: dict[str, str | None], required: tuple[str, ...]) -> None:
    """A misspelt tenant or user column would mix people's memories, so it is as bad as a missing one."""
    mapped = dict[str, str](log.settings.columns.items())
    needed = [*required, *(field for field in ("tenant", "user_id") if mapped.get(field))]
    missing = [
        f"{mapped[field]} (mapped to {field})" if mapped.get(field) else field
        for field in needed
        if not found[field]
    ]
    if missing:
        raise UnreadableError(
            f"missing column {', '.join(missing)}; it has {', '.join(sorted(log.columns)[:30])}. "
            "Name a table's own columns under [logs.columns] in the policy"
        )


def role_names(log: Log) -> dict[str, str]:
    return ROLES | {name.strip().lower(): role for name, role in log.settings.roles.items()}
