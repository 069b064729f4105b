"""Takes a person out of the stored eval results, which quote questions and served items."""

import shutil

import polars as pl
from filelock import FileLock

from decant.home import Home
from decant.ids import digest
from decant.upkeep.erasure import naming

_DETAILS = ("tenant", "user_id", "query", "expected", "item_id", "text", "evidence", "ts")


def _sample(rows: pl.DataFrame, tenant: str, user: str, event_ids: list[str]) -> pl.DataFrame:
    """Other people's rows stay, since their labels are somebody's work."""
    cites_them = pl.col("evidence").list.eval(pl.element().is_in(event_ids)).list.any()
    theirs = (pl.col("tenant") == tenant) & ((pl.col("user_id") == user) | cites_them)
    return rows.filter(~theirs.fill_null(False))


def _observations(rows: pl.DataFrame, tenant: str, user: str) -> pl.DataFrame:
    """The figures stay. The tenant's examples go, since one person's words turn up in another's."""
    elsewhere = pl.col("tenant") != tenant
    named = rows.filter(pl.col("unit").str.contains(naming(user)))["unit"]
    return rows.with_columns(
        *(pl.when(elsewhere).then(name).alias(name) for name in _DETAILS if name in rows.columns),
        pl.col("unit").replace({unit: digest(unit) for unit in named}),
    )


def scrub_eval_results(home: Home, tenant: str, user: str, event_ids: list[str]) -> None:
    """Reports are deleted. `decant eval` writes them again."""
    if not home.evals.is_dir():
        return
    with FileLock(home.evals / "sample.lock"):
        if (home.evals / "reports").exists():
            shutil.rmtree(home.evals / "reports")
        for path in list(home.evals.rglob("*.tmp")):
            path.unlink()
        for path in list(home.evals.rglob("*.parquet")):
            rows = pl.read_parquet(path.read_bytes())
            if "sample_id" in rows.columns:
                kept = _sample(rows, tenant, user, event_ids)
            elif {"unit", "tenant"} <= set(rows.columns):
                kept = _observations(rows, tenant, user)
            else:
                continue
            if not kept.equals(rows):
                kept.write_parquet(unfinished := path.with_suffix(".tmp"))
                unfinished.replace(path)
