"""Where a line may end in Chinese, Japanese and Korean, which don't rely on spaces."""

import re
from functools import lru_cache
from unicodedata import east_asian_width

_BEYOND_ASCII = re.compile("[^\0-\x7f]")


def is_wide(character: str) -> bool:
    return east_asian_width(character) in "WFH"


def has_wide(text: str) -> bool:
    return not text.isascii() and any(map(is_wide, _BEYOND_ASCII.findall(text)))


def may_break(text: str, at: int) -> bool:
    """Whether a line may end just before `text[at]`, with no space there.

    Only beside a wide character: other words stay whole, even if they have a hyphen or a slash.
    """
    pair = text[at - 1 : at + 1]
    return any(map(is_wide, pair)) and " " not in pair and _unicode_allows(pair)


def may_break_at_space(text: str, at: int) -> bool:
    """Some marks, such as 、 and 「, stay with their neighbour even across a space."""
    around = text[at - 1 : at + 2]
    return not any(map(is_wide, around)) or _unicode_allows(around)


@lru_cache(maxsize=16384)
def _unicode_allows(characters: str) -> bool:
    """Whether Unicode's rules (UAX 14) allow a break before the last of these characters.

    The library is slow on a whole paragraph, and a wide character's neighbours are what decide.
    """
    # Few teams need it, and its tables are slow to load.
    from uniseg.linebreak import line_break_boundaries

    return len(characters) - 1 in line_break_boundaries(characters)


def count_words(text: str) -> int:
    """As in a word processor, each wide character counts as a word."""
    if not text.isascii():
        text = "".join(f" {each} " if is_wide(each) else each for each in text)
    return len(text.split())
