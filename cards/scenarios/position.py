"""A scenario's board and units, read into a starting position that can exist."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import Any

from cards.edition import Edition
from cards.engine.cards import Card, read_card
from cards.engine.hexes import CENTRE, MAX_RADIUS, STANDARD_RADIUS, Board, Hex
from cards.engine.lasting import Attachment
from cards.engine.state import Unit
from cards.errors import BadInput, quoted
from cards.language.record import MAX_STAT, CardRecord
from cards.language.vocabulary import Vocabulary
from cards.scenarios.values import (
    Within,
    board_hex,
    counter_name,
    keyed,
    listed,
    player_number,
    unit_id,
    whole_number,
    word,
)

MAX_UNITS = 200
MAX_TERRAINS = 200
MAX_PAINTED = 10_000
MAX_KINDS_OF_COUNTER = 100

_UNIT_KEYS = ("id", "card", "player", "at", "attached_to", "life", "counters")


def read_board(value: object) -> tuple[Board, list[str]]:
    """The board, and the terrains that it names."""
    keys = keyed({} if value is None else value, "The board", ("radius", "terrain"))
    radius = keys.get("radius")
    radius = STANDARD_RADIUS if radius is None else whole_number(radius, '"radius"', 0, MAX_RADIUS)
    bare = Board(radius)
    painted = {} if keys.get("terrain") is None else keyed(keys["terrain"], '"terrain"')
    names = [word(name, "A terrain") for name in listed([*painted], '"terrain"', MAX_TERRAINS)]
    terrain: dict[Hex, str] = {}
    for name, hexes in zip(names, painted.values(), strict=True):
        with Within(f"terrain {quoted(name)}"):
            for each in listed(hexes, "Its hexes", MAX_PAINTED):
                place = board_hex(each, "Each item", bare)
                if terrain.setdefault(place, name) != name:
                    raise BadInput(f"{list(place)} is {terrain[place]} already.")
    return Board(radius, terrain), names


def read_units(
    value: object, board: Board, edition: Edition, vocabulary: Vocabulary
) -> dict[str, Unit]:
    rows: dict[str, Mapping[str, Any]] = {}
    units: dict[str, Unit] = {}
    for number, row in enumerate(listed(value, '"units"', MAX_UNITS), 1):
        with Within(_place(number, row)):
            keys = keyed(row, "A unit", _UNIT_KEYS, required=("id", "card", "player"))
            card = read_card(edition.record(word(keys["card"], '"card"')), vocabulary)
            unit = _unit(keys, card, board)
            if unit.id in units:
                raise BadInput(f"Two units have the id {quoted(unit.id)}.")
            units[unit.id], rows[unit.id] = unit, keys
    # A host may be listed after its rider, so these wait until every unit is known.
    for place_rider in (_attached, _in_hosts_hex):
        for number, (name, keys) in enumerate(rows.items(), 1):
            if keys.get("attached_to") is not None:
                with Within(_place(number, keys)):
                    units[name] = place_rider(units[name], keys, units)
    return _with_distinct_labels(units)


def _with_distinct_labels(units: dict[str, Unit]) -> dict[str, Unit]:
    """Copies of a card are numbered in the order listed, as their tokens are."""
    counts = Counter(unit.card.name for unit in units.values())
    numbers = {name: count(1) for name, copies in counts.items() if copies > 1}
    return {
        name: unit._replace(label=f"{unit.name} #{next(numbers[unit.name])}")
        if unit.name in numbers
        else unit
        for name, unit in units.items()
    }


def _place(number: int, row: object) -> str:
    name = row.get("id") if isinstance(row, Mapping) else None
    return f"units, item {number}" + (f" ({quoted(name)[1:-1]})" if isinstance(name, str) else "")


def _unit(keys: Mapping[str, Any], card: Card, board: Board) -> Unit:
    printed = life_to_play(card.record)
    if keys.get("at") is None and keys.get("attached_to") is None:
        raise BadInput('A unit needs "at", its hex, or "attached_to", its host.')
    life_now = printed if keys.get("life") is None else keys["life"]
    return Unit(
        id=word(keys["id"], '"id"'),
        card=card,
        player=player_number(keys["player"], '"player"'),
        at=CENTRE if keys.get("at") is None else board_hex(keys["at"], '"at"', board),
        life=whole_number(life_now, f"The Life of {card.name}", 1, printed),
        counters={} if keys.get("counters") is None else _counters(keys["counters"]),
    )


def life_to_play(record: CardRecord) -> int:
    if not record.is_unit:
        raise BadInput(
            f"{record.name} has the role {record.role}, so it can't be in play as a unit."
        )
    if not record.life:
        life = "no Life printed" if record.life is None else "0 Life"
        raise BadInput(f"{record.name} has {life}, so it can't be in play. Give the card a Life.")
    return record.life


def _counters(value: object) -> dict[str, int]:
    given, counters = keyed(value, '"counters"'), {}
    for key in listed([*given], '"counters"', MAX_KINDS_OF_COUNTER):
        if (name := counter_name(key, "A counter")) in counters:
            raise BadInput(f'"counters" gives {name} twice.')
        counters[name] = whole_number(given[key], f"The number of {name} counters", 0, MAX_STAT)
    return {name: number for name, number in counters.items() if number}


def _attached(unit: Unit, keys: Mapping[str, Any], units: Mapping[str, Unit]) -> Unit:
    host = unit_id(keys["attached_to"], '"attached_to"', units)
    below: str | None = host
    while below is not None:
        if below == unit.id:
            raise BadInput("A unit can't be attached to itself, or to anything that rides on it.")
        below = units[below].host
    # Negative, so that these count as earlier than every attachment made in play.
    order = list(units).index(unit.id) - len(units)
    return unit._replace(attachment=Attachment(host, order))


def _in_hosts_hex(unit: Unit, keys: Mapping[str, Any], units: Mapping[str, Unit]) -> Unit:
    carrier = unit
    while carrier.host is not None:
        carrier = units[carrier.host]
    if keys.get("at") is not None and unit.at != carrier.at:
        places = f"{list(carrier.at)}, not {list(unit.at)}"
        raise BadInput(f'A rider is in its host\'s hex, {places}. Leave "at" out.')
    return unit._replace(at=carrier.at)
