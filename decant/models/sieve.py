"""The cheap first stage: which messages are worth the tagger's time."""

import re
from functools import cache
from typing import Any

from decant.models.interfaces import Turn
from decant.models.linear import load_linear
from decant.text import STOP_WORDS

SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
SIEVE_FLOOR = 0.15
_PLAIN_WORD = re.compile(r"(?<![\w./-])[^\W\d_]+(?![\w/-]|\.\w)")


def may_hold_a_claim(turn: Turn) -> bool:
    sieve = load_linear("sieve")
    return any(sieve.probabilities(text)[1] >= SIEVE_FLOOR for text in SENTENCE_END.split(turn.text) if text)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def is_foreign(text: str) -> bool:
    """Whether it is surely not English. Terse notes full of names fool the identifier, so it must be sure."""
    found = _PLAIN_WORD.findall(text)
    words, prose = [word for word in found if not word.istitle()], " ".join(found)
    if sum(len(word) > 1 and word in STOP_WORDS for word in words) > max(1, len(words) / 5):
        return False
    if (len(words) < 2 or len(found) < 4) and sum(not letter.isascii() for letter in prose) < 4:
        return False
    return dict(_identifier().rank(prose))["en"] < 0.005
