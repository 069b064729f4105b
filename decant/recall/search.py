"""Answers a query from a view, or lists all of it."""

import re
from collections.abc import Iterable

from decant.models.embedder import load_embedder
from decant.recall.ranking import rank
from decant.recall.results import Recalled, RecalledItem
from decant.recall.routes import guess_route, named_route
from decant.recall.shelf import Shelf, microseconds
from decant.recall.view import View

MAX_QUERY = 4000


def _in_first_person(query: str, user: str | None) -> str:
    """Items are in their speaker's words, where the asker's own name is "I"."""
    if not user or not user.isalpha():
        return query
    name = re.escape(user.capitalize())
    return re.sub(rf"\b{name}\b", "I", re.sub(rf"\b{name}['’]s\b", "my", query))


def _usable_and_not(
    view: View, ranked: Iterable[tuple[Shelf, int]], k: int
) -> tuple[list[RecalledItem], list[RecalledItem]]:
    items: list[RecalledItem] = []
    verify: list[RecalledItem] = []
    for shelf, row in ranked:
        if len(found := items if view.is_usable(shelf, row) else verify) < k:
            found.append(RecalledItem.from_row(shelf.rows.row(row, named=True)))
        if len(items) == k:
            break
    return items, verify


def search(view: View, query: str, route: str | None, k: int) -> Recalled:
    query = query[:MAX_QUERY]
    chosen, sure = (named_route(route), True) if route else guess_route(query)
    visible, ranked = view.visible(chosen.lanes if route else None), []
    if visible and query.strip():
        query = _in_first_person(query, view.asker.user)
        vector = load_embedder(view.library.manifest.embedder).embed([query])[0]
        ranked = rank(visible, vector, query, chosen, sure, microseconds(view.at))
    return Recalled(*_usable_and_not(view, ranked, k), chosen.name, chosen.framing, view.as_of)


def listing(view: View) -> Recalled:
    """Latest first."""
    rows = sorted(view.rows(), key=lambda found: -found[0].time_of["confirmed_at"][found[1]])
    return Recalled(*_usable_and_not(view, rows, len(rows)), "", "All that is remembered.", view.as_of)
