"""The pages that change memory. What may reach far is shown first, then applied."""

from urllib.parse import urlencode

from starlette.datastructures import QueryParams
from starlette.responses import RedirectResponse, Response

from decant.errors import DecantError
from decant.review.decisions import Outcome, Signature, undo
from decant.review.queue import KINDS, review_queue
from decant.review.reviewing import review
from decant.review.revoking import revoke

from .site import Site


def _act(site: Site, fields: QueryParams, ids: list[str], reason: str, preview: bool) -> Outcome:
    verdict, signature = fields.get("verdict", ""), Signature(site.reviewer, reason)
    if not ids:
        raise DecantError("Select at least one entry.")
    with site.deriving:
        if verdict == "revoke":
            return revoke(site.home, ids[0], signature, fields.get("tenant") or None, preview=preview)
        if verdict == "undo":
            return undo(site.home, ids[0], signature, preview=preview)
        return review(site.home, verdict, ids, signature, preview=preview)


def preview(site: Site, fields: QueryParams) -> Response:
    """The ids are fixed here, so that what is applied is what was shown."""
    ids = fields.getlist("id")
    if fields.get("all"):
        ids = [entry.id for entry in review_queue(site.store, kind=fields.get("kind"))]
    seen = _act(site, fields, ids, "a preview", preview=True)
    return site.page("preview", changes=seen.changes, ids=ids, fields=fields)


def decide(site: Site, fields: QueryParams) -> Response:
    outcome = site.last_outcome = _act(site, fields, fields.getlist("id"), fields.get("reason", ""), False)
    if fields.get("kind") in KINDS:
        path, query = "/", {"kind": fields["kind"], "from": fields.get("from", "0")}
    else:
        path, query = ("/why", {"q": fields["item"]}) if fields.get("item") else ("/log", {})
    return RedirectResponse(f"{site.root}{path}?{urlencode(query | {'done': outcome.decision_id})}", 303)
