"""The team's own mechanics. A definition is a name, card text, and who has that text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from cards.names import name_key

Sort = Literal["keyword", "counter", "terrain", "house rule"]

#: The key under which a file lists the definitions of each sort.
FILE_KEYS: dict[Sort, str] = {
    "keyword": "keywords",
    "counter": "counters",
    "terrain": "terrains",
    "house rule": "house_rules",
}

_NUMBER_LETTER = re.compile(r" ([NX])$")


@dataclass(frozen=True, slots=True)
class Definition:
    sort: Sort
    name: str
    """As typed. A keyword that takes a number ends in N or X: "Virulent N"."""
    text: str = ""
    """One ability with no name, or lines of the template. With none, the name is only a mark."""
    verb: str = ""
    """For a keyword that is used as a status: the "stun" of "Stun target enemy"."""
    reminder: str = ""
    """For a keyword: shorter words to print in brackets in place of its text."""
    rule: str = ""
    """For a house rule: the id of the rulebook's rule that rulings cite for it."""
    print_reminder: bool = True
    """For a keyword: whether the team wants its reminder text printed on cards."""

    @property
    def letter(self) -> str:
        """The letter that stands for its number, or nothing if it takes none."""
        found = _NUMBER_LETTER.search(self.name) if self.sort == "keyword" else None
        return found[1] if found else ""

    @property
    def word(self) -> str:
        """What cards call it: its name without the letter."""
        return self.name[:-2] if self.letter else self.name

    @property
    def key(self) -> tuple[Sort, str]:
        """What makes two definitions the same one."""
        return self.sort, name_key(self.word)

    def filled(self, text: str, number: int | None) -> str:
        """Its text or its reminder, with the number in place of the letter."""
        if not self.letter or number is None:
            return text
        return re.sub(rf"\b{self.letter}(?=\b|d[0-9])", str(number), text)

    def as_dict(self) -> dict[str, str]:
        """As a file lists it. Empty values other than the text are left out."""
        extras = {"verb": self.verb, "reminder": self.reminder, "rule": self.rule}
        extras["print_reminder"] = "" if self.print_reminder else "no"
        return {"name": self.name, "text": self.text} | {k: v for k, v in extras.items() if v}


class Definitions:
    """A set of definitions that can't change and can be hashed. Of two alike, the first is kept."""

    __slots__ = ("_by_key", "_hash")

    def __init__(self, definitions: Iterable[Definition] = ()) -> None:
        self._by_key: dict[tuple[Sort, str], Definition] = {}
        for definition in definitions:
            self._by_key.setdefault(definition.key, definition)
        self._hash = hash(tuple(self))

    def __iter__(self) -> Iterator[Definition]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Definitions) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"Definitions({list(self)!r})"

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # The hash of a text differs between processes, so it is worked out again on arrival.
        return Definitions, (tuple(self),)

    def find(self, sort: Sort, word: str) -> Definition | None:
        """By the word that cards use, in any letter case."""
        return self._by_key.get((sort, name_key(word)))

    def of(self, sort: Sort) -> tuple[Definition, ...]:
        return tuple(each for each in self if each.sort == sort)

    def as_dict(self) -> dict[str, list[dict[str, str]]]:
        """The keys that stand beside `cards` in a file. A sort that has none is left out."""
        listed = {key: [e.as_dict() for e in self.of(sort)] for sort, key in FILE_KEYS.items()}
        return {key: items for key, items in listed.items() if items}


NO_DEFINITIONS = Definitions()
