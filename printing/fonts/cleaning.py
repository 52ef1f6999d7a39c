"""Removes from typed text what would not show in print."""

import re
import unicodedata

_SPACES = re.compile(r"[^\S\xa0]+")
_INVISIBLE = ("Cc", "Cf")
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


def printable(text: str) -> str:
    """The text as one line, with accents composed, single spaces and no invisible characters."""
    if not text.isascii():
        text = _VARIATION_SELECTORS.sub("", unicodedata.normalize("NFC", text))
    if text.isprintable() and "  " not in text:
        return text
    line = _SPACES.sub(" ", text)
    return "".join(each for each in line if unicodedata.category(each) not in _INVISIBLE)
