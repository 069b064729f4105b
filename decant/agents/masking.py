"""The intake's masking for one text, without Polars, which hangs in a process forked after it has run."""

import re
from typing import Any

import pyarrow.compute

from decant.logs import secrets

_compute: Any = pyarrow.compute


def _for_re2(pattern: str) -> str:
    """Arrow's engine takes linear time too. Its classes are ASCII and do not nest, and it counts to 1,000."""
    for short in (r"\w", r"\d", r"\b"):
        pattern = pattern.replace(secrets._in_ascii(short), short)
    return re.sub(r",\d{4,}}", ",}", pattern)


def _replace(text: str, pattern: str, replacement: str) -> str:
    return _compute.replace_substring_regex(text, _for_re2(pattern), replacement).as_py()


def masked_text(text: str) -> str:
    text = _replace(text.encode(errors="replace").decode(), secrets._tokens(), rf"\1{secrets.MASK}")
    for pattern in secrets._AFTER_A_MARK:
        text = _replace(text, pattern, rf"\1{secrets.MASK}\2")
    return secrets._CARD_ALONE.sub(secrets._mask_card, secrets._mask_labelled(text))
