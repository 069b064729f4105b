"""decant export"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from decant.home import Home

from ..output import console, plain
from .options import HomeOption


def export(folder: Annotated[Path, Argument(help="Where to write.")], home: HomeOption = None) -> None:
    """Write each table as one flat Parquet file."""
    from decant.store.snapshot import Snapshot
    from decant.store.tables import TABLES

    store = Snapshot.published(Home.at(home))
    folder.mkdir(parents=True, exist_ok=True)
    for table in TABLES:
        store.scan(table).sink_parquet(folder / f"{table.name}.parquet")
    console.print(plain(f"Wrote {len(TABLES)} tables to {folder}"))
