"""What a card can hold in this game: the team's own fields and roles, beside the built-in ones."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from cards.language.record import CARD_ROLES, RECORD_KEYS, CardRecord
from cards.language.stat_names import BUILT_IN_STATS, StatNames

FIELD_TYPES = ("stat", "number", "text", "choice")
#: The keys under which a file lists them.
SCHEMA_KEYS = ("fields", "roles")

_BUILT_IN_LABELS = {key: key.replace("_", " ").capitalize() for key in RECORD_KEYS}
_BUILT_IN_LABELS |= {**BUILT_IN_STATS, "flavor": "Flavour"}


def letters_of(name: str) -> str:
    """What tells two fields or two roles apart: "Mana cost" and "mana_cost" are the same one."""
    return re.sub(r"[\W_]", "", name.casefold())


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: str = "stat"
    choices: tuple[str, ...] = ()
    renames: str = ""
    """The key of the built-in stat that this is, if it is one."""
    hidden: bool = False
    """It is left off cards and pages. Its values are kept, and the rules still count them."""

    @property
    def key(self) -> str:
        """What records, searches and a scenario's result call it."""
        return self.renames or self.name.lower()

    @property
    def word(self) -> str:
        """Its key with no spaces or signs, as a search or an address spells it."""
        return "_".join(re.findall(r"[^\W_]+", self.key))

    @property
    def is_number(self) -> bool:
        return self.type in ("stat", "number")

    def as_dict(self) -> dict[str, Any]:
        """As a file lists it."""
        sort = {"renames": self.renames} if self.renames else {"type": self.type}
        rest = {"choices": list(self.choices), "hidden": self.hidden}
        return {"name": self.name, **sort, **{key: value for key, value in rest.items() if value}}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """The inverse of `as_dict`. It checks nothing."""
        return cls(**{**values, "choices": tuple(values.get("choices", ()))})


@dataclass(frozen=True, slots=True)
class Role:
    name: str
    fields: tuple[str, ...] | None = None
    """The keys of its stats and fields. With None, a unit has all, and another card no stats."""
    free_text: bool = True
    """Its text is printed as typed, and not read as spells and abilities. Never so for a unit."""

    @property
    def key(self) -> str:
        """What a record holds as its role."""
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.name[:1].upper() + self.name[1:]

    @property
    def is_unit(self) -> bool:
        return self.key in CARD_ROLES

    def as_dict(self) -> dict[str, Any]:
        """As a file lists it."""
        values: dict[str, Any] = {"name": self.name}
        if self.fields is not None:
            values["fields"] = list(self.fields)
        return values if self.free_text else values | {"free_text": False}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """The inverse of `as_dict`. It checks nothing."""
        listed = values.get("fields")
        return cls(**{**values, "fields": None if listed is None else tuple(listed)})


BUILT_IN_FIELDS = tuple(Field(label, renames=key) for key, label in BUILT_IN_STATS.items())


@dataclass(frozen=True)
class Schema:
    """It lists only what the team has added or changed. The properties add what is built in."""

    fields: tuple[Field, ...] = ()
    roles: tuple[Role, ...] = ()

    @cached_property
    def by_key(self) -> dict[str, Field]:
        """Every stat and field, hidden ones too: the seven built-in stats, and then the team's."""
        return {field.key: field for field in (*BUILT_IN_FIELDS, *self.fields)}

    @cached_property
    def added(self) -> tuple[Field, ...]:
        """The fields whose values are in a record's `extra`."""
        return tuple(field for field in self.fields if not field.renames)

    @cached_property
    def shown(self) -> tuple[Field, ...]:
        """Every stat and field that isn't hidden, the stats first."""
        fields = (field for field in self.by_key.values() if not field.hidden)
        return tuple(sorted(fields, key=lambda field: field.type != "stat"))

    @cached_property
    def stats(self) -> StatNames:
        """Every stat that the rules and card text can use, hidden ones too."""
        return _stats_among(self.by_key.values())

    @cached_property
    def shown_stats(self) -> StatNames:
        return _stats_among(self.shown)

    @cached_property
    def taught_stats(self) -> StatNames:
        """Those that the rulebook's figures show. No unit can do without Life."""
        return StatNames({"life": self.stats["life"], **self.shown_stats})

    @cached_property
    def labels(self) -> dict[str, str]:
        """Every key that a record can have, in the order of a file's columns, with its label."""
        return _BUILT_IN_LABELS | {field.key: field.name for field in self.fields}

    @cached_property
    def all_roles(self) -> dict[str, Role]:
        return {role.key: role for role in (*map(Role, CARD_ROLES), *self.roles)}

    @cached_property
    def _by_letters(self) -> dict[str, Field]:
        fields = self.by_key.values()
        return {letters_of(name): each for each in fields for name in (each.key, each.name)}

    def find(self, word: str) -> Field | None:
        """A stat or a field by its key or its name, however that is spaced or capitalised."""
        return self.by_key.get(word) or self._by_letters.get(letters_of(word))

    def label(self, key: str) -> str:
        """History may hold the key of a field that has since been removed."""
        return self.labels.get(key) or key.capitalize()

    def role(self, key: str) -> Role:
        return self.all_roles.get(key) or Role(key)

    def has_free_text(self, record: CardRecord) -> bool:
        return not record.is_unit and self.role(record.role).free_text

    def fields_of(self, role_key: str) -> tuple[Field, ...]:
        """The stats and fields that a card of this role is meant to have. None is hidden."""
        role = self.role(role_key)
        if role.fields is not None:
            return tuple(field for field in self.shown if field.key in role.fields)
        return self.shown if role.is_unit else tuple(f for f in self.shown if f.type != "stat")

    def fields_on(self, record: CardRecord) -> tuple[Field, ...]:
        """Those of its role, and any other that it has a value for. None is hidden."""
        own = self.fields_of(record.role)
        if len(own) == len(self.shown):
            return own
        return tuple(f for f in self.shown if f in own or record.value(f.key) is not None)

    def stats_on(self, record: CardRecord) -> StatNames:
        """The stats that this card shows."""
        fields = self.fields_on(record)
        return self.shown_stats if len(fields) == len(self.shown) else _stats_among(fields)

    def including(self, fields: Iterable[Field] = (), roles: Iterable[Role] = ()) -> "Schema":
        """With these too. Each takes the place of any that has its key."""
        by_key = {field.key: field for field in (*self.fields, *fields)}
        by_name = {role.key: role for role in (*self.roles, *roles)}
        ordered = [*(by_key.pop(key) for key in BUILT_IN_STATS if key in by_key), *by_key.values()]
        return Schema(
            tuple(field for field in ordered if field not in BUILT_IN_FIELDS),
            tuple(role for role in by_name.values() if not role.is_unit or role.fields is not None),
        )

    def as_dict(self) -> dict[str, list[dict[str, Any]]]:
        """The keys that stand beside `cards` in a file. One that lists nothing is left out."""
        listed = {
            "fields": [field.as_dict() for field in self.fields],
            "roles": [role.as_dict() for role in self.roles],
        }
        return {key: items for key, items in listed.items() if items}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """The inverse of `as_dict`. It checks nothing: typed input goes through `read_schema`."""
        return cls(
            tuple(map(Field.from_dict, values.get("fields", ()))),
            tuple(map(Role.from_dict, values.get("roles", ()))),
        )


def _stats_among(fields: Iterable[Field]) -> StatNames:
    return StatNames((field.key, field.name) for field in fields if field.type == "stat")


BUILT_IN_SCHEMA = Schema()
