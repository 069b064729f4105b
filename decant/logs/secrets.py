"""Masks keys, tokens, passwords and card numbers before anything is stored."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module

import polars as pl
from stdnum import luhn

MASK = "[secret]"
# The detectors of detect-secrets whose match is the secret itself. Its own scan goes line by line in
# Python, so their patterns run in Polars instead.
_DETECTORS = {
    "azure_storage_key": "AzureStorageKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "github_token": "GitHubTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "mailchimp": "MailchimpDetector",
    "openai": "OpenAIDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "square_oauth": "SquareOAuthDetector",
    "stripe": "StripeDetector",
    "telegram_token": "TelegramBotTokenDetector",
}
_MORE_TOKENS = [
    r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?s:.*?)(?:-----END [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----|$)",
    r"sk-(?:ant|proj|lf|or|live|test|svcacct|admin)-[\w-]{12,}|[sr]k_(?:live|test)_\w{10,}|sk[-_][\w-]*[A-Za-z0-9]{16}",
    r"(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|lsv2_|whsec_|shpat_|dop_v1_|GOCSPX-|ya29\.)[\w-]{16,}",
    r"(?:hf_|npm_|gsk_|xai-|pplx-|tvly-|r8_|dapi|lin_api_|ntn_|sbp_|hvs\.)[A-Za-z0-9]{24,}",
    r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}|AIza[\w-]{30,}|SK[0-9a-f]{32}",
    r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
]
_AFTER_A_MARK = [
    r"(://[^\s:/@\"]{0,200}:)[^\s/\"\\]+(@)",
    r"(?i)(\bbearer +|authorization\\?[\"']?: *\\?[\"']?(?:basic|token) +)[\w.~+/=-]{12,}()",
    r"(\bcurl\b[^\n|]{0,300}? (?:-u|--user) +'?[\w.@-]+:)[^\s\"'\\]+()",
    r"(\bmysql\w* [^\n|]{0,200}?\B-p'?|\bsshpass -p *'?)[^\s\"'\\]+()",
]
_PASSWORD = r"pass(?:word|wd|phrase|code)|_pass|_pwd|\bpin(?:\x20code|\x20number)?|\bcv[vc]"
_KEY = r"secret|token|credentials?|(?:api|access|secret|private|auth|license|signing|encryption)[_\x20-]?key"
_LABELLED = rf"""(?ix)
    (?P<lead>
        (?:(?P<password>{_PASSWORD})|{_KEY})
        (?P<link>\\?["']?[ \t]*(?:=>|:=|[:=])[ \t]*
            |(?:[ ](?:for|to|of|on)(?:[ ][\w.@'-]{{1,40}}){{1,5}}?)?[ ](?:is|was|to)(?:[ ]now)?:?[ ]+
            |[ ])
    )
    (?:"(?P<a>[^\s,}}\]"\\](?:[^"\\\n]|\\.){{0,2000}})"
        |\\"(?P<b>[^\s"\\](?:[^"\\\n]|\\[^"]){{0,2000}})\\"
        |'(?P<c>[^\s,'"][^'"\n]{{0,2000}})'
        |`(?P<d>[^\s`"][^`"\n]{{0,2000}})`
        |(?P<bare>[^\s"'`\\\[{{<(][^\s"'`\\]{{1,2000}}[^\s"'`\\.,;:?)\]}}]))
"""
_NAMES_A_SECRET = rf"(?i-u)(?:{_PASSWORD}|{_KEY})[\\\"' \t:=]"
_PLAIN_WORD = re.compile(
    r"null|none|true|false|str(?:ing)?|the|not|now|set|too|out|what|wrong|weak|strong|long|short|empty|same"
    r"|blank|still|(?:in)?(?:valid|correct|secure)|optional|mandatory|reset|fine|safe|gone|lost|\w+(?:ed|ing|ly)",
    re.IGNORECASE,
)
_REFERENCE = re.compile(r"\$[A-Z_{(].*|(?:os|process|self|env|settings|config)\.\w.*|[\w.]+\(.*|\[secret\]")
_CARD = r"[0-9]{4}[ -]?[0-9]{4}[ -]?[0-9]{4}[ -]?[0-9]{4}|3[0-9]{3}[ -]?[0-9]{6}[ -]?[0-9]{4,5}"
_CARD_ALONE = re.compile(
    rf'(?P<key>":\s?)?(?:(?<=\\[nt])|(?<![\w-])(?<!\d\.))(?P<number>{_CARD})(?!\w|[.-]\d)(?P<end>[,}}])?'
)


def _in_ascii(pattern: str) -> str:
    """Unicode classes and word boundaries keep Polars off its fast path."""
    return pattern.replace(r"\w", "[0-9A-Za-z_]").replace(r"\d", "[0-9]").replace(r"\b", r"(?-u:\b)")


@cache
def _tokens() -> str:
    vendors = [
        pattern.pattern.removesuffix(r"(?!\w)")  # Polars has no look-ahead
        for module, name in _DETECTORS.items()
        for pattern in getattr(import_module(f"detect_secrets.plugins.{module}"), name).denylist
    ]
    tokens = _in_ascii("|".join([*_MORE_TOKENS, *vendors]))
    return rf"(^|[^A-Za-z0-9]|\\[nrt])(?:{tokens})[0-9A-Za-z_-]*"


def _is_secret(found: re.Match[str], value: str) -> bool:
    link, is_password = found["link"], bool(found["password"])
    if _REFERENCE.fullmatch(value):
        return False
    is_flag = link == " " and bool(
        re.search(r"--[\w-]*$", found.string[max(0, found.start() - 30) : found.start()])
    )
    is_assigned = is_flag or link.strip("\\\"' \t") in ("=", ":", "=>", ":=")
    if not found["bare"]:
        return is_assigned or link != " " or is_password
    is_mixed = bool(re.search(r"\d", value) and re.search(r"[A-Za-z]", value))
    if not is_password:
        return (is_mixed and len(value) >= (8 if is_assigned else 16)) or (link == "=" and len(value) >= 8)
    if found["password"].lower().startswith(("pin", "cv")):
        return value.isdigit() and link != " to "
    if link == " " and not is_flag:
        return is_mixed and len(value) >= 6
    if not value.isalpha():
        return is_assigned or bool(re.search(r"[\d!@#$%^&*]|-.*-", value))
    ends_sentence = found.string[found.end() : found.end() + 1] in ("", ".", ",", "\n", '"')
    return not _PLAIN_WORD.fullmatch(value) and (is_assigned or (ends_sentence and not link.endswith("to ")))


def _mask_labelled(text: str) -> str:
    pieces, done, start, pattern = [], 0, 0, re.compile(_LABELLED)
    while found := pattern.search(text, start):
        group = next(name for name in ("a", "b", "c", "d", "bare") if found[name])
        # A value that is no secret may itself hold the next label.
        start, (begin, end) = found.end("lead"), found.span(group)
        is_json_value = group == "bare" and '"' in found["link"]
        if is_json_value:
            end = begin + len(re.split(r"[,}\]]", found[group])[0])
        if _is_secret(found, text[begin:end]):
            quote = re.match(r'\\?"?', found["link"]) if is_json_value else None
            pieces += [text[done:begin], f"{quote[0]}{MASK}{quote[0]}" if quote else MASK]
            done = start = end
    return "".join([*pieces, text[done:]])


def _mask_card(found: re.Match[str]) -> str:
    """Order and tracking numbers are as long, so a card must pass its checksum or be written as one."""
    digits = re.sub(r"\D", "", found["number"])
    if not (digits[0] in "3456" or "22" <= digits[:2] <= "27"):
        return found[0]
    if digits == found["number"] and not luhn.is_valid(digits):
        return found[0]
    mask = f'"{MASK}"' if found["key"] and found["end"] else MASK  # a JSON number stays valid JSON
    return f"{found['key'] or ''}{mask}{found['end'] or ''}"


def _where(texts: pl.Series, pattern: str, change: Callable[[str], str]) -> pl.Series:
    """Polars finds the few rows that need a closer look."""
    rows = texts.str.contains(pattern).arg_true()
    return texts.scatter(rows, [change(text) for text in texts.gather(rows)]) if len(rows) else texts


def masked(texts: pl.Series) -> pl.Series:
    texts = texts.str.replace_all(_tokens(), f"${{1}}{MASK}")
    for pattern in _AFTER_A_MARK:
        texts = texts.str.replace_all(_in_ascii(pattern), f"${{1}}{MASK}${{2}}")
    texts = _where(texts, _NAMES_A_SECRET, _mask_labelled)
    return _where(texts, _CARD, lambda text: _CARD_ALONE.sub(_mask_card, text))
