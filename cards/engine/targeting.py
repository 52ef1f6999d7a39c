"""Whether the targets of a spell or ability are legal, one choice at a time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.counting import counted
from cards.engine.actions import Cast, SpellTarget, Target
from cards.engine.amounts import holds
from cards.engine.attaching import attach_refusals
from cards.engine.cards import Power
from cards.engine.events import Objection, Objections, Refusals, objection, refusal, worded
from cards.engine.forbidding import forbidden
from cards.engine.hexes import Hex
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import asks_for_fallen, fits, select, unit_pool
from cards.engine.spells import pending_spells, waiting_spell
from cards.engine.state import Resolving, State, Unit
from cards.engine.timing import has_left_play
from cards.engine.words import kind_words, opening, quality_words, series
from cards.language import tree
from cards.language.markup import plain_words
from cards.language.mechanics.spell_range import SpellRange
from cards.language.mechanics.spells import Retarget
from cards.language.wording.english import hexes

_SIDE_RULES = {"ally": "term.ally", "enemy": "term.enemy"}


class TargetChecks(NamedTuple):
    """What can be judged once a given number of targets is known, and no sooner."""

    tests: list[tuple[int, tree.Test]]
    attachments: list[tree.Attach]
    requires: list[tree.Condition]
    retargets: list[Retarget]


@lru_cache(maxsize=1024)
def _checks(power: Power) -> list[TargetChecks]:
    """By the number of targets known: "target unit in target hex" has to wait for the hex."""
    program = power.program or tree.Program("spell", ())
    checks = [TargetChecks([], [], [], []) for _ in range(len(program.targets) + 1)]
    for index, slot in enumerate(program.targets):
        for test in slot.kind.tests:
            checks[max(index + 1, _targets_needed(test))].tests.append((index, test))
    for attach in tree.find(program.effects, tree.Attach, into_quotes=False):
        named = tree.walk((attach.rider, attach.host))
        if all(isinstance(ref, tree.This | tree.Target | tree.Again) for ref in named):
            checks[_targets_needed(attach)].attachments.append(attach)
    for retarget in tree.find(program.effects, Retarget, into_quotes=False):
        if isinstance(retarget.to, tree.Target):
            checks[_targets_needed(retarget)].retargets.append(retarget)
    if program.requires:
        checks[_targets_needed(program.requires)].requires.append(program.requires)
    return checks


def _targets_needed(node: object) -> int:
    return max((target.index + 1 for target in tree.find(node, tree.Target)), default=0)


def slots_of(power: Power) -> tuple[tree.TargetSlot, ...]:
    return power.program.targets if power.program else ()


def origin_of(unit: Unit, power: Power, targets: tuple[Target, ...]) -> Origin:
    return Origin(unit.id, power.name, power.range, power.program, targets, power.is_spell)


def range_of(state: State, unit: Unit, power: Power) -> int | None:
    """Its printed Range, with whatever changes the Range of the unit's spells."""
    if power.range is None or not power.is_spell:
        return power.range
    changes = state.effects_on(unit.id, "spellrange")
    shifts = [
        (e.trait.least, e.trait.amount * e.copies)
        for e in changes
        if isinstance(e.trait, SpellRange)
    ]
    hexes = power.range + sum(size for least, size in shifts if not least)
    for least, size in sorted((each for each in shifts if each[0]), reverse=True):
        hexes = max(hexes + size, min(hexes, least))
    return max(hexes, 0)


def targets_refusals(
    state: State, unit: Unit, power: Power, targets: tuple[Target, ...]
) -> Refusals:
    slots, found = slots_of(power), []
    needed = sum(not slot.optional for slot in slots)
    if not needed <= len(targets) <= len(slots):
        words = series([f"target {kind_words(slot.kind, state.stat_names)}" for slot in slots])
        span = "" if needed == len(slots) else f"from {needed} to "
        takes = f"{span}{counted(len(slots), 'target')} ({words})" if slots else "no target"
        called = f"That mode of {power.name}" if power.modes else power.name
        rules = ("term.target", "effect.modes") if power.modes else ("term.target",)
        found.append(refusal(f"{called} takes {takes}, not {len(targets)}.", *rules))
    for known in range(1, min(len(targets), len(slots)) + 1):
        found += last_target_refusals(state, unit, power, targets[:known])
    return tuple(dict.fromkeys(found))


