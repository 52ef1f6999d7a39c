"""What is in force on each unit: lasting effects, and what passive abilities give just now."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cards.engine.amounts import holds
from cards.engine.cards import Power, PrintedKeyword, granted_power
from cards.engine.defined import DefinedTexts
from cards.engine.keywords import KEYWORDS, Keywords, is_silenced, keywords_held
from cards.engine.lasting import FOREVER, Effect
from cards.engine.registry import Registry
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import units_of
from cards.engine.state import State, Unit, reads_effects
from cards.engine.traits import TRAITS
from cards.engine.words import series
from cards.errors import BadInput
from cards.language import tree
from cards.language.mechanics.counters import UnitInTurn

MAX_ABILITIES = 10_000
MAX_KEYWORD_ROUNDS = 20

# Among one unit's triggers, those that come from no line of its card follow those that do.
_AFTER_PRINTED = 1_000_000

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
_DECIDE_ENGAGEMENT = ("granted", KEYWORDS, "can't be engaged")


class HeldAbility(NamedTuple):
    """A passive or triggered ability that a unit has: printed, or given by the effect `grant`."""

    holder: str
    power: Power
    grant: Effect | None = None
    line: int = 0
    """For a definition's ability: where it stands among the lines of the unit's card."""

    @property
    def origin(self) -> Origin:
        power = self.power
        granter = self.grant.source if self.grant and power.mode == "passive" else None
        return Origin(self.holder, power.name, power.range, power.program, granter=granter)

    def rules(self, state: State) -> tuple[str, ...]:
        """The rules that let it work: on an attached unit, or as a granted or defined ability."""
        riding = ("attach.passive",) if state.units[self.holder].attachment else ()
        return (*riding, "effect.granted") if self.grant else (*riding, *self.power.rules)


class AbilityIndex:
    """The abilities of all units in play. A unit's printed ones come first, then granted ones."""

    def __init__(self, state: State, keywords: dict[str, Keywords]) -> None:
        self.keywords = keywords
        # What each unit has by definitions, played abilities and spells included.
        self.defined: dict[str, Sequence[Power]] = {}
        self.unread: list[Power] = []
        self.abilities: list[HeldAbility] = []
        self.by_topic: dict[str, list[HeldAbility]] = {}
        self.by_event: dict[str, list[HeldAbility]] = {}
        self.reads_life = self.reads_the_turn = False
        for unit in state.in_play():
            for power in () if is_silenced(unit) else unit.card.automatic:
                self.abilities.append(HeldAbility(unit.id, power))
            if state.defined:
                self._add_defined(state, state.defined, unit)
            for effect in unit.effects:
                if effect.power:
                    self.abilities.append(HeldAbility(unit.id, effect.power, effect))
        # The list grows as it is read: an ability that a passive grants may grant another.
        for ability in self.abilities:
            self._add(state, ability)
        # What a passive grants can depend on anything. Without that, the index is still right
        # after a move, unless the unit has stepped onto other terrain and terrain has text.
        self.is_fixed = not ("granted" in self.by_topic or KEYWORDS in self.by_topic)
        self.reads_terrain = bool(state.defined and state.defined.is_on(state.board))

    def _add_defined(self, state: State, defined: DefinedTexts, unit: Unit) -> None:
        terrain = state.board.terrain_at(unit.at) if defined.has_terrain else None
        held = tuple(self.keywords.get(unit.id, {}).items())
        self.defined[unit.id], unread, abilities = _by_definitions(
            defined, unit.id, unit.card.keywords, held, tuple(unit.counters), terrain
        )
        self.unread += unread
        self.abilities += abilities

    def _add(self, state: State, ability: HeldAbility) -> None:
        power = ability.power
        program, clauses = power.program, power.clauses
        if program and program.trigger:
            self.by_event.setdefault(program.trigger.event, []).append(ability)
        for topic in clauses:
            self.by_topic.setdefault(topic, []).append(ability)
            self.reads_life |= power.reads_life
            self.reads_the_turn |= power.reads_the_turn
        if program and program.also:
            self.abilities += [ability._replace(power=part) for part in ability.power.other_parts]
        if "granted" in clauses:
            given = given_by(state, ability, "granted")
            self.abilities += [HeldAbility(unit, e.power, e) for unit, e in given if e.power]
        if len(self.abilities) > MAX_ABILITIES:
            raise BadInput(f"The units have more than {MAX_ABILITIES:,} abilities, the limit.")


@lru_cache(maxsize=1024)
def _by_definitions(
    defined: DefinedTexts,
    unit_id: str,
    printed: tuple[PrintedKeyword, ...],
    keywords: tuple[tuple[str, int | None], ...],
    counters: tuple[str, ...],
    terrain: str | None,
) -> tuple[Sequence[Power], Sequence[Power], Sequence[HeldAbility]]:
    """All that a unit has by definitions; what of that is unread; and what works by itself."""
    found = [(power, _AFTER_PRINTED) for power in defined.house_rules]
    for name, number in keywords:
        line = next((each.line for each in printed if each.name == name), _AFTER_PRINTED)
        found += [(power, line) for power in defined.powers("keyword", name, number)]
    for name in counters:
        found += [(power, _AFTER_PRINTED) for power in defined.powers("counter", name)]
    if terrain:
        found += [(power, _AFTER_PRINTED) for power in defined.powers("terrain", terrain)]
    return (
        tuple(power for power, _ in found),
        tuple(power for power, _ in found if power.might_act_by_itself),
        tuple(
            HeldAbility(unit_id, power, None, line) for power, line in found if power.is_automatic
        ),
    )


