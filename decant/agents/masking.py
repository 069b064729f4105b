"""The intake's masking for one text, without Polars, which hangs in a process forked after it has run."""

from typing import Any

import pyarrow.compute

from decant.logs import secrets

_compute: Any = pyarrow.compute


def _replace(text: str, pattern: str, replacement: str) -> str:
    # Arrow's RE2 takes linear time, as Polars does, and its word boundaries are ASCII already.
    return _compute.replace_substring_regex(text, pattern.replace(r"(?-u:\b)", r"\b"), replacement).as_py()


def masked_text(text: str) -> str:
    text = _replace(text.encode(errors="replace").decode(), secrets._tokens(), rf"\1{secrets.MASK}")
    for pattern in secrets._AFTER_A_MARK:
        text = _replace(text, pattern, rf"\1{secrets.MASK}\2")
    return secrets._CARD_ALONE.sub(secrets._mask_card, secrets._mask_labelled(text))
