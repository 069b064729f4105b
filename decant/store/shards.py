"""One immutable file of a table. An indexed table keeps its vectors beside it, row for row, in FAISS."""

import os
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from decant.store.tables import Table


def vector_matrix(frame: pl.DataFrame) -> np.ndarray:
    vectors = frame["vector"]
    return vectors.list.to_array(len(vectors[0])).to_numpy()


def vector_column(matrix: np.ndarray) -> pl.Series:
    return pl.Series("vector", matrix).arr.to_list()


def open_index(path: Path) -> Any:
    import faiss

    return faiss.read_index(str(path.with_suffix(".faiss")), faiss.IO_FLAG_MMAP_IFC)


def write_shard(table: Table, frame: pl.DataFrame, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if table.vectors_in_faiss:
        import faiss

        vectors = vector_matrix(frame)
        index: Any = faiss.IndexFlatIP(vectors.shape[1])
        index.add(vectors)
        faiss.write_index(index, str(path.with_suffix(".faiss")))
        frame = frame.drop("vector")
    frame.write_parquet(path)
    for written in shard_files(table, path):
        with written.open("r+b") as file:
            os.fsync(file.fileno())


def read_shard(table: Table, path: Path) -> pl.DataFrame:
    frame = pl.read_parquet(path, glob=False)
    if not table.vectors_in_faiss:
        return frame
    return frame.with_columns(vector_column(open_index(path).reconstruct_n(0, frame.height)))


def shard_files(table: Table, path: Path) -> list[Path]:
    return [path, path.with_suffix(".faiss")] if table.vectors_in_faiss else [path]
