"""Which layout, back and emblems each card gets, and where its art is cropped."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from cards.edition.layout_reading import read_layout
from cards.edition.layouts import Layout
from cards.edition.shipped_layouts import CLASSIC, SHIPPED_LAYOUTS
from cards.language.record import CardRecord
from cards.names import name_key

#: What a look can be for. Where several apply to a card, the earliest here is used.
GROUPS = ("role", "faction", "set", "all")
MAX_ZOOM = 4


@dataclass(frozen=True, slots=True)
class Look:
    """What the team chose for one role, faction or set, or for all cards. Each part is optional."""

    group: str
    name: str = ""
    layout: str = ""
    back: str = ""
    emblem: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.group, name_key(self.name)

    @property
    def owner(self) -> str:
        return "All cards" if self.group == "all" else f"{self.name} ({self.group})"

    def files(self) -> Iterator[str]:
        return filter(None, (self.back, self.emblem))

    def as_dict(self) -> dict[str, str]:
        return {key: value for key, value in asdict(self).items() if value}


class Crop(NamedTuple):
    """The point of a picture that stays in the middle, as shares of its width and its height."""

    x: float = 0.5
    y: float = 0.5
    zoom: float = 1


class CardLook(NamedTuple):
    layout: Layout = CLASSIC
    back: str = ""
    emblems: tuple[tuple[str, str], ...] = ()
    """Each is a group and a picture."""


@dataclass(frozen=True)
class Looks:
    layouts: tuple[Layout, ...] = ()
    """The team's own."""
    chosen: tuple[Look, ...] = ()
    crops: tuple[tuple[str, Crop], ...] = ()
    """By the art's name. A crop belongs to the picture, so new art starts without one."""

    @cached_property
    def all_layouts(self) -> dict[str, Layout]:
        return SHIPPED_LAYOUTS | {layout.name: layout for layout in self.layouts}

    @cached_property
    def crop_of(self) -> dict[str, Crop]:
        return dict(self.crops)

    @cached_property
    def by_owner(self) -> dict[tuple[str, str], Look]:
        return {look.key: look for look in self.chosen}

    def of(self, record: CardRecord) -> CardLook:
        if not self.chosen:
            return CardLook()
        names = map(name_key, (record.role, record.faction, record.card_set, ""))
        owners = zip(GROUPS, names, strict=True)
        looks = [self.by_owner[owner] for owner in owners if owner in self.by_owner]
        layouts = (self.all_layouts.get(look.layout) for look in looks)
        return CardLook(
            next(filter(None, layouts), CLASSIC),
            next((look.back for look in looks if look.back), ""),
            tuple((look.group, look.emblem) for look in looks if look.emblem),
        )

    def files(self) -> Iterator[str]:
        """The stored names of the frames, fonts, backs and emblems."""
        for layout in self.layouts:
            yield from layout.files()
        for look in self.chosen:
            yield from look.files()

    def as_dict(self) -> dict[str, list[dict[str, Any]]]:
        """Plain JSON, under the keys that stand beside `cards` in a file."""
        listed: dict[str, list[dict[str, Any]]] = {
            "layouts": [layout.as_dict() for layout in self.layouts],
            "looks": [look.as_dict() for look in self.chosen],
            "art_crops": [{"name": art, **crop._asdict()} for art, crop in self.crops],
        }
        return {key: items for key, items in listed.items() if items}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """The inverse of `as_dict`."""
        crops = values.get("art_crops", ())
        return cls(
            tuple(map(read_layout, values.get("layouts", ()))),
            tuple(Look(**look) for look in values.get("looks", ())),
            tuple((crop["name"], Crop(crop["x"], crop["y"], crop["zoom"])) for crop in crops),
        )
