"""Where a stat's value comes from."""

from typing import NamedTuple

from cards.engine.lasting import Effect
from cards.engine.passives import ability_index, given_by
from cards.engine.state import State
from cards.engine.stats import amount_of, stat
from cards.language import tree


class StatModifier(NamedTuple):
    """One effect on a stat. One that sets the stat outright has an `amount` of 0."""

    amount: int
    name: str
    source: str | None
    turns_left: int | None
    until_end_of_turn: bool
    active: bool
    """False while its condition fails, or if it counts only in certain attacks."""
    text: str


class Explanation(NamedTuple):
    stat: str
    printed: int | None
    value: int
    changes: tuple[StatModifier, ...]
    text: str


def explain(state: State, unit_id: str, key: str) -> Explanation:
    """A stat's printed value and each effect on it, with its source and how long it lasts."""
    unit = state.units[unit_id]
    printed, value = unit.card.record.stat(key), stat(state, unit_id, key)
    found = [(effect, None, True) for effect in unit.effects if effect.topic == key]
    passive = [
        (effect, ability.grant, not unmet)
        for ability in ability_index(state).by_topic.get(key, ())
        for unmet in (False, True)
        for affected, effect in given_by(state, ability, key, unmet)
        if affected == unit_id
    ]
    changes = tuple(_change(state, *each) for each in (*passive, *found))
    parts = ["blank on the card, which counts as 0" if printed is None else f"printed {printed}"]
    if key == "life" and value != printed:
        parts.append(f"{unit.printed_life - value} lost")
    parts += [change.text for change in changes]
    if key != "atk" and (printed or 0) + sum(c.amount for c in changes if c.active) < 0:
        parts.append("only ATK can go below 0")
    text = f"{state.stat_names[key]} {value}: {'; '.join(parts)}."
    return Explanation(key, printed, value, changes, text)


def _change(state: State, effect: Effect, grant: Effect | None, holds: bool) -> StatModifier:
    source = (grant or effect).source
    effect = effect._replace(timer=grant.timer) if grant else effect
    giver = f"{state.name(source)}'s {effect.name}" if source else "the referee"
    situational = isinstance(effect.trait, tree.StatChange) and effect.trait.against is not None
    words = effect.describe(state.stat_names)
    return StatModifier(
        amount=amount_of(effect),
        name=effect.name,
        source=source,
        turns_left=effect.turns_left,
        until_end_of_turn=effect.timer.until == "end of turn",
        active=holds and not situational,
        text=f"{words} from {giver}{'' if holds else ', not in force now'}",
    )
