"""Names as people type them, and when two of them are the same name."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

MAX_NAME = 200

# Zero-width spaces and byte-order marks come along with pasted text, and nobody can see them.
_INVISIBLE = "\u200b\u2060\ufeff"
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‘’‛ʼʻʹ′`´", "'")
    | dict.fromkeys("“”‟″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys(f"{_INVISIBLE}\xad\u200e\u200f\ufe0e\ufe0f", "")
    | {"…": "..."}
    # The full-width forms, which East Asian keyboards type.
    | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
)

Value = TypeVar("Value")

# Control characters come along with pasted text too. The ones left out here count as spaces.
_CONTROLS = re.compile("[\x01-\x08\x0e-\x1b\x7f]")


def name_key(name: str) -> str:
    """What makes two names the same: case, spacing and the style of quotes and dashes don't."""
    plain = name.replace("`", "'") if name.isascii() else name.translate(_LOOK_ALIKES)
    return spelling_key(plain)


def spelling_key(name: str) -> str:
    """Tells apart any two stored names. Some that the first release stored share a `name_key`."""
    return " ".join(unicodedata.normalize("NFC", name).replace("’", "'").casefold().split())


class ByName(Generic[Value]):
    """Finds a value by its name. Of two names that only look alike, each finds its own."""

    def __init__(self, named: Iterable[tuple[str, Value]]) -> None:
        self._spelt = {spelling_key(name): value for name, value in named}
        self._alike = {name_key(name): value for name, value in self._spelt.items()}

    def get(self, name: str) -> Value | None:
        found = self._spelt.get(spelling_key(name))
        return self._alike.get(name_key(name)) if found is None else found

    def values(self) -> Iterable[Value]:
        return self._spelt.values()


def without_controls(text: str) -> str:
    """Nobody can see or type these characters, and a scenario refuses a name that has one."""
    return _CONTROLS.sub("", text)


def trimmed(text: str) -> str:
    """Text without the spaces around it, visible or not."""
    return text.strip().strip(_INVISIBLE).strip()
