"""Small pieces of English."""

from collections.abc import Iterable

from cards.counting import counted


def a(noun: str) -> str:
    if noun.startswith("other "):
        return "an" + noun
    vowel = noun[:1].lower() in "aeiou" and not noun.startswith("unit")
    return f"an {noun}" if vowel else f"a {noun}"


def listed(items: Iterable[str], word: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {word} {last}" if rest else last


def bounds(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"{most} or less" if least is None else f"{least} or more"
    return str(least) if least == most else f"{least} to {most}"


def hexes(number: int) -> str:
    return counted(number, "hex", "hexes")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
