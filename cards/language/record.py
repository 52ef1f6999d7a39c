"""The card record: one shape for spreadsheet rows, JSON, YAML and the cards in a scenario."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

#: The roles of a team's members. A token is in no team: card text puts it into play.
ROLES = ("explorer", "assistant")
TOKEN = "token"
CARD_ROLES = (*ROLES, TOKEN)
ATTACH_KINDS = ("parasitic", "symbiotic", "piggyback")
STATUSES = ("draft", "playtest", "final", "retired")

MAX_TEXT = 20_000
MAX_STAT = 9_999
MAX_COPIES = 999

#: What one of the team's own fields can hold.
Value = int | float | str


@dataclass(frozen=True, slots=True)
class CardRecord:
    """A card as the designers wrote it. A stat of None is blank, never a guess."""

    name: str
    role: str = "assistant"
    faction: str = ""
    types: tuple[str, ...] = ()
    life: int | None = None
    move: int | None = None
    atk: int | None = None
    defense: int | None = None
    dmg: int | None = None
    armor: int | None = None
    reach: int | None = None
    text: str = ""
    attach_kind: str = ""
    flavor: str = ""
    card_set: str = ""
    status: str = "draft"
    copies: int = 1
    art: str = ""
    notes: str = ""
    extra: tuple[tuple[str, Value], ...] = ()
    """The team's own fields that aren't blank, each a key and a value, sorted by key."""

    @property
    def is_unit(self) -> bool:
        """A card with one of the team's own roles is catalogued and printed, and never played."""
        return self.role in CARD_ROLES

    def value(self, key: str) -> Any:
        """Any value, by the key that files use. None for one of the team's fields that is blank."""
        if key in ATTRIBUTES:
            return getattr(self, ATTRIBUTES[key])
        return next((value for name, value in self.extra if name == key), None)

    def stat(self, key: str) -> int | None:
        """The printed value of a stat, built in or the team's own, by its key."""
        value = self.value(key)
        return value if isinstance(value, int) else None

    def as_dict(self) -> dict[str, Any]:
        """The record under the keys that files use."""
        values = {key: getattr(self, attribute) for key, attribute in ATTRIBUTES.items()}
        return values | {"types": list(self.types)} | dict(self.extra)

    def updated(self, values: Mapping[str, Any]) -> "CardRecord":
        """A copy with some values, already checked and under the keys that files use."""
        changes = {ATTRIBUTES[key]: value for key, value in values.items() if key in ATTRIBUTES}
        if len(changes) < len(values):
            own = {key: value for key, value in values.items() if key not in ATTRIBUTES}
            changes["extra"] = as_extra(dict(self.extra) | own)
        if "types" in changes:
            changes["types"] = tuple(changes["types"])
        return replace(self, **changes)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "CardRecord":
        """The inverse of `as_dict`. It checks nothing: typed input goes through `read_record`."""
        return cls(values["name"]).updated(values)


def as_extra(values: Mapping[str, Value | None]) -> tuple[tuple[str, Value], ...]:
    return tuple(sorted((key, v) for key, v in values.items() if v is not None and v != ""))


# Files say `def` and `set`, which Python keeps for itself.
_FILE_KEYS = {"defense": "def", "card_set": "set"}
ATTRIBUTES = {
    _FILE_KEYS.get(field.name, field.name): field.name
    for field in fields(CardRecord)
    if field.name != "extra"
}
RECORD_KEYS = tuple(ATTRIBUTES)