def target_pool(state: State, kind: tree.Kind) -> list[Target]:
    """All of the right sort, legal or not."""
    if kind.noun == "spell":
        return [*pending_spells(state)]
    return [*(state.board if kind.noun == "hex" else unit_pool(state, kind))]


def last_target_refusals(
    state: State,
    unit: Unit,
    power: Power,
    targets: tuple[Target, ...],
    set_off: Origin | None = None,
) -> Refusals:
    return worded(last_target_objections(state, unit, power, targets, set_off))


def last_target_objections(
    state: State,
    unit: Unit,
    power: Power,
    targets: tuple[Target, ...],
    set_off: Origin | None = None,
) -> Objections:
    """What is wrong with the last of these targets, given those before it.

    `set_off` is a triggered ability's origin, which knows the units of its event.
    """
    kind, target = slots_of(power)[len(targets) - 1].kind, targets[-1]
    if not _is_of_sort(target, kind):
        return (
            objection(
                lambda: (
                    f"{power.name} takes a target {kind_words(kind, state.stat_names)}, "
                    f"and {state.name(target)} is a {_sort_of(target)}."
                ),
                "term.target",
            ),
        )
    return (
        *(() if asks_for_fallen(kind) else _out_of_bounds(state, unit, power, target)),
        *_out_of_range(state, unit, power, target, kind),
        *wording_refusals(state, unit, power, targets, set_off),
    )


def _is_of_sort(target: Target, kind: tree.Kind) -> bool:
    return _sort_of(target) == kind.noun


def _sort_of(target: Target) -> str:
    return "hex" if isinstance(target, Hex) else "spell" if type(target) is SpellTarget else "unit"


def _out_of_bounds(state: State, unit: Unit, power: Power, target: Target) -> Iterator[Objection]:
    if isinstance(target, Hex):
        if target not in state.board:
            yield objection(lambda: "That hex is off the board.", "board.open", "term.target")
        return
    yield from has_left_play(state.units[target])
    if isinstance(target, SpellTarget):
        spell = waiting_spell(state, target)
        if spell is None or spell.name != target.spell:
            yield objection(
                lambda: f"{state.name(target)} is neither declared nor on the stack.",
                "spell.countered",
                "term.target",
            )
        return
    yield from own_rider(state, unit, target)
    yield from forbidden(state, target, "be targeted", unit.id, power.entry.section)


def own_rider(state: State, unit: Unit, target: str) -> Objections:
    if state.units[target].host != unit.id:
        return ()
    return (
        objection(
            lambda: f"{unit.name} can't target {state.name(target)}, which is attached to it.",
            "attach.no-target",
        ),
    )


def _out_of_range(
    state: State, unit: Unit, power: Power, target: Target, kind: tree.Kind
) -> Iterator[Objection]:
    if not (isinstance(target, Hex) and kind.placed):
        yield from _too_far(state, unit, power, target)


def unread_target_refusals(
    state: State, unit: Unit, power: Power, targets: tuple[Target, ...]
) -> Iterator[Objection]:
    """What rules out these targets whatever the text says. Only text can place a far hex."""
    for target in targets:
        if isinstance(target, Hex):
            yield from _out_of_bounds(state, unit, power, target)
        else:
            yield from own_rider(state, unit, target)
            yield from _too_far(state, unit, power, target)


def _too_far(state: State, unit: Unit, power: Power, target: Target) -> Iterator[Objection]:
    # A trigger, or a spell whose cost was the caster, reaches from where the unit last stood.
    if power.range is None or not (unit.in_play or power.cost or power.mode == "triggered"):
        return
    if not isinstance(target, Hex) and not state.units[target].in_play:
        return
    distance = unit.at.distance(state.place(target))
    if distance > (reach := range_of(state, unit, power) or 0):

        def words() -> str:
            name = opening(state.name(target)) if isinstance(target, Hex) else state.name(target)
            text = f"{name} is {hexes(distance)} from {unit.name}, and {power.name}"
            return f"{text} has Range {reach}."

        yield objection(words, "spell.range")


