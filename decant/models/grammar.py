"""Checks of English form that back the tagger up, each on a statement's words."""

import re

_THIRD_PERSON = re.compile(r"(?:he|she|his|her|him|their|them)\b", re.IGNORECASE)
_NO_NAME = re.compile(r"(?:I|But|And|So|Also|Honestly|Well|Always|Never|Please)\b")
_STATES = re.compile(r"\bwe\b|\S (?:is|are|gets?|go|goes|lives?)\b", re.IGNORECASE)
_ORDERS = re.compile(
    r"\b(?:always|never|must|should|shall|need|ha(?:ve|s) to|please|make sure|do not|don.t|you|your|rule"
    r"|policy|from now|going forward|whenever|when|before|every\w*|all|any|no|only|stop|want)\b",
    re.IGNORECASE,
)
_EXAMPLE = re.compile(r"\b(?:for example|for instance|e\.g\.)", re.IGNORECASE)


def dangles(words: list[str]) -> bool:
    """Whether it is about a "he", "she" or "them" that nothing in it can stand for."""
    for number, word in enumerate(words):
        if number > 3 and word.startswith("them"):
            return False  # by now the sentence has had room to name them
        if _THIRD_PERSON.match(word) or (number == 0 and word == "which"):
            return True
        if word.lower() in ("my", "our", "a", "an", "the") or (
            word[0].isupper() and not _NO_NAME.match(word)
        ):
            return False
    return False


def describes(words: list[str]) -> bool:
    """Whether a convention is told as how things are done, rather than as an order."""
    text = " ".join(words)
    return bool(_STATES.search(text)) and not _ORDERS.search(text)


def illustrates(opening: list[str]) -> bool:
    """An example of a rule is no rule, and would outlive the rule's withdrawal."""
    return bool(_EXAMPLE.search(" ".join(opening)))
