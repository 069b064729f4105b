"""From a file's bytes to numbered rows: Parquet, JSON or JSON Lines, compressed or not."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import polars as pl
import pyarrow as pa

from decant.logs.files import LogFile
from decant.logs.settings import LogSettings
from decant.logs.values import MAX_NESTING, parse_json, snake, snake_keys

MIB = 2**20
MAX_LINE = 128 * MIB
MAX_FILE = 4096 * MIB
SHAPE_ERRORS = (AttributeError, LookupError, TypeError, ValueError, RecursionError)
Row = dict[str, Any]
_DECOMPRESSORS: dict[bytes, Any] = {
    b"\x1f\x8b": gzip.open,
    b"\x28\xb5\x2f\xfd": lambda file: pa.CompressedInputStream(file, "zstd"),
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_WRAPPERS = ("data", "runs", "spans", "traces", "rows", "records", "events", "items")
_OF_A_RECORD = {"role", "messages", "observations", "attributes", "start_time"}
_INDENTED_OBJECT = re.compile(rb"(?m)^(?=\{\r?$)")


class UnreadableError(Exception):
    """Why a whole file cannot be used."""


@dataclass
class Log:
    """One opened file. Its rows have snake_case names, whatever the file's case style."""

    path: str
    settings: LogSettings
    parquet: pl.DataFrame | None = None
    records: list[tuple[int, Row]] = field(default_factory=list)
    is_array: bool = False
    set_aside: list[tuple[int, str]] = field(default_factory=list)

    @cached_property
    def rows(self) -> list[tuple[int, Row]]:
        if self.parquet is None:
            return self.records
        return list(enumerate(map(snake_keys, self.parquet.iter_rows(named=True)), 1))

    @cached_property
    def columns(self) -> set[str]:
        if self.parquet is not None:
            return set(map(snake, self.parquet.columns))
        return {name for _, row in self.records for name in row}

    def require(self, *names: str) -> None:
        if missing := [name for name in names if name not in self.columns]:
            raise UnreadableError(f"missing column {', '.join(missing)}")

    @contextmanager
    def reading(self, row: int) -> Iterator[None]:
        """Sets the row aside if its fields are not of the types that its format has."""
        try:
            yield
        except SHAPE_ERRORS as error:
            self.set_aside.append((row, shape_fault(error)))


def shape_fault(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"the field {error} is missing"
    return str(error) if type(error) is ValueError else "a field is not of the type that this format has"


def _contents(file: LogFile) -> bytes:
    with file.open() as raw:
        magic = raw.read(8)
        raw.seek(0)
        opener = next((found for start, found in _DECOMPRESSORS.items() if magic.startswith(start)), None)
        stream, contents, line = opener(raw) if opener else raw, io.BytesIO(), 0
        chunk = stream.read(MIB).removeprefix(codecs.BOM_UTF8)
        is_parquet = chunk.startswith(b"PAR1")
        if chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise UnreadableError("not UTF-8 text; save it as UTF-8")
        if not is_parquet and chunk.strip() and not re.search(rb"(?m)^\s*+[\[{]", chunk[: MIB // 16]):
            raise UnreadableError("not Parquet, JSON or JSON Lines")
        while chunk:
            line = len(chunk) if is_parquet or b"\n" in chunk else line + len(chunk)
            if contents.write(chunk) and (contents.tell() > MAX_FILE or line > 8 * MAX_LINE):
                raise UnreadableError("larger than 4 GiB, or 1 GiB on one line; split it")
            chunk = stream.read(MIB)
    return contents.getvalue()


def _json_fault(error: ValueError) -> str:
    cause = str(error).partition(" at line ")[0]
    if "recursion" in cause:
        return f"nested more than {MAX_NESTING} deep"
    if "unicode" in cause:
        return "not UTF-8 text; save it as UTF-8"
    return "not valid JSON: it is cut short" if "EOF" in cause else f"not valid JSON: {cause}"


def _lines(log: Log, data: bytes) -> Iterator[tuple[int, Any]]:
    """JSON Lines, or indented objects one after another, as console exporters print them."""
    number = 1
    for piece in (
        _INDENTED_OBJECT.split(data) if _INDENTED_OBJECT.match(data) else data.splitlines(keepends=True)
    ):
        if len(piece) > MAX_LINE:
            log.set_aside.append((number, f"the line is longer than {MAX_LINE // MIB} MiB"))
        elif text := piece.removeprefix(codecs.BOM_UTF8).strip():
            try:
                yield number, parse_json(text)
            except ValueError as error:
                log.set_aside.append((number, _json_fault(error)))
        number += piece.count(b"\n") or 1


def _values(log: Log, data: bytes) -> Iterator[tuple[int, Any]]:
    try:
        document = parse_json(data)
    except ValueError as error:
        if re.match(rb"\s*\[\s*\n", data):
            raise UnreadableError(f"not valid JSON: {error}") from error
        return _lines(log, data)
    if isinstance(document, dict) and not _OF_A_RECORD & set(map(snake, document)):
        wrapped = (document[name] for name in _WRAPPERS if isinstance(document.get(name), list))
        document = next(filter(None, wrapped), document)
    log.is_array = isinstance(document, list)
    return enumerate(document if log.is_array else [document], 1)


def open_log(file: LogFile, settings: LogSettings) -> Log:
    log = Log(file.path, settings)
    try:
        data = _contents(file)
    except (OSError, EOFError, zlib.error, lzma.LZMAError, pa.ArrowException) as error:
        raise UnreadableError(f"cannot be read: {error}") from error
    if data.startswith(b"PAR1"):
        try:
            log.parquet = pl.read_parquet(data)
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
            raise UnreadableError(f"not a readable Parquet file: {error}") from error
        return log
    for number, value in _values(log, data):
        if isinstance(value, dict):
            # Empty fields keep their names, so that a column of nulls is not a missing column.
            log.records.append((number, dict.fromkeys(map(snake, value)) | snake_keys(value)))
        elif isinstance(value, list) and value and all(isinstance(part, dict) for part in value):
            log.records.append((number, {"messages": value}))
        else:
            log.set_aside.append((number, "not a JSON object"))
    if not log.records:
        raise UnreadableError(
            "line {}: {}".format(*log.set_aside[0]) if log.set_aside else "the file is empty"
        )
    return log
