"""Times as people write them: typed, ISO text, epoch numbers of any unit, or spelled out."""

from datetime import UTC, datetime, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import polars as pl
from dateutil import parser, tz

from decant.logs.settings import LogSettings
from decant.store.columns import TIME

_NOT_A_TIME = "the time is not a date, an ISO time or an epoch number"


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return tz.tzoffset(name, offset)
    if name:
        raise LookupError(name)
    return None


def _spelled_out(text: str, settings: LogSettings) -> tuple[datetime | None, str | None]:
    """Read both ways round and over two default dates, so that nothing is guessed or filled in."""
    year_leads = text[:4].isdigit()
    orders = (
        [False] * 2
        if year_leads
        else [False, True]
        if settings.day_first is None
        else [settings.day_first] * 2
    )
    zones: Any = _zone
    try:
        one, other = (
            parser.parse(text[:80], default=datetime(year, month, month), dayfirst=order, tzinfos=zones)  # noqa: DTZ001
            for order, year, month in zip(orders, (2000, 2004), (1, 3), strict=True)
        )
        moment = one.replace(tzinfo=one.tzinfo or ZoneInfo(settings.timezone)).astimezone(UTC)
    except LookupError:
        return None, "the time names its zone by an abbreviation, which is ambiguous; write an offset"
    except (ValueError, ArithmeticError):
        return None, _NOT_A_TIME
    if one == other:
        return moment, None
    if (one.year, one.month, one.day) == (other.year, other.day, other.month):
        return None, "the date could be day first or month first; set day_first under [logs] in the policy"
    return None, _NOT_A_TIME


def _local(times: pl.Expr, settings: LogSettings) -> pl.Expr:
    placed = times.dt.replace_time_zone(settings.timezone, ambiguous="earliest", non_existent="null")
    return placed.dt.convert_time_zone("UTC").cast(TIME)


def _from_text(settings: LogSettings) -> pl.Expr:
    text = pl.col("given")
    number = text.cast(pl.Float64, strict=False)
    # From 1973 on, seconds, milliseconds, microseconds and nanoseconds lie in ranges that do not meet.
    microseconds = pl.coalesce(
        pl.when(number.is_between(low, low * 1e3, "left")).then(number * (1e14 / low))
        for low in (1e8, 1e11, 1e14, 1e17)
    )
    iso = text.str.replace(r"^(\d{4}-\d\d-\d\d) ", "${1}T").str.replace(r"Z$", "+00:00")
    iso = pl.when(iso.str.contains(r"^\d{4}-")).then(iso)
    return pl.coalesce(
        pl.when(~text.str.contains(r"^(?:19|20)\d{12}$")).then(
            microseconds.round().cast(pl.Int64).cast(TIME)
        ),
        iso.str.to_datetime("%Y-%m-%dT%H:%M:%S%.f%#z", time_unit="us", time_zone="UTC", strict=False),
        _local(iso.str.to_datetime("%Y-%m-%dT%H:%M:%S%.f", time_unit="us", strict=False), settings),
    )


def parse_times(given: pl.Series, settings: LogSettings) -> pl.DataFrame:
    """The columns `ts` and, where that is empty, `reason`."""
    frame, column = given.to_frame("given"), pl.col("given")
    empty = pl.when(column.is_null()).then(pl.lit("the time is empty")).alias("reason")
    if isinstance(given.dtype, pl.Datetime) and given.dtype.time_zone:
        return frame.select(column.dt.convert_time_zone("UTC").cast(TIME).alias("ts"), empty)
    frame = frame.select(column.cast(pl.String).str.strip_chars().replace("", None))
    frame = frame.with_columns(empty, ts=_from_text(settings))
    rest = frame.filter(pl.col("ts").is_null())["given"].drop_nulls().unique()
    spelled = pl.DataFrame(
        [(text, *_spelled_out(text, settings)) for text in rest],
        {"given": pl.String, "late": TIME, "fault": pl.String},
        orient="row",
    )
    return frame.join(spelled, "given", "left", maintain_order="left").select(
        pl.coalesce("ts", "late"), pl.coalesce("reason", "fault")
    )
