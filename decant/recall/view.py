"""What one asker may see of one publish at one time. Every way of reading starts here."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
import polars as pl

from decant.recall.asker import Asker
from decant.recall.ranking import Visible
from decant.recall.shelf import Library, Shelf, microseconds
from decant.store.tables import Table


@dataclass(frozen=True)
class View:
    library: Library
    asker: Asker
    at: datetime

    @property
    def as_of(self) -> datetime:
        return min(self.at, datetime.fromisoformat(self.library.manifest.published_at))

    def visible(self, lanes: tuple[str, ...] | None = None) -> list[Visible]:
        """The asker's own rows, then the project's, less those of which the asker has a private version."""
        visible, overridden, at = [], set(), microseconds(self.at)
        for shelf in filter(None, map(self.library.shelf, self.asker.scopes)):
            rows, text = shelf.current(at), shelf.text_of
            shown = (text["standing"][rows] != "contested") & (at < shelf.time_of["served_until"][rows])
            shown &= np.isin(text["session_id"][rows], ["", self.asker.session or ""])
            if self.asker.project:
                shown &= np.isin(text["project"][rows], ["", self.asker.project])
            if lanes:
                shown &= np.isin(text["lane"][rows], lanes)
            if overridden:
                shown &= np.array([found not in overridden for found in text["item_id"][rows]], dtype=bool)
            overridden = set(text["item_id"][rows])
            if shown.any():
                visible.append(Visible(shelf, rows[shown]))
        return visible

    def is_usable(self, shelf: Shelf, row: int) -> bool:
        is_fresh = microseconds(self.at) < shelf.time_of["expires_at"][row]
        return is_fresh and shelf.text_of["standing"][row] == "active"

    def rows(self) -> Iterator[tuple[Shelf, int]]:
        return ((part.shelf, int(row)) for part in self.visible() for row in part.rows)

    def usable_versions(self, table: Table, *kinds: str) -> list[dict[str, Any]]:
        """The table's row for each usable item, with the times of all its `confirmations`.

        The index decides what is usable. The table has the columns that a search does not need.
        """
        usable = {
            (shelf.rows["scope"][row], shelf.text_of["item_id"][row])
            for shelf, row in self.rows()
            if shelf.text_of["kind"][row] in kinds and self.is_usable(shelf, row)
        }
        if not usable:
            return []
        latest = (
            self.library.snapshot.read(table, set(self.asker.scopes))
            .filter(pl.col("kind").is_in(kinds), pl.col("valid_from") <= self.at)
            .sort("valid_from")
            .group_by("scope", "item_id")
            .agg(pl.all().last(), confirmations=pl.col("confirmed_at").unique().sort())
        )
        return [row for row in latest.iter_rows(named=True) if (row["scope"], row["item_id"]) in usable]
