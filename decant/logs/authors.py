"""Tells a person's own words from what a harness sends under their role."""

import re

ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "gpt", "bot", "chatbot"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
    **dict.fromkeys(("system", "developer"), "system"),
}
_TAGS = r"""decant-memory | system[-_](?:reminder|instructions?|message|notification) | ide_\w+
    | (?:local-)?command-[a-z]+ | bash-[a-z]+ | [\w-]{0,30}hook[\w-]{0,30}
    | (?:task|subagent|agent)[-_]notification
    | teammate-message | environment_(?:context|details) | user_(?:instructions|shell_command|action)
    | turn_aborted | skill | tool[-_](?:response|result|output) | function_results | pasted_content
    | persisted-output | response-annotations"""
_OPENING_TAG = re.compile(rf"<({_TAGS})(?:\s[^<>]{{0,500}})?>", re.VERBOSE)
_ANY_TAG = re.compile(r"\s*<([A-Za-z][\w-]{2,40})(?:\s[^<>]{0,500})?>")
_WRAPS_A_REQUEST = ("user_query", "user_message", "user_input", "task", "question", "query", "request")
_MACHINE_OPENINGS = (
    r"\[Request interrupted|\[Image(?: source)?: |Operation stopped by hook|\w{1,30}(?::\w{1,60})? hook "
    r"(?:feedback|success|error|blocking error|additional context)"
    r"|This session is being continued from|Caveat: The messages below|Base directory for this skill"
    r"|Your task is to create a detailed summary|Implement the following plan:|PLEASE IMPLEMENT THIS PLAN:"
    r"|Unknown (?:skill|slash command):|Tool loaded\.$|# AGENTS\.md instructions"
    r"|Another language model started"
    r"|(?:Here is a s|S)ummary of (?:the )?(?:earlier |previous |prior )?conversation"
    r"(?: to date| so far| earlier)?:"
    r"|Observation:|For context:\s*\[|(?:Tool|Function) (?:result|output|response):"
)
_MACHINE_WRITTEN = re.compile(rf"\s*(?:{_MACHINE_OPENINGS})")
# A quick test for Polars, which is slow on counted classes of Unicode letters.
MAY_BE_MIXED = rf"<[A-Za-z]|^\s*(?:{_MACHINE_OPENINGS})".replace(r"\w", "[0-9A-Za-z_]")


def _is_one_element(text: str) -> bool:
    tag = _ANY_TAG.match(text)
    return bool(tag and tag[1] not in _WRAPS_A_REQUEST and text.endswith(f"</{tag[1]}>"))


def own_words(text: str) -> tuple[str, str]:
    """What the person wrote, and everything else."""
    own, rest, done, start = [], [], 0, 0
    unclosed: set[str] = set()
    while tag := _OPENING_TAG.search(text, start):
        # To the last closing tag: text inside the block could hold one, and must not get out by it.
        closing = f"</{tag[1]}>"
        end = -1 if tag[1] in unclosed else text.find(closing, tag.end())
        if end < 0:
            unclosed.add(tag[1])
            if tag[1] != "decant-memory" and text[done : tag.start()].strip():
                start = tag.end()  # a person who mentions a tag
                continue
            end = len(text)
        else:
            reopened = text.find(f"<{tag[1]}", end)
            end = text.rfind(closing, end, reopened if reopened > 0 else len(text)) + len(closing)
        own.append(text[done : tag.start()])
        rest.append(text[tag.start() : end])
        done = start = end
    words = "\n".join(filter(None, map(str.strip, [*own, text[done:]])))
    if _MACHINE_WRITTEN.match(words) or _is_one_element(words):
        return "", text.strip()
    return words, "\n".join(rest)
