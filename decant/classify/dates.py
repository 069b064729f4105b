"""Anchors relative dates to the day of the log, beside the speaker's own words."""

import re
from datetime import date, timedelta

_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_COUNTS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NAMED_DAYS = {
    "the day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
    "the day after tomorrow": 2,
}
_RELATIVE = re.compile(
    rf"\b(?:(?P<named>{'|'.join(_NAMED_DAYS)})"
    rf"|(?<!the )(?<!every )(?P<way>last|next|this) (?P<period>weekend|week|month|year|{'|'.join(_WEEKDAYS)})"
    rf"|(?P<count>\d{{1,2}}|a|{'|'.join(_COUNTS)}) (?P<unit>day|week|month|year)s? ago)(?:['’]s)?\b(?! of\b)",
    re.IGNORECASE | re.ASCII,
)
_ANCHOR = re.compile(r" \((?:week of |weekend of |in )?\d{4}(?:-\d\d){0,2}\)")


def _shifted(day: date, unit: str, steps: int) -> str:
    monday = day - timedelta(days=day.weekday())
    if unit == "day":
        return str(day + timedelta(days=steps))
    if unit == "week":
        return f"week of {monday + timedelta(weeks=steps)}"
    if unit == "weekend":
        return f"weekend of {monday + timedelta(weeks=steps, days=5)}"
    if unit == "month":
        year, month = divmod(day.year * 12 + day.month - 1 + steps, 12)
        return f"in {year}-{month + 1:02}"
    if unit == "year":
        return f"in {day.year + steps}"
    ahead = (_WEEKDAYS.index(unit) - day.weekday()) % 7
    return str(day + timedelta(days={-1: ahead - 7, 0: ahead, 1: ahead or 7}[steps]))


def anchor_dates(text: str, day: date) -> str:
    def anchored(match: re.Match[str]) -> str:
        if match["named"]:
            unit, steps = "day", _NAMED_DAYS[match["named"].lower()]
        elif match["way"]:
            unit, steps = match["period"], ["last", "this", "next"].index(match["way"].lower()) - 1
        else:
            count = match["count"].lower()
            unit, steps = (
                match["unit"],
                -(int(count) if count.isdigit() else _COUNTS.index(count.replace("a", "one"))),
            )
        return f"{match[0]} ({_shifted(day, unit.lower(), steps)})"

    return _RELATIVE.sub(anchored, text)


def without_anchors(text: str) -> str:
    return _ANCHOR.sub("", text)
