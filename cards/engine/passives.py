"""What is in force on each unit: lasting effects, and what passive abilities give just now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.engine.amounts import fixed, holds
from cards.engine.cards import Power, granted_power, topic_of
from cards.engine.events import Stopped, refusal
from cards.engine.lasting import FOREVER, Effect, Timer
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import fits, units_of
from cards.engine.state import State
from cards.language import tree

MAX_ABILITIES = 50_000

# Engagement depends on these, so their own conditions read it without them.
_DECIDE_ENGAGEMENT = ("granted", "can't be engaged")


class Ability(NamedTuple):
    """A passive or triggered ability that a unit has: printed, or through `grant`."""

    holder: str
    power: Power
    grant: Effect | None = None

    @property
    def origin(self) -> Origin:
        return Origin(self.holder, self.power.name, self.power.range)

    def rules(self, state: State) -> tuple[str, ...]:
        """The rules by which it works at all."""
        riding = ("attach.passive",) if state.units[self.holder].attachment else ()
        return (*riding, "effect.granted") if self.grant else riding


def abilities(state: State) -> list[Ability]:
    """Those of all units in play. One unit's are in printed order, then granted, oldest first."""
    if "abilities" not in state.derived:
        found = []
        for unit in state.units.values():
            if unit.in_play:
                found += [Ability(unit.id, power) for power in unit.card.standing]
                found += [Ability(unit.id, each.power, each) for each in unit.effects if each.power]
        # The list grows as it is read: an ability that a passive grants may grant another.
        for ability in found:
            if "granted" in ability.power.clauses:
                given = given_by(state, ability, "granted")
                found += [Ability(unit, each.power, each) for unit, each in given if each.power]
                _check_size(found)
        state.derived["abilities"] = found
    known: list[Ability] = state.derived["abilities"]
    return known


def _check_size(found: list[Ability]) -> None:
    if len(found) > MAX_ABILITIES:
        text = f"Abilities grant more than {MAX_ABILITIES:,} others here, too many to rule on."
        raise Stopped("unknown", [refusal(text, "effect.granted")])


def effects_on(state: State, unit_id: str, topic: str, other: str | None) -> Sequence[Effect]:
    """Passives first, then lasting effects, oldest first. Some count only facing `other`."""
    by_unit = state.derived.get(topic)
    if by_unit is None:
        by_unit = {}
        for ability in abilities(state):
            if topic in ability.power.clauses:
                for unit, effect in given_by(state, ability, topic):
                    by_unit.setdefault(unit, []).append(effect)
        state.derived[topic] = by_unit
    lasting = state.units[unit_id].effects
    if not lasting and unit_id not in by_unit:
        return ()
    effects = [*by_unit.get(unit_id, ()), *(each for each in lasting if each.topic == topic)]
    return [effect for effect in effects if _counts(state, unit_id, effect, other)]


def _counts(state: State, unit_id: str, effect: Effect, other: str | None) -> bool:
    match effect.trait:
        case tree.StatChange(against=tests) if tests is not None:
            scope = Scope(effect.origin)
        case tree.Forbid(by=tests) if tests:
            scope = Scope(effect.origin._replace(source=unit_id), immunities=False)
        case _:
            return True
    return other is not None and fits(state, scope, other, tests)


def given_by(
    state: State, ability: Ability, topic: str, dormant: bool = False
) -> Iterator[tuple[str, Effect]]:
    """Each (unit, effect) that a passive gives; with `dormant`, each that it would but doesn't."""
    grant = ability.grant
    timer, copies = (grant.timer, grant.copies) if grant else (FOREVER, 1)
    for clause in ability.power.clauses.get(topic, ()):
        scope = Scope(ability.origin, immunities=topic not in _DECIDE_ENGAGEMENT)
        if all(holds(state, scope, condition) for condition in clause.conditions) != dormant:
            units = units_of(state, scope, clause.who)
            effect = make_effect(state, scope, clause.trait, timer, ability.rules(state), 0, copies)
            yield from ((unit.id, effect) for unit in units)


def make_effect(
    state: State,
    scope: Scope,
    trait: tree.Trait,
    timer: Timer,
    rules: tuple[str, ...],
    serial: int,
    copies: int = 1,
) -> Effect:
    trait = fixed(state, scope, trait)
    power = granted_power(scope.origin.name, trait) if isinstance(trait, tree.Granted) else None
    origin = scope.kept() if refers_to_others(trait) else Origin(*scope.origin[:2])
    rules = (*rules, *trait_rules(trait))
    return Effect(origin, trait, topic_of(trait), timer, serial, copies, power, rules)


def refers_to_others(trait: tree.Trait) -> bool:
    """Whether reading the trait later needs the targets and pronouns of its making."""
    if isinstance(trait, tree.StatChange):
        return trait.against is not None
    return isinstance(trait, tree.Redirect) or (isinstance(trait, tree.Forbid) and bool(trait.by))


def trait_rules(trait: tree.Trait) -> tuple[str, ...]:
    match trait:
        case tree.StatChange(against=against):
            return ("game.stats",) if against is None else ("game.stats", "effect.against")
        case tree.Forbid(action):
            return ("effect.forbid" if action in ("move", "attack", "cast") else "effect.protect",)
    return (_TRAIT_RULES[type(trait)],)


_TRAIT_RULES: dict[type, str] = {
    tree.StatSet: "effect.set-stat",
    tree.Granted: "effect.granted",
    tree.Shield: "damage.prevent",
    tree.Redirect: "damage.redirect",
    tree.Pierce: "damage.pierce",
}
