"""Says which extra to install when an adapter's library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from decant.errors import DecantError


class MissingExtraError(DecantError, ImportError):
    """An optional library is not installed, or is too old."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(
            f"this needs the {extra} extra: pip install 'decant-memory[{extra}]' ({error})"
        ) from error
