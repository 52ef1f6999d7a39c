"""What every reader of people's input raises, and the spelling help that goes with it."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches


class BadInput(ValueError):
    """Input that can't be used. The message names the place and the cause, for a designer."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a misspelling of, if any is close."""
    by_folded = {name.casefold(): name for name in known}
    # difflib is quadratic in the length, and no real name is this long.
    matches = get_close_matches(word[:200].casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no name is close."""
    match = nearest(word, known)
    return f" Did you mean {match}?" if match else ""


def quoted(value: object) -> str:
    """Someone's value as a message shows it: short, on one line, and safe to print."""
    if isinstance(value, Mapping | list | tuple | set):
        return "keys and values" if isinstance(value, Mapping) else "a list"
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    text = "nothing" if value is None else str(value)
    shown = text[:40]
    if not shown.isprintable():
        shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in shown)
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'
