"""The pages that only read."""

from datetime import UTC, datetime

from starlette.datastructures import QueryParams
from starlette.responses import Response

from decant.review.decisions import decision_log
from decant.review.items import askers
from decant.review.queue import KINDS, queue_sizes, review_queue
from decant.review.quoting import first_quotes
from decant.review.status import status
from decant.review.why import why as explain
from decant.store.tables import DECISIONS

from .site import Site

PAGE = 25
RESULTS = 10
LOGGED = 200  # the latest decisions
NAMED = 4  # of the items in one decision


def queue(site: Site, fields: QueryParams) -> Response:
    store = site.store
    entries = review_queue(store)
    sizes = queue_sizes(entries)
    kind = fields.get("kind") or ""
    kind = kind if kind in KINDS else next((entry.kind for entry in entries), "conflict")
    given = fields.get("from", "")
    start = int(given) if given.isdecimal() and int(given) < sizes[kind] else 0
    listed = [entry for entry in entries if entry.kind == kind][start : start + PAGE]
    quotes = first_quotes(store, [item["item_id"] for entry in listed for item in entry.items])
    paging = {"start": start, "step": PAGE}
    return site.page(
        "queue", done=fields.get("done"), kind=kind, sizes=sizes, entries=listed, quotes=quotes, **paging
    )


def search(site: Site, fields: QueryParams) -> Response:
    known = askers(site.store)
    asker = {name: fields.get(name, "").strip() for name in ("q", "user", "project", "tenant")}
    asker["tenant"] = asker["tenant"] or next(iter(known["tenant"]), "default")
    recalled = None
    if "q" in fields:
        # With a time given, recall does not record this look as a serving.
        scope = {"user": asker["user"] or None, "project": asker["project"] or None, "at": datetime.now(UTC)}
        recalled = (
            site.memory.recall(asker["q"], tenant=asker["tenant"], k=RESULTS, **scope)
            if asker["q"]
            else site.memory.everything(tenant=asker["tenant"], **scope)
        )
    return site.page("search", asker=asker, known=known, recalled=recalled)


def why(site: Site, fields: QueryParams) -> Response:
    asked = fields.get("q", "").strip()
    found = explain(site.store, asked, fields.get("tenant") or None) if asked else None
    name = "item" if found and "item" in found else "why"
    return site.page(name, done=fields.get("done"), asked=asked, found=found)


def log(site: Site, fields: QueryParams) -> Response:
    store = site.store
    decisions = decision_log(store.read(DECISIONS))[:LOGGED]
    quotes = first_quotes(store, [name for made in decisions for name in made["about"][:NAMED]])
    known = {"decisions": decisions, "quotes": quotes, "named": NAMED, "health": status(site.home)}
    return site.page("log", 200, fields.get("done"), **known)
