"""Changing, setting and reading stats: "+2 Armor", "its DEF becomes 5", "with 3 or less Life"."""

from collections.abc import Iterable

from cards.engine.actions import Attack, Target
from cards.engine.amounts import AMOUNTS, UNIT_NUMBERS, amount
from cards.engine.cards import READS_LIFE
from cards.engine.passives import COUNTS_AGAINST, WHEN_GIVEN
from cards.engine.registry import add_rules
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, between, fits, select, units_in
from cards.engine.state import State
from cards.engine.stats import stat
from cards.engine.traits import TraitHandler, handles
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.stats import Bearer, During, StatScaled
from cards.language.stat_names import StatNames

add_rules("effect.set-stat", "effect.against")
READS_LIFE.add(tree.StatOf, lambda node: True)
READS_LIFE.add(tree.StatWithin, lambda node: True)


@handles(tree.StatChange)
class StatChangeHandler(TraitHandler[tree.StatChange]):
    adds_up = True

    def words(self, trait: tree.StatChange, stats: StatNames) -> str:
        change = f"{trait.amount:+} {stats[trait.stat]}"
        change += "" if trait.least is None else f" (not below {trait.least})"
        if trait.against is None:
            return change
        change += f" when {trait.during}," if trait.during else ""
        return f"{change} against any {kind_words(tree.Kind(trait.against), stats)}"

    def rules(self, trait: tree.StatChange) -> tuple[str, ...]:
        return ("game.stats",) if trait.against is None else ("game.stats", "effect.against")

    def topic(self, trait: tree.StatChange) -> str:
        return trait.stat

    def refers_to_others(self, trait: tree.StatChange) -> bool:
        return trait.against is not None


@WHEN_GIVEN.register(tree.StatChange)
def fix_amount(state: State, scope: Scope, trait: tree.StatChange) -> tree.Trait:
    if isinstance(trait.amount, int):
        return trait
    return tree.changed(trait, amount=amount(state, scope, trait.amount))


@COUNTS_AGAINST.register(tree.StatChange)
def counts_against(
    state: State, trait: tree.StatChange, origin: Origin, unit_id: str, other: str | None
) -> bool:
    if trait.against is None:
        return True
    foes = _foes_now(state, unit_id, trait.during) if trait.during else [other]
    scope = trait_scope(origin, unit_id)
    return any(foe and fits(state, scope, foe, trait.against) for foe in foes)


def trait_scope(origin: Origin, bearer: str) -> Scope:
    """For a trait's tests of another unit, which may be measured from the unit that has it."""
    scope = Scope(origin)
    scope.mentioned[Bearer()] = (bearer,)
    return scope


@REFERENCES.register(Bearer)
def bearer(state: State, scope: Scope, ref: Bearer, mention: bool) -> Found:
    return scope.mentioned[ref]


def _foes_now(state: State, unit_id: str, during: During) -> list[str | None]:
    """The other unit of each attack that this one is in. Only card text reads the team's stats."""
    attacks = [each for each in (*state.declared, *state.rolled) if isinstance(each, Attack)]
    return [
        *(each.target for each in attacks if each.unit == unit_id and "attacking" in during),
        *(each.unit for each in attacks if each.target == unit_id and "attacked" in during),
    ]


_BOUNDS = {
    "exactly": "fixed at",
    "at most": "limited to",
    "at least": "of at least",
    "a base of": "with a base of",
}


@handles(tree.StatSet)
class StatSetHandler(TraitHandler[tree.StatSet]):
    def words(self, trait: tree.StatSet, stats: StatNames) -> str:
        return f"{stats[trait.stat]} {_BOUNDS[trait.bound]} {trait.value}"

    def rules(self, trait: tree.StatSet) -> tuple[str, ...]:
        return ("effect.set-stat",)

    def topic(self, trait: tree.StatSet) -> str:
        return trait.stat


@WHEN_GIVEN.register(tree.StatSet)
def fix_value(state: State, scope: Scope, trait: tree.StatSet) -> tree.Trait:
    value = amount(state, scope, trait.value)
    return tree.changed(trait, value=value if trait.stat == "atk" else max(value, 0))


@handles(StatScaled)
class StatScaledHandler(TraitHandler[StatScaled]):
    is_gained = False

    def words(self, trait: StatScaled, stats: StatNames) -> str:
        return f"has its {stats[trait.stat]} {trait.how}"

    def rules(self, trait: StatScaled) -> tuple[str, ...]:
        return ("effect.set-stat",)

    def topic(self, trait: StatScaled) -> str:
        return trait.stat


@AMOUNTS.register(tree.StatOf)
def stat_of(state: State, scope: Scope, wanted: tree.StatOf) -> int:
    scope.rely_on("effect.amounts")
    units = units_in(state, select(state, scope, wanted.who, mention=False))
    if not units:
        return 0
    unit, key = units[0], wanted.stat
    if key in UNIT_NUMBERS:
        return UNIT_NUMBERS[key](unit)
    return stat(state, unit.id, key) if unit.in_play else unit.last_stats[key]


@TESTS.register(tree.StatWithin)
def stat_within(
    state: State, scope: Scope, pool: Iterable[Target], test: tree.StatWithin
) -> list[Target]:
    key, least, most = test.stat, test.least, test.most
    number = UNIT_NUMBERS.get(key, lambda unit: stat(state, unit.id, key))
    return [unit.id for unit in units_in(state, pool) if between(number(unit), least, most)]
