"""What a card file may hold beside its cards. Reading, review, export and tabs follow this table.

Storing needs the database, so each section also has a line in `importing.SAVERS`.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar

from cards.advice.definitions import lint_definition
from cards.edition import Edition
from cards.edition.icons import MAX_ICONS
from cards.edition.layouts import Layout
from cards.edition.looks import Look
from cards.language.definition_reading import DEFINITION_KEYS, MAX_DEFINITIONS
from cards.language.definitions import FILE_KEYS, Definition, Sort
from cards.language.problems import Problem
from cards.language.schema import Field, Role
from cards.language.schema_reading import (
    FIELD_KEYS,
    MAX_FIELDS,
    MAX_ROLES,
    ROLE_KEYS,
    read_field,
    read_role,
)
from cards.language.stat_names import BUILT_IN_STATS
from cards.spreadsheets import definition_sections, icon_section, look_items, map_section
from cards.spreadsheets import setting_sections as settings


class Item(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def key(self) -> Hashable:
        """A file's item replaces the stored one that has its key."""

    def as_dict(self) -> Mapping[str, Any]: ...


T = TypeVar("T", bound=Item)


@dataclass(frozen=True, eq=False)
class Section(Generic[T]):
    key: str
    """One of `sheet.DEFINITION_SORTS`: the key in JSON and YAML, and the name of a tab."""
    noun: str
    columns: tuple[str, ...]
    limit: int
    read: Callable[[Mapping[str, object], Edition], T]
    """An item from its keys and values, or BadInput. The edition has the items before it."""
    listed: Callable[[Edition], Iterable[T]]
    applied: Callable[[Edition, Sequence[T]], Edition]
    problems: Callable[[T, Edition], Iterable[Problem]] = lambda *_: ()
    """Asked once the whole file is in the edition. An error stops the import."""
    other_headings: Mapping[str, str] = field(default_factory=dict)
    """More names for a tab's columns, in lower case with no spaces."""

    @property
    def title(self) -> str:
        return self.key.replace("_", " ").capitalize()


FIELDS: Section[Field] = Section(
    "fields",
    "field",
    FIELD_KEYS,
    limit=MAX_FIELDS + len(BUILT_IN_STATS),
    read=lambda row, edition: read_field(row, edition.schema),
    listed=attrgetter("schema.fields"),
    applied=lambda edition, fields: edition.with_schema(edition.schema.including(fields)),
    other_headings={"options": "choices", "values": "choices", "kind": "type", "hide": "hidden"},
)
ROLES: Section[Role] = Section(
    "roles",
    "role",
    ROLE_KEYS,
    limit=MAX_ROLES,
    read=lambda row, edition: read_role(row, edition.schema),
    listed=attrgetter("schema.roles"),
    applied=lambda edition, roles: edition.with_schema(edition.schema.including(roles=roles)),
)
LAYOUTS: Section[Layout] = Section(
    "layouts",
    "layout",
    ("name", "background", "flows", "boxes"),
    limit=200,
    read=look_items.layout_in,
    listed=attrgetter("looks.layouts"),
    applied=look_items.with_layouts,
)
LOOKS: Section[Look] = Section(
    "looks",
    "look",
    look_items.LOOK_KEYS,
    limit=1000,
    read=look_items.look_in,
    listed=attrgetter("looks.chosen"),
    applied=look_items.with_looks,
)
ART_CROPS: Section[look_items.CroppedArt] = Section(
    "art_crops",
    "crop",
    ("name", "x", "y", "zoom"),
    limit=10_000,
    read=look_items.crop_in,
    listed=look_items.crops_of,
    applied=look_items.with_crops,
)

ICONS: Section[icon_section.FiledIcon] = Section(
    "icons",
    "icon",
    icon_section.COLUMNS,
    limit=MAX_ICONS,
    read=icon_section.read,
    listed=icon_section.listed,
    applied=icon_section.applied,
)
MAPS: Section[map_section.FiledMap] = Section(
    "maps",
    "map",
    map_section.COLUMNS,
    limit=200,
    read=map_section.read,
    listed=map_section.listed,
    applied=map_section.applied,
    other_headings={"player1": "player_1", "player2": "player_2", "description": "about"},
)
GAME_OPTIONS: Section[settings.Setting] = Section(
    "game_options",
    "option",
    ("name", "value"),
    limit=100,
    read=settings.read_option,
    listed=settings.options_chosen,
    applied=settings.with_options,
)
HOUSE_RULE_WORDING: Section[settings.Setting] = Section(
    "house_rule_wording",
    "rule wording",
    ("name", *settings.WORDING_KEYS),
    limit=MAX_DEFINITIONS,
    read=settings.read_wording,
    listed=settings.wordings,
    applied=settings.with_wordings,
)


def _named_column(of: settings.NamedColumn) -> Section[settings.Setting]:
    return Section(
        of.part,
        of.part.replace("_", " ").removesuffix("s"),
        ("name", of.column),
        limit=10_000,
        read=of.read,
        listed=of.listed,
        applied=of.applied,
        other_headings={"color": "colour", str(of.model._meta.verbose_name): "name"},
    )


def _definitions(sort: Sort) -> Section[Definition]:
    columns = DEFINITION_KEYS[sort]
    return Section(
        FILE_KEYS[sort],
        sort,
        columns,
        limit=MAX_DEFINITIONS,
        read=partial(definition_sections.read, sort),
        listed=partial(definition_sections.listed, sort),
        applied=lambda edition, definitions: edition.with_definitions(definitions),
        problems=lint_definition,
        other_headings={k: v for k, v in definition_sections.HEADINGS.items() if v in columns},
    )


#: In the order that they are read and stored: each may use those before it.
SECTIONS: list[Section[Any]] = [
    FIELDS,
    ROLES,
    ICONS,
    *map(_definitions, FILE_KEYS),
    HOUSE_RULE_WORDING,
    GAME_OPTIONS,
    *map(_named_column, settings.NAMED_COLUMNS),
    LAYOUTS,
    LOOKS,
    ART_CROPS,
    MAPS,
]


def sections_of(edition: Edition) -> dict[Section[Any], list[Mapping[str, Any]]]:
    """Every definition of the game, as a file lists them. A section with none is left out."""
    listed = {each: [item.as_dict() for item in each.listed(edition)] for each in SECTIONS}
    return {section: items for section, items in listed.items() if items}
