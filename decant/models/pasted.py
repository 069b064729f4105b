"""Text whose layout shows that it is not the user's own, whatever a model makes of it."""

import re

_FENCE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_QUOTED = re.compile(
    "|".join(
        [
            r'""".*?(?:"""|\Z)',
            r"^[ \t]*>[^\n]*",
            r"<(?P<tag>[A-Za-z][\w-]{2,40})(?:\s[^<>\n]{0,300})?>.{0,50000}?</(?P=tag)>",
            r"<decant-memory\b.*",
            # Mail headers and the first paragraph of the body. The tagger finds where a mail ends.
            r"(?:^(?:From|To|Subject|Date|Sent|Cc):[^\n]*\n){2,}\n?(?:[^\n]+\n?)*",
        ]
    ),
    re.DOTALL | re.MULTILINE,
)
Span = tuple[int, int]


def quoted_spans(text: str) -> list[Span]:
    return [match.span() for match in _QUOTED.finditer(text)]


def fenced_spans(text: str) -> list[Span]:
    """Code blocks. They are pasted text, unless they hold the steps of a recipe."""
    return [match.span() for match in _FENCE.finditer(text)]
