"""Numbers as designers type them: in digits or in words."""

from functools import lru_cache

MAX_NUMBER = 9_999
MAX_DICE = 20
MAX_SIDES = 100

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBER_PATTERN = rf"(?:[0-9]+|(?:{'|'.join(NUMBER_WORDS)})\b)"


@lru_cache(maxsize=4096)
def read_number(typed: str) -> int | None:
    """The value of digits or a number word; None for anything else, or above MAX_NUMBER."""
    if typed.isascii() and typed.isdigit():
        return int(typed) if len(typed) < 10 and int(typed) <= MAX_NUMBER else None
    return NUMBER_WORDS.get(typed.casefold())
