"""Masks secrets before anything is stored."""

import polars as pl

MASK = "[secret]"
_TOKENS = "|".join(
    [
        r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]*PRIVATE KEY-----|$)",
        r"\b(?:sk|rk)[-_][A-Za-z0-9_-]{20,}",
        r"\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|npm_)[A-Za-z0-9_-]{16,}",
        r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b",
        r"\bAIza[\w-]{35}",
        r"\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}",
        r"\b[3-6]\d{3}(?:[ -]?\d{4}){3}\b",
    ]
)
_AFTER_A_LABEL = [
    r"(?i)((?:password|passwd|passphrase|secret|api[_ -]?key|token)\\?[\"']?\s*[:=]\s*\\?[\"'])[^\"'\\]{4,}",
    r"(?i)((?:password|passwd|passphrase|secret|api[_ -]?key|token)\s*(?:[:=]| is)\s*)[^\s\"'\\]*[\d!@#$%][^\s\"'\\]+",
    r"(?i)(\bbearer\s+)[\w.~+/=-]{16,}",
]


def masked(text: pl.Expr) -> pl.Expr:
    text = text.str.replace_all(_TOKENS, MASK).str.replace_all(r"(://[^\s:/@]+:)[^\s@/]+@", f"${{1}}{MASK}@")
    for pattern in _AFTER_A_LABEL:
        text = text.str.replace_all(pattern, f"${{1}}{MASK}")
    return text
