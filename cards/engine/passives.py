"""What is in force on each unit: lasting effects, and what passive abilities give just now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.engine.amounts import fixed, holds
from cards.engine.cards import Power, granted_power, topic_of
from cards.engine.forbidding import forbidding_rule
from cards.engine.lasting import FOREVER, Effect, refers_to_others
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import fits, units_of
from cards.engine.state import State
from cards.errors import BadInput
from cards.language import tree

MAX_ABILITIES = 10_000

# Engagement depends on these, so their own conditions read it without them.
_DECIDE_ENGAGEMENT = ("granted", "can't be engaged")


class Ability(NamedTuple):
    """A passive or triggered ability that a unit has: printed, or through `grant`."""

    holder: str
    power: Power
    grant: Effect | None = None

    @property
    def origin(self) -> Origin:
        return Origin(self.holder, self.power.name, self.power.range, self.power.program)

    def rules(self, state: State) -> tuple[str, ...]:
        """The rules by which it works at all."""
        riding = ("attach.passive",) if state.units[self.holder].attachment else ()
        return (*riding, "effect.granted") if self.grant else riding


class Roster:
    """The abilities of all units in play. One unit's are in printed order, then oldest first."""

    def __init__(self, state: State) -> None:
        self.abilities: list[Ability] = []
        self.by_topic: dict[str, list[Ability]] = {}
        self.by_event: dict[tree.Event, list[Ability]] = {}
        self.reads_life = False
        for unit in state.in_play():
            for power in unit.card.standing:
                self.abilities.append(Ability(unit.id, power))
            for effect in unit.effects:
                if effect.power:
                    self.abilities.append(Ability(unit.id, effect.power, effect))
        # The list grows as it is read: an ability that a passive grants may grant another.
        for ability in self.abilities:
            self._file(state, ability)
        # Whether it holds wherever the units stand: a passive's grant can come and go.
        self.is_fixed = "granted" not in self.by_topic

    def _file(self, state: State, ability: Ability) -> None:
        program, clauses = ability.power.program, ability.power.clauses
        if program and program.trigger:
            self.by_event.setdefault(program.trigger.event, []).append(ability)
        for topic in clauses:
            self.by_topic.setdefault(topic, []).append(ability)
            self.reads_life |= ability.power.reads_life
        if "granted" in clauses:
            given = given_by(state, ability, "granted")
            self.abilities += [Ability(unit, e.power, e) for unit, e in given if e.power]
        if len(self.abilities) > MAX_ABILITIES:
            raise BadInput(f"The units have more than {MAX_ABILITIES:,} abilities, the limit.")


def roster(state: State) -> Roster:
    known: Roster | None = state.derived.get("roster")
    if known is None:
        known = state.derived["roster"] = Roster(state)
    return known


def effects_on(state: State, unit_id: str, topic: str, other: str | None) -> Sequence[Effect]:
    """Passives first, then lasting effects, oldest first. Some count only facing `other`."""
    effects: list[Effect] = []
    for ability in roster(state).by_topic.get(topic, ()):
        if ability.holder == unit_id or ability.power.reaches_others:
            effects += _passive_effects(state, ability, topic).get(unit_id, ())
    for effect in state.units[unit_id].effects:
        if effect.topic == topic:
            effects.append(effect)
    return effects and [effect for effect in effects if _counts(state, unit_id, effect, other)]


def _passive_effects(state: State, ability: Ability, topic: str) -> dict[str, list[Effect]]:
    # Copies of one granted ability share a Power, and so the work of reading it.
    key = (topic, ability.holder, id(ability.power), ability.grant.copies if ability.grant else 0)
    by_unit: dict[str, list[Effect]] | None = state.derived.get(key)
    if by_unit is None:
        by_unit = {}
        for unit, effect in given_by(state, ability, topic):
            by_unit.setdefault(unit, []).append(effect)
        state.derived[key] = by_unit
    return by_unit


def _counts(state: State, unit_id: str, effect: Effect, other: str | None) -> bool:
    match effect.trait:
        case tree.StatChange(against=tests) if tests is not None:
            scope = Scope(effect.origin)
        case tree.Forbid(by=tests) if tests:
            origin = effect.origin._replace(source=unit_id, giver=effect.origin.source)
            scope = Scope(origin, immunities=False)
        case _:
            return True
    return other is not None and fits(state, scope, other, tests)


def given_by(
    state: State, ability: Ability, topic: str, dormant: bool = False
) -> Iterator[tuple[str, Effect]]:
    """Each (unit, effect) that a passive gives; with `dormant`, each that it would but doesn't."""
    copies = ability.grant.copies if ability.grant else 1
    for clause in ability.power.clauses.get(topic, ()):
        scope = Scope(ability.origin, immunities=topic not in _DECIDE_ENGAGEMENT)
        met = all(holds(state, scope, condition) for condition in clause.conditions)
        if met != dormant and (units := units_of(state, scope, clause.who)):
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
    trait = fixed(state, scope, trait)
    power = granted_power(scope.origin.name, trait) if isinstance(trait, tree.Granted) else None
    origin = scope.kept() if refers_to_others(trait) else Origin(*scope.origin[:2])
    rules = (*rules, *trait_rules(trait))
    return Effect(origin, trait, topic_of(trait), FOREVER, serial, copies, power, rules)


def trait_rules(trait: tree.Trait) -> tuple[str, ...]:
    match trait:
        case tree.StatChange(against=against):
            return ("game.stats",) if against is None else ("game.stats", "effect.against")
        case tree.Forbid(action):
            return (forbidding_rule(action),)
    return (_TRAIT_RULES[type(trait)],)


_TRAIT_RULES: dict[type, str] = {
    tree.StatSet: "effect.set-stat",
    tree.Granted: "effect.granted",
    tree.Shield: "damage.prevent",
    tree.Redirect: "damage.redirect",
    tree.Frailty: "damage.extra",
    tree.Endure: "damage.endure",
    tree.Slip: "move.slip",
    tree.Pierce: "damage.pierce",
}
