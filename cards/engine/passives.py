"""What is in force on each unit: lasting effects, and what passive abilities give just now."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cards.engine.amounts import holds
from cards.engine.cards import Power, granted_power
from cards.engine.lasting import FOREVER, Effect
from cards.engine.registry import Registry
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import units_of
from cards.engine.state import State, reads_effects
from cards.engine.traits import TRAITS
from cards.errors import BadInput
from cards.language import tree

MAX_ABILITIES = 10_000

#: For each trait that has an amount or a reference to work out as it is given: the trait with
#: that done, so that it no longer changes with the position.
WHEN_GIVEN: Registry[type, Callable[[State, Scope, Any], tree.Trait]] = Registry("trait to fix")

#: For each trait that may count only against certain units: whether it counts. The arguments after
#: the trait are its origin, the unit that has it, and the other unit, if there is one.
COUNTS_AGAINST: Registry[type, Callable[[State, Any, Origin, str, str | None], bool]] = Registry(
    "trait that depends on another unit"
)

# Passives on these topics decide who is engaged. If their own conditions asked about engagement in
# the usual way, the question would never end, so they ignore "can't be engaged".
_DECIDE_ENGAGEMENT = ("granted", "can't be engaged")


class HeldAbility(NamedTuple):
    """A passive or triggered ability that a unit has: printed, or given by the effect `grant`."""

    holder: str
    power: Power
    grant: Effect | None = None

    @property
    def origin(self) -> Origin:
        return Origin(self.holder, self.power.name, self.power.range, self.power.program)

    def rules(self, state: State) -> tuple[str, ...]:
        """The rules that let it work: on a unit that is attached, or as a granted ability."""
        riding = ("attach.passive",) if state.units[self.holder].attachment else ()
        return (*riding, "effect.granted") if self.grant else riding


class AbilityIndex:
    """The abilities of all units in play. A unit's printed ones come first, then granted ones."""

    def __init__(self, state: State) -> None:
        self.abilities: list[HeldAbility] = []
        self.by_topic: dict[str, list[HeldAbility]] = {}
        self.by_event: dict[str, list[HeldAbility]] = {}
        self.reads_life = False
        for unit in state.in_play():
            for power in unit.card.automatic:
                self.abilities.append(HeldAbility(unit.id, power))
            for effect in unit.effects:
                if effect.power:
                    self.abilities.append(HeldAbility(unit.id, effect.power, effect))
        # The list grows as it is read: an ability that a passive grants may grant another.
        for ability in self.abilities:
            self._add(state, ability)
        # What a passive grants can depend on where units stand. With no such passive, the index
        # is still right after a move.
        self.is_fixed = "granted" not in self.by_topic

    def _add(self, state: State, ability: HeldAbility) -> None:
        program, clauses = ability.power.program, ability.power.clauses
        if program and program.trigger:
            self.by_event.setdefault(program.trigger.event, []).append(ability)
        for topic in clauses:
            self.by_topic.setdefault(topic, []).append(ability)
            self.reads_life |= ability.power.reads_life
        if "granted" in clauses:
            given = given_by(state, ability, "granted")
            self.abilities += [HeldAbility(unit, e.power, e) for unit, e in given if e.power]
        if len(self.abilities) > MAX_ABILITIES:
            raise BadInput(f"The units have more than {MAX_ABILITIES:,} abilities, the limit.")


def ability_index(state: State) -> AbilityIndex:
    known: AbilityIndex | None = state.derived.get("index")
    if known is None:
        known = state.derived["index"] = AbilityIndex(state)
    return known


@reads_effects
def _effects_on(state: State, unit_id: str, topic: str, other: str | None) -> Sequence[Effect]:
    effects: list[Effect] = []
    for ability in ability_index(state).by_topic.get(topic, ()):
        if ability.holder == unit_id or ability.power.reaches_others:
            effects += _passive_effects(state, ability, topic).get(unit_id, ())
    for effect in state.units[unit_id].effects:
        if effect.topic == topic:
            effects.append(effect)
    return effects and [
        effect
        for effect in effects
        if (counts := COUNTS_AGAINST.get(type(effect.trait))) is None
        or counts(state, effect.trait, effect.origin, unit_id, other)
    ]


def _passive_effects(state: State, ability: HeldAbility, topic: str) -> dict[str, list[Effect]]:
    # Copies of one granted ability are the same Power object, so they share this cache entry.
    key = (topic, ability.holder, id(ability.power), ability.grant.copies if ability.grant else 0)
    by_unit: dict[str, list[Effect]] | None = state.derived.get(key)
    if by_unit is None:
        by_unit = {}
        for unit, effect in given_by(state, ability, topic):
            by_unit.setdefault(unit, []).append(effect)
        state.derived[key] = by_unit
    return by_unit


def given_by(
    state: State, ability: HeldAbility, topic: str, unmet: bool = False
) -> Iterator[tuple[str, Effect]]:
    """Each (unit, effect) that a passive gives. With `unmet`: each whose condition fails now."""
    copies = ability.grant.copies if ability.grant else 1
    for clause in ability.power.clauses.get(topic, ()):
        scope = Scope(ability.origin, immunities=topic not in _DECIDE_ENGAGEMENT)
        met = all(holds(state, scope, condition) for condition in clause.conditions)
        if met != unmet and (units := units_of(state, scope, clause.who)):
            effect = make_effect(state, scope, clause.trait, ability.rules(state), copies=copies)
            yield from ((unit.id, effect) for unit in units)


def make_effect(
    state: State,
    scope: Scope,
    trait: tree.Trait,
    rules: tuple[str, ...],
    serial: int = 0,
    copies: int = 1,
) -> Effect:
    handler = TRAITS[type(trait)]
    if fix := WHEN_GIVEN.get(type(trait)):
        trait = fix(state, scope, trait)
    power = granted_power(scope.origin.name, trait) if isinstance(trait, tree.Granted) else None
    # Keeping only the source and the name lets equal copies from different casts be merged.
    origin = scope.kept() if handler.refers_to_others(trait) else Origin(*scope.origin[:2])
    rules = (*rules, *handler.rules(trait))
    return Effect(origin, trait, handler.topic(trait), FOREVER, serial, copies, power, rules)
