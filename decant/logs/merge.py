"""Joins newly read events with the archive, to the same result in any order of arrival."""

import polars as pl

from decant.logs.history import HISTORY
from decant.store.tables import EVIDENCE

_PLACE = ("conversation", "session_id", "event_id", "ts", "sequence")
_is_call = pl.col("role") == "tool"
# What two copies share. A call's result may be missing from one, and a person's words unproven in one.
_GIST = (
    pl.when(_is_call).then(pl.col("tool_name")).otherwise(pl.col("content")).alias("_said"),
    pl.col("tool_args").alias("_asked"),
    pl.col("role").replace("system", "user").alias("_side"),
)


def _one_each(events: pl.DataFrame, *identity: pl.Expr | str) -> pl.DataFrame:
    """Of an event's copies, the fullest gives the words, and the earliest the time and place."""
    copies = events.with_columns(_event=pl.struct(identity).rank("dense"))
    repeated = pl.col("_event").is_duplicated()
    single, copies = copies.filter(~repeated), copies.filter(repeated)
    is_answered = (pl.col("content") != "") | pl.col("status").ne_missing("error")
    words = copies.sort(
        is_answered,
        pl.col("content").str.len_bytes(),
        *(name for name in events.columns if name not in _PLACE),
    ).unique("_event", keep="last")
    places = copies.sort("ts", "session_id", "event_id", -pl.col("sequence")).unique("_event", keep="first")
    joined = words.drop(_PLACE).join(places.select("_event", *_PLACE), "_event")
    return pl.concat([single.drop("_event"), joined.select(events.columns)])


def _without_repeated_history(events: pl.DataFrame) -> pl.DataFrame:
    """History adds only the occurrences of a message that no record of its own accounts for."""
    occurrence = pl.col("event_id").str.extract(rf"{HISTORY}(\d{{1,9}})$").cast(pl.Int64)
    history, own = events.filter(occurrence.is_not_null()), events.filter(occurrence.is_null())
    if history.is_empty():
        return events
    same = ["conversation", *(column.meta.output_name() for column in _GIST)]
    recorded = own.join(history, "conversation", "semi").group_by("conversation", *_GIST).len("_recorded")
    history = (
        _one_each(history, "conversation", *_GIST, occurrence)
        .with_columns(_GIST)
        .join(recorded, same, "left", nulls_equal=True)
        .filter(occurrence > pl.col("_recorded").fill_null(0))
    )
    return pl.concat([own, history.select(events.columns)])


def distinct_events(events: pl.DataFrame, portable_ids: pl.Series) -> pl.DataFrame:
    """A portable id names one event in all conversations, as when a resumed session copies its past."""
    events = _without_repeated_history(_one_each(events, *EVIDENCE.unique))
    is_portable = pl.col("event_id").is_in(portable_ids.implode())
    # A short id may be a counter, which names the same event only at the same time.
    moment = pl.when(pl.col("event_id").str.len_bytes() < 16).then("ts")
    portable = _one_each(events.filter(is_portable), "tenant", "event_id", moment, "role", *_GIST)
    return pl.concat([events.filter(~is_portable), portable])


def changed_conversations(archived: pl.DataFrame, merged: pl.DataFrame) -> set[str]:
    differing = (
        one.join(other, EVIDENCE.columns, "anti", nulls_equal=True)
        for one, other in ((merged, archived), (archived, merged))
    )
    return {conversation for rows in differing for conversation in rows["conversation"].unique()}
