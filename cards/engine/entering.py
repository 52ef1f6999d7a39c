"""Units that enter play during a game, and tokens that leave it when their time runs out."""

import re
from collections.abc import Sequence
from itertools import count

from cards.engine.cards import Card
from cards.engine.caveats import about_unread_lines
from cards.engine.counters import put_counters, starting_counters
from cards.engine.durations import Tick, ticked
from cards.engine.events import Stopped, refusal
from cards.engine.hexes import Hex
from cards.engine.lasting import Lifespan
from cards.engine.leaving import check_deaths
from cards.engine.state import Unit
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_triggers

MAX_IN_PLAY = 250
MAX_NEW_IN_A_STEP = 100


def id_stem(name: str) -> str:
    """The "kaalik-grub" of the id "kaalik-grub-1"."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", name.lower())).strip("-") or "token"


def add_units(
    table: Table, card: Card, player: int, places: Sequence[Hex], lifespan: Lifespan | None = None
) -> list[Unit]:
    """Put a new unit in each of these hexes. Follow this with `announce_entry`."""
    state, stem = table.state, id_stem(card.name)
    check_room(table, card, len(places))
    table.new_units += len(places)
    free_ids = (f"{stem}-{n}" for n in count(1) if f"{stem}-{n}" not in state.units)
    copies = [unit for unit in state.units.values() if unit.card.name == card.name]
    if not copies:
        table.events += about_unread_lines(state, card)
    new = [
        Unit(next(free_ids), card, player, place, card.record.life or 0)._replace(
            label=f"{card.name} #{number}", entered=state.turn, lifespan=lifespan
        )
        for number, place in enumerate(places, len(copies) + 1)
    ]
    table.update(units={**state.units, **{unit.id: unit for unit in new}})
    return new


def check_room(table: Table, card: Card, number: int) -> None:
    if table.new_units + number > MAX_NEW_IN_A_STEP:
        limit = f"More than {MAX_NEW_IN_A_STEP} tokens would enter play in this one step"
    elif len(table.state.in_play()) + number > MAX_IN_PLAY:
        limit = f"More than {MAX_IN_PLAY} units would be in play"
    else:
        return
    cause = table.resolved[-1] if table.resolved else "The referee"
    text = (
        f"{limit}, so it gets no ruling. {cause} keeps making {card.name} tokens. Give it a number "
        "of uses, or a condition such as “if you control fewer than 3 tokens”."
    )
    raise Stopped("unknown", [refusal(text, "token.create")])


def announce_entry(table: Table, units: Sequence[Unit]) -> None:
    """Give units that have just entered play their counters, and set off what waits for them."""
    for unit in units:
        for trait in starting_counters(table.state, unit.id):
            if trait.enters:
                put_counters(table, unit.id, trait.name, trait.number)
    for unit in units:
        fire_triggers(table, TriggerEvent("enter play", patient=unit.id))


def run_lifespans(table: Table, tick: Tick) -> None:
    timed = [unit for unit in table.state.units.values() if unit.lifespan]
    for unit in timed:
        lifespans = [unit.lifespan] if unit.lifespan else []
        after = ticked(table, lifespans, tick, lambda _: f"{unit.name}'s time in play")  # noqa: B023
        if after:
            table.put(table.state.units[unit.id]._replace(lifespan=after[0]))
        elif after is not None:
            table.say(f"{unit.name} was in play for a time only.", "token.create")
            table.dying[unit.id] = (None, False)
            table.destroyed.add(unit.id)
    check_deaths(table)
