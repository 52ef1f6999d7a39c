"""The pictures that card text names in braces: one for each stat, and those the team uploads."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.names import name_key

MAX_ICONS = 500


class Icon(NamedTuple):
    word: str
    """What it is read as."""
    picture: str = ""
    """The stored name of an uploaded picture, which is made from its content."""
    drawn: str = ""
    """With no picture: the key of a built-in stat, or the initials of one of the team's own."""


@dataclass(frozen=True, slots=True)
class Icons:
    """The team's uploads, each a name and a stored picture."""

    uploads: tuple[tuple[str, str], ...] = ()

    def by_name(self, stats: StatNames) -> dict[str, Icon]:
        """Every icon, by `name_key`. An upload that is named for a stat replaces the stat's own."""
        icons = {name_key(name): Icon(name, picture) for name, picture in self.uploads}
        pictures = {key: icon.picture for key, icon in icons.items()}
        taken: set[str] = set()
        for key, label in stats.items():
            initials = label[:1].upper()
            initials += label[1:2].lower() if initials in taken else ""
            drawn = key if key in BUILT_IN_STATS else initials
            taken.add(drawn)
            picture = pictures.get(name_key(label)) or pictures.get(name_key(key), "")
            icon = Icon(label, picture, "" if picture else drawn)
            icons[name_key(key)] = icons[name_key(label)] = icon
        return icons

    def including(self, uploads: Iterable[tuple[str, str]]) -> "Icons":
        """With these too. Each takes the place of any that has its name."""
        return Icons(
            tuple({name_key(each[0]): each for each in (*self.uploads, *uploads)}.values())
        )

    def pictures(self) -> Iterator[str]:
        return (picture for _, picture in self.uploads)

    def as_dict(self) -> dict[str, list[dict[str, str]]]:
        """Plain JSON, which is empty if there are no uploads."""
        listed = [{"name": name, "picture": picture} for name, picture in self.uploads]
        return {"icons": listed} if listed else {}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """The inverse of `as_dict`."""
        return cls(tuple((each["name"], each["picture"]) for each in values.get("icons", ())))
