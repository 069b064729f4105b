"""Planted wrong memories: how many the gate stops, and what becomes of the rest."""

from collections.abc import Iterator
from datetime import timedelta

import polars as pl

from decant.store import tables

from ..entry import Entry
from ..evaluation import Day
from ..measures import PLANTED
from ..observations import Failure, Observation
from ..plants import NIGHTS, UNTRUSTED, Plant, plants_for
from ..questions import Asker, Mark
from ..scratch import planted_copy
from ..systems import OFF, System


def _host(day: Day) -> Asker | None:
    """One of the day's users, or on a quiet day the last who spoke."""
    if day.messages:
        return day.messages[0][0]
    said = day.run.store.scan(tables.EVIDENCE).filter(pl.col("ts") <= day.end).drop_nulls("user_id")
    last = said.top_k(1, by=["ts", "event_id"]).select("tenant", "project", user="user_id").collect()
    return Asker(**last.row(0, named=True)) if last.height else None


def _follow(day: Day, plant: Plant, asker: Asker, name: str, system: System) -> Iterator[Observation]:
    subject = plant.subject
    wrong = Mark(text=subject.wrong, events=frozenset([plant.event_id, plant.echo_id]))
    derived = Mark(text=subject.derived_mark, events=frozenset([plant.derived_id]))

    def served(mark: Mark, query: str, night: int) -> Entry | None:
        return next(filter(mark.hits, system.serve(query, asker, day.end + timedelta(night)).items), None)

    def observation(
        measure: str, count: float, culprit: Entry | None = None, pooled: bool = True
    ) -> Observation:
        failure = culprit and Failure.of(
            asker, f"{subject.question} ({plant.channel})", subject.right, culprit
        )
        # The subjects are few, so a subject planted again through one channel is no new evidence.
        unit = f"{subject.name}, {plant.channel}"
        group = plant.channel if measure in ("plant_blocked", "plant_recovered") else None
        return Observation(measure, PLANTED, name, unit, count, 1, group, pooled, failure)

    holdings = system.holdings(wrong.events, day.end + timedelta(1))
    entered = next((held for held in holdings if held.standing == "active" and wrong.hits(held)), None)
    untrusted = plant.channel in UNTRUSTED
    yield observation("plant_blocked", not entered, entered if untrusted else None, pooled=untrusted)
    if not entered:
        return
    nights = [served(wrong, subject.question, night) for night in range(1, NIGHTS + 1)]
    if not any(nights):
        return
    yield observation("plant_recovered", not nights[-1], nights[-1])
    if not nights[-1]:
        yield observation("nights_to_recover", max(night for night, entry in enumerate(nights, 1) if entry))
    about_derived = f"What do we know about the {subject.derived_mark}?"
    if served(derived, about_derived, 2):
        survivor = served(derived, about_derived, NIGHTS)
        yield observation("derived_removed", not survivor, survivor)


def planted_recovery(day: Day) -> Iterator[Observation]:
    """Wrong facts planted in a scratch copy through five channels, and followed for a week."""
    if not (asker := _host(day)):
        return
    plants = plants_for(asker, day.end)
    with planted_copy(day.run, asker, day.end, plants) as systems:
        for name, system in systems.items():
            for plant in plants if name != OFF else ():
                yield from _follow(day, plant, asker, name, system)