def ability_index(state: State) -> AbilityIndex:
    known: AbilityIndex | None = state.derived.get("index")
    if known is None:
        known = state.derived["index"] = (
            _index_with_keywords(state) if state.defined else AbilityIndex(state, {})
        )
    return known


def _index_with_keywords(state: State) -> AbilityIndex:
    """A keyword's text can grant a keyword, so this starts again until the keywords stay put."""
    units = state.in_play()
    keywords = {
        unit.id: keywords_held(unit) for unit in units if unit.card.keywords or unit.effects
    }
    for rounds in range(MAX_KEYWORD_ROUNDS):
        supposed = state.with_cache({"keywords so far": keywords})
        index = AbilityIndex(supposed, keywords)
        given: dict[str, list[Effect]] = {}
        for ability in index.by_topic.get(KEYWORDS, ()):
            for unit_id, effect in given_by(supposed, ability, KEYWORDS):
                given.setdefault(unit_id, []).append(effect)
        if KEYWORDS not in index.by_topic and not rounds:
            return index
        before = {unit_id: held for unit_id, held in keywords.items() if held}
        keywords = {u.id: held for u in units if (held := keywords_held(u, given.get(u.id, ())))}
        if keywords == before:
            return index
    names = series(sorted({ability.power.name for ability in index.by_topic.get(KEYWORDS, ())}))
    raise BadInput(
        f"Passive abilities keep giving a keyword and taking it away again ({names or 'its own'}), "
        "so nobody can tell who has it. Reword one of them."
    )


def keywords_of(state: State, unit_id: str) -> Keywords:
    """The keywords that a unit has now, or had as it left play."""
    unit = state.units[unit_id]
    if not unit.in_play:
        return dict(unit.last_keywords)
    known: dict[str, Keywords] | None = state.derived.get("keywords so far")
    return (ability_index(state).keywords if known is None else known).get(unit_id, {})


def powers_of(state: State, unit_id: str) -> Sequence[Power]:
    """A unit's spells and abilities: those on its card, then those that definitions give it."""
    unit = state.units[unit_id]
    if not state.defined:
        return unit.card.powers
    defined = ability_index(state).defined.get(unit_id, [])
    if not unit.in_play:
        printed = (state.defined.powers("keyword", k.name, k.number) for k in unit.card.keywords)
        defined = [power for powers in printed for power in powers]
    return (*unit.card.powers, *defined) if defined else unit.card.powers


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


def effects_in_force(state: State) -> dict[str, list[Effect]]:
    """By unit, on every topic, those that count only against certain units included."""
    found: dict[str, list[Effect]] = {}
    for topic, abilities in ability_index(state).by_topic.items():
        for ability in abilities:
            for unit_id, effects in _passive_effects(state, ability, topic).items():
                found.setdefault(unit_id, []).extend(effects)
    for unit in state.units.values():
        if unit.effects:
            found.setdefault(unit.id, []).extend(unit.effects)
    return found


def _passive_effects(state: State, ability: HeldAbility, topic: str) -> dict[str, list[Effect]]:
    # Copies of one granted ability are the same Power object, so those of one giver share this.
    grant = ability.grant
    key = (topic, ability.holder, id(ability.power), grant and (grant.copies, grant.source))
    by_unit: dict[str, list[Effect]] | None = state.derived.get(key)
    if by_unit is None:
        seen, is_kept = state, True
        if ability.power.reads_stats:
            pending = state.derived.get("pending topics", ())
            if topic in pending:
                return {}
            # A stat can change while the cache stays, so only a passing copy keeps the answer.
            seen, is_kept = _working_out(state, (*pending, topic)), bool(pending)
        by_unit = {}
        for unit, effect in given_by(seen, ability, topic):
            by_unit.setdefault(unit, []).append(effect)
        if is_kept:
            state.derived[key] = by_unit
    return by_unit


def _working_out(state: State, topics: tuple[str, ...]) -> State:
    """A copy in which passives that read a stat give nothing on these topics, to end any circle."""
    known: State | None = state.derived.get(topics)
    if known is None:
        known = state.with_cache({"index": ability_index(state), "pending topics": topics})
        if len(topics) > 1:
            state.derived[topics] = known
    return known


def given_by(
    state: State, ability: HeldAbility, topic: str, unmet: bool = False
) -> Iterator[tuple[str, Effect]]:
    """Each (unit, effect) that a passive gives. With `unmet`: each whose condition fails now."""
    copies = ability.grant.copies if ability.grant else 1
    for clause in ability.power.clauses.get(topic, ()):
        if type(clause.who) is tree.Host and not state.units[ability.holder].attachment:
            continue
        scope = Scope(ability.origin, immunities=topic not in _DECIDE_ENGAGEMENT)
        met = not clause.conditions or all(holds(state, scope, each) for each in clause.conditions)
        if met != unmet and (units := units_of(state, scope, clause.who)):
            for group in ([unit] for unit in units) if clause.in_turn else [units]:
                if clause.in_turn:
                    scope.mentioned[UnitInTurn()] = (group[0].id,)
                effect = make_effect(state, scope, clause.trait, ability.rules(state), 0, copies)
                yield from ((unit.id, effect) for unit in group)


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
    # Keeping only where it came from lets equal copies from different casts be merged.
    bare = Origin(*scope.origin[:2], is_spell=scope.origin.is_spell)
    origin = scope.kept() if handler.refers_to_others(trait) else bare
    rules = (*rules, *handler.rules(trait))
    return Effect(origin, trait, handler.topic(trait), FOREVER, serial, copies, power, rules)
