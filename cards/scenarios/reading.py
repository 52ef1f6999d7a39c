"""A scenario, read from its keys and values."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from cards.edition import Edition
from cards.engine.actions import Action, BringIn
from cards.engine.cards import read_card
from cards.engine.caveats import names_of
from cards.engine.game import new_game
from cards.engine.state import State
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.definition_reading import read_definitions
from cards.language.definition_texts import self_inclusion
from cards.language.definitions import FILE_KEYS, Definition
from cards.language.record import CardRecord
from cards.language.record_reading import read_record
from cards.language.schema import SCHEMA_KEYS
from cards.language.schema_reading import read_schema
from cards.language.vocabulary import DEFAULT_TERRAINS, Vocabulary
from cards.names import name_key
from cards.scenarios.expectations import read_expect
from cards.scenarios.later_units import with_later_units
from cards.scenarios.position import read_board, read_units
from cards.scenarios.steps import read_step
from cards.scenarios.values import Within, keyed, listed, player_number, word

MAX_STEPS = 10_000
_PLACE_IN_FILE = re.compile(r"^(units, item \d+( \(.*?\))?|board|options): ")
MAX_CARDS = 1_000
MAX_TITLE = 2_000
MAX_IGNORED = 1_000

KEYS = (
    *("title", "options", "cards", *FILE_KEYS.values(), *SCHEMA_KEYS, "ignore"),
    *("board", "active", "units", "steps", "expect", "gone", "map"),
)


@dataclass(frozen=True, slots=True)
class Scenario:
    title: str | None
    start: State
    steps: tuple[Action, ...] = ()
    expect: Mapping[str, Any] = field(default_factory=dict)
    confirmed: frozenset[str] = frozenset()
    """The provisional rules that the team has made its own."""
    reworded: frozenset[str] = frozenset()
    """The rules whose meaning the team has changed, and which the engine plays as before."""
    edition: Edition | None = field(default=None, compare=False, repr=False)
    """What it was read with, its own cards and definitions included."""


def read_scenario(
    document: object, library: Edition | None = None, *, stored: bool = False
) -> Scenario:
    """Check a whole scenario before any of it is played. BadInput names the place and the cause.

    A `stored` one, from a link or a ruling, may ignore a line that has since left the game.
    """
    keys = keyed(document, "A scenario", KEYS, required=("units",))
    edition = library or Edition()
    if any(key in keys for key in SCHEMA_KEYS):
        edition = edition.with_schema(read_schema(keys, edition.schema))
    if own := _own_cards(keys.get("cards"), edition):
        edition = edition.with_records(own)
    if definitions := read_definitions(keys):
        edition = edition.with_definitions(definitions)
        check_definitions(definitions, edition)
    start = _start(keys, edition)
    steps = []
    for number, step in enumerate(listed(keys.get("steps"), '"steps"', MAX_STEPS), 1):
        with Within(f"step {number}"):
            steps.append(read_step(step, start, edition))
    if keys.get("ignore") is not None:
        start = start.changed(ignored=_ignored(keys["ignore"], start, steps, stored))
    with Within("expect"):
        written = keys.get("expect")
        expect = read_expect(written, with_later_units(start, written, edition))
    title = keys.get("title")
    title = title if title in (None, "") else word(title, '"title"', MAX_TITLE)
    return Scenario(
        title, start, tuple(steps), expect, edition.confirmed, edition.reworded, edition
    )


def check_definitions(definitions: Iterable[Definition], edition: Edition) -> None:
    """BadInput for a definition that includes itself, even if no unit has it."""
    for definition in definitions:
        if message := self_inclusion(definition, edition.vocabulary):
            raise BadInput(message)


@lru_cache(maxsize=16)
def with_standard_terrains(vocabulary: Vocabulary) -> Vocabulary:
    """Every board can have the standard terrains, even one that the team has since removed."""
    return vocabulary.including(terrains=DEFAULT_TERRAINS)


def _own_cards(value: object, edition: Edition) -> list[CardRecord]:
    records: dict[str, CardRecord] = {}
    for number, row in enumerate(listed(value, '"cards"', MAX_CARDS), 1):
        with Within(f"cards, item {number}"):
            record = read_record(row, edition.schema)
            if records.setdefault(name_key(record.name), record) is not record:
                raise BadInput(f"Two cards are named {record.name}.")
    return list(records.values())


def _start(keys: Mapping[str, Any], edition: Edition) -> State:
    options = edition.options
    if keys.get("options") is not None:
        with Within("options"):
            options = options.updated(keyed(keys["options"], "The options"))
    with Within("board"):
        board, terrains = read_board(keys.get("board"))
    vocabulary = with_standard_terrains(edition.vocabulary)
    if terrains:
        vocabulary = vocabulary.including(terrains=terrains)
    active = 1 if keys.get("active") is None else player_number(keys["active"], '"active"')
    units = read_units(keys["units"], board, edition, vocabulary)
    rows = zip(units, keys["units"], strict=True)
    counted = {name for name, row in rows if row.get("counters") is not None}
    return new_game(board, units, options, active, vocabulary, counted)


def _ignored(value: object, start: State, steps: list[Action], stored: bool) -> frozenset[str]:
    """A line that is understood may be named too, since a card can be reworded. It is played."""
    records = [*start.vocabulary.tokens, *(step.card for step in steps if type(step) is BringIn)]
    cards = [unit.card for unit in start.units.values()]
    cards += [read_card(record, start.vocabulary) for record in records]
    powers = [power for card in cards for power in card.powers]
    powers += start.defined.every_power() if start.defined else ()
    lines = [name for power in powers for name in names_of(power)]
    lines += [keyword.word for keyword in start.vocabulary.definitions]
    known = {name_key(name) for name in lines}
    given = [value] if isinstance(value, str) else listed(value, '"ignore"', MAX_IGNORED)
    names = [word(name, 'Each item of "ignore"') for name in given]
    for name in names:
        if name_key(name) not in known and not stored:
            hint = did_you_mean(name, lines)
            raise BadInput(f"ignore: No unit here has a line named {quoted(name)}.{hint}")
    return frozenset(map(name_key, names))


def without_place(fault: str) -> str:
    """A message about a position, without the place in the file, which a page has no use for."""
    return _PLACE_IN_FILE.sub("", fault)
