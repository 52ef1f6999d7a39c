"""The nearest position that can exist, for a scenario whose cards have changed under it.

It is only ever offered, with a list of what differs: a link never opens a different board.
"""

from dataclasses import dataclass

from cards.checker.addresses import edition_for, link_to
from cards.checker.game import Game
from cards.checker.unfit_steps import with_gone
from cards.edition import Edition
from cards.errors import BadInput
from cards.rulings.pins import Document, Pinned, units_in
from cards.scenarios.position import MAX_UNITS


@dataclass(frozen=True)
class NearestPosition:
    link: str
    changes: list[str]


def nearest_position(kept: Pinned, version: str = "") -> NearestPosition | None:
    """None if the fault is not one that a change to a card could have caused."""
    edition, changes = edition_for(kept, version), []
    units = {str(unit.get("id")): unit for unit in units_in(kept.scenario)}
    if len(units) > MAX_UNITS or kept.scenario.get("cards"):
        return None
    for name, unit in list(units.items()):
        printed, card = _printed_life(unit["card"], edition), unit["card"]
        if not printed:
            place = f"version {version}" if version else "the catalogue"
            why = f"is not in {place}" if printed is None else "has no Life"
            changes.append(f"{card} {why}, so it is left off the board.")
            units = _without(units, name)
        elif isinstance(life := unit.get("life"), int) and life > printed:
            changes.append(f"{card} starts with {printed} Life, all that it has now, not {life}.")
            units[name] = units[name] | {"life": printed}
    scenario = kept.scenario | {"units": list(units.values())}
    scenario = with_gone(
        scenario, {str(each.get("id")): each["card"] for each in units_in(kept.scenario)}
    )
    try:
        Game(scenario, edition)
        return (
            NearestPosition(link_to(Pinned(scenario, kept.pins), version), changes)
            if changes and units
            else None
        )
    except BadInput:
        return None


def _printed_life(card: str, edition: Edition) -> int | None:
    try:
        return edition.record(card).life or 0
    except BadInput:
        return None


def _without(units: dict[str, Document], gone: str) -> dict[str, Document]:
    """The units without `gone`. Those attached to it take its hex or its host."""
    place = {key: units[gone].get(key) for key in ("at", "attached_to")}
    return {
        name: unit | place if str(unit.get("attached_to")) == gone else unit
        for name, unit in units.items()
        if name != gone
    }
