"""Finds files, on disk and in S3, and tells when one has changed."""

import os
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from fsspec.utils import glob_translate
from pyarrow import fs as arrow_fs

from decant.errors import DecantError

S3 = "s3://"
_WILDCARD = re.compile(r"[*?[]")
_fs: Any = arrow_fs


@dataclass(frozen=True)
class LogFile:
    path: str
    stamp: str = ""

    def open(self) -> Any:
        system, path = _locate(self.path)
        return system.open_input_file(path)


@lru_cache(maxsize=16)
def _bucket(name: str, endpoint: str | None, region: str | None) -> Any:
    region = region or ("us-east-1" if endpoint else _fs.resolve_s3_region(name))
    return _fs.S3FileSystem(endpoint_override=endpoint, region=region, connect_timeout=10, request_timeout=60)


def _locate(location: str) -> tuple[Any, str]:
    if not location.startswith(S3):
        return _fs.LocalFileSystem(), location
    path, setting = location.removeprefix(S3), os.environ.get
    endpoint = setting("AWS_ENDPOINT_URL_S3") or setting("AWS_ENDPOINT_URL")
    return _bucket(
        path.partition("/")[0], endpoint, setting("AWS_REGION") or setting("AWS_DEFAULT_REGION")
    ), path


def resolve_location(location: str) -> str:
    """The form in which a home remembers a location that a user named."""
    if location.startswith(S3):
        if not location.removeprefix(S3).strip("/"):
            raise DecantError(f"{location}: the URL names no bucket")
        return location.rstrip("/")
    if re.match(r"\w{2,}://", location):
        raise DecantError(f"{location}: only local paths and s3:// URLs can be read")
    path = Path(location).expanduser().resolve()
    if not path.exists() and not _WILDCARD.search(location):
        raise DecantError(f"{location}: no such file or folder")
    return path.as_posix()


def _beneath(system: Any, folder: str) -> list[Any]:
    if not isinstance(system, _fs.LocalFileSystem):
        return system.get_file_info(_fs.FileSelector(folder, recursive=True, allow_not_found=True))
    # Arrow's own walk follows links in circles, and stops at the first folder that it may not enter.
    paths = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [Path(parent, name).as_posix() for name in names if os.path.isfile(Path(parent, name))]  # noqa: PTH113
    return system.get_file_info(paths)


def _listing(system: Any, path: str) -> list[Any]:
    found = system.get_file_info(path)
    if found.is_file:
        return [found]
    wildcard = None if found.type == _fs.FileType.Directory else _WILDCARD.search(path)
    root = path[: wildcard.start()].rpartition("/")[0] if wildcard else path
    files = [info for info in _beneath(system, root) if info.is_file and "/." not in info.path[len(root) :]]
    if not wildcard:
        return files
    # A pattern takes the files that it matches, and those in the folders that it matches.
    pattern = re.compile(f"{glob_translate(path)}|{glob_translate(path + '/**')}")
    return [info for info in files if pattern.match(info.path)]


def list_files(location: str) -> list[LogFile]:
    """The files of a file, folder or glob. A location that has gone has none."""
    try:
        found = _listing(*_locate(location))
    except (OSError, ValueError) as error:
        raise DecantError(f"{location}: cannot be listed: {error}") from error
    scheme = S3 if location.startswith(S3) else ""
    files = [LogFile(scheme + info.path, f"{info.size}:{info.mtime_ns}") for info in found]
    return sorted(files, key=lambda file: file.path)
