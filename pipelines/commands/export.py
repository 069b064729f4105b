"""decant export"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from decant.home import Home

from ..output import console, plain
from .options import HomeOption


def export(folder: Annotated[Path, Argument(help="Where to write.")], home: HomeOption = None) -> None:
    """Write each table as one flat Parquet file. evidence.parquet is a log in the native schema."""
    from decant.store.snapshot import Snapshot
    from decant.store.tables import EVIDENCE, TABLES

    store = Snapshot.published(Home.at(home))
    folder.mkdir(parents=True, exist_ok=True)
    for table in TABLES:
        rows = store.scan(table)
        if table is EVIDENCE:  # a native log, in which the order of rows settles equal times
            rows = rows.sort("tenant", "session_id", "ts", "sequence", "event_id")
        rows.sink_parquet(folder / f"{table.name}.parquet")
    console.print(plain(f"Wrote {len(TABLES)} tables to {folder}"))
