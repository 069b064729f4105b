"""Labels the evals' weekly sample."""

from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from starlette.datastructures import QueryParams
from starlette.responses import Response

from decant.review.quoting import first_quotes

from ...evals.sample import LABELS, WeeklySample
from .site import Site


def sample(site: Site, fields: QueryParams) -> Response:
    drawn = WeeklySample(site.home).read()
    weeks = [str(week) for week in drawn["week"].unique().sort(descending=True)]
    week = fields.get("week") if fields.get("week") in weeks else next(iter(weeks), None)
    rows = drawn.filter(pl.col("week").cast(pl.String) == (week or "")).to_dicts()
    quotes = first_quotes(site.store, [row["item_id"] for row in rows])
    return site.page("label", rows=rows, quotes=quotes, labels=LABELS, week=week, weeks=weeks)


def label(site: Site, fields: QueryParams) -> Response:
    """By the same way in as a file of labels, with its checks and its lock."""
    given = pl.DataFrame({name: [fields.get(name, "")] for name in ("sample_id", "label")})
    with TemporaryDirectory(prefix="decant-label-") as folder:
        given.write_csv(path := Path(folder, "label.csv"))
        WeeklySample(site.home).take_labels(path)
    return Response(status_code=204)