def wording_refusals(
    state: State,
    unit: Unit,
    power: Power,
    targets: tuple[Target, ...],
    set_off: Origin | None = None,
) -> Iterator[Objection]:
    """What the card's text rules out, by the checks that the last of these targets completes."""
    checks, slots = _checks(power)[len(targets)], slots_of(power)
    if not any(checks):
        return
    scope = Scope(
        set_off._replace(targets=targets)
        if set_off
        else origin_of(unit, power, targets)._replace(range=range_of(state, unit, power))
    )
    wrong_sort = {at for at, each in enumerate(targets) if not _is_of_sort(each, slots[at].kind)}

    def can_judge(node: object) -> bool:
        """False if it refers to a hex given for a unit, or the reverse, which is refused anyway."""
        return not wrong_sort or wrong_sort.isdisjoint(
            t.index for t in tree.find(node, tree.Target)
        )

    for index, test in checks.tests:
        if index in wrong_sort or not can_judge(test):
            continue
        if not fits(state, scope, targets[index], (test,)):
            yield _failed_test(state, unit, power, targets[index], slots[index].kind, test)
    for attach in filter(can_judge, checks.attachments):
        rider, host = (select(state, scope, ref)[0] for ref in (attach.rider, attach.host))
        if isinstance(rider, str) and isinstance(host, str):
            yield from attach_refusals(state, rider, host)
    for retarget in filter(can_judge, checks.retargets):
        caster, new = (select(state, scope, ref)[0] for ref in (retarget.spell, retarget.to) if ref)
        spell = waiting_spell(state, str(caster))
        if spell and not any(new in legal for legal in new_targets(state, spell)):
            yield _not_a_new_target(state, new, spell.name)
    if not all(holds(state, scope, each) for each in filter(can_judge, checks.requires)):
        yield objection(
            lambda: plain_words(f"The condition for using {power.name} isn't met: “{power.text}”"),
            "effect.requires",
        )


def new_targets(state: State, spell: Cast | Resolving) -> list[list[Target]]:
    """For each target of a waiting spell, the others that its caster could have declared."""
    cast = spell if isinstance(spell, Cast) else spell.cast
    if cast is None or cast.power is None:
        return []
    unit, power, old = state.units[cast.unit], cast.power, spell.targets
    return [
        [
            new
            for new in target_pool(state, slot.kind)
            if new != old[index]
            and not targets_refusals(state, unit, power, (*old[:index], new, *old[index + 1 :]))
        ]
        for index, slot in enumerate(slots_of(power)[: len(old)])
    ]


def _failed_test(
    state: State, unit: Unit, power: Power, target: Target, kind: tree.Kind, test: tree.Test
) -> Objection:
    side = test.side if isinstance(test, tree.Side) else ""

    def words() -> str:
        stats = state.stat_names
        if side in _SIDE_RULES:
            relation = f"{quality_words(test, stats)} of {unit.name}"
            fact = f"not its own {side}" if target == unit.id else f"not {relation}"
        elif isinstance(test, tree.OnTerrain):
            terrain = state.board.terrain_at(state.place(target))
            fact = terrain if isinstance(target, Hex) else f"on {terrain}"
        elif isinstance(test, tree.Not):
            fact = quality_words(test.test, stats)
        else:
            fact = f"not {quality_words(test, stats)}"
        wanted = f"{power.name} takes a target {kind_words(kind, stats)}"
        return f"{wanted}, and {state.name(target)} is {fact}."

    rules = [_SIDE_RULES.get(side, "term.target")]
    if side and (unit.owner or (isinstance(target, str) and state.units[target].owner)):
        rules.append("effect.control")
    return objection(words, *rules, *(["effect.modes"] if power.modes else []))


def _not_a_new_target(state: State, new: Target, spell: str) -> Objection:
    return objection(
        lambda: f"{state.name(new)} couldn't be declared as a new target of {spell}.",
        "spell.redirected",
    )
