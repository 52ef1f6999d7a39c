"""A number in a workbook, as its author saw it: 007 and a date are both stored as plain numbers."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

_BUILT_IN_DATES = {f"builtin {n}" for n in (*range(14, 23), *range(27, 37), *range(45, 48))}
_BUILT_IN_PERCENTAGES = {"builtin 9", "builtin 10"}
_LITERALS = re.compile(r'"[^"]*"|\[(?![hms]+\])[^\]]*\]|[\\_*].|general|builtin \d+', re.IGNORECASE)
_DAY_ZERO = datetime(1899, 12, 30)


@dataclass(frozen=True, slots=True)
class Moment:
    """A date or a time, which is what a spreadsheet makes of a typed `3/4` or `1:30`."""

    days: float

    def __str__(self) -> str:
        if not 0 <= self.days < 2_900_000:
            return "a date"
        moment = _DAY_ZERO + timedelta(seconds=round(self.days * 86_400))
        shown = f"{moment:%H:%M}" if self.days < 1 else f"{moment:%Y-%m-%d %H:%M}"
        return shown.removesuffix(" 00:00")


def shown_number(number: float, number_format: str) -> str | Moment:
    """The digits that the cell shows, but never rounded."""
    symbols = _symbols(number_format)
    if number_format in _BUILT_IN_DATES or re.search("[dmyhs]", symbols):
        return Moment(number)
    # Fifteen digits are all that a spreadsheet keeps: 0.1 * 30 is 3 there.
    if number_format in _BUILT_IN_PERCENTAGES or "%" in symbols:
        return f"{number * 100:.15g}%"
    digits = f"{number:.15g}"
    return digits.zfill(len(symbols)) if set(symbols) == {"0"} else digits


@lru_cache(maxsize=256)
def _symbols(number_format: str) -> str:
    return _LITERALS.sub("", number_format).lower()
