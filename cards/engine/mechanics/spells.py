"""Countering a spell, and changing its target."""

from collections.abc import Iterable
from dataclasses import replace

from cards.engine.actions import Cast, Target
from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.events import Happening, QuestionKind
from cards.engine.hexes import Hex
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, select, units_in
from cards.engine.spells import waiting_spell
from cards.engine.state import Resolving, State
from cards.engine.table import Table
from cards.engine.targeting import new_targets
from cards.language.mechanics.spells import AimsAt, CasterOf, CounterSpell, Retarget, Uncounterable

add_rules("spell.countered", "spell.redirected")

Spell = Cast | Resolving


@REFERENCES.register(CasterOf)
def caster_of(state: State, scope: Scope, ref: CasterOf, mention: bool) -> Found:
    return tuple(unit.id for unit in units_in(state, select(state, scope, ref.spell)))


@TESTS.register(AimsAt)
def aims_at(state: State, scope: Scope, pool: Iterable[Target], test: AimsAt) -> list[Target]:
    wanted = set(select(state, scope, test.ref, mention=False))
    spells = ((unit.id, waiting_spell(state, unit.id)) for unit in units_in(state, pool))
    return [caster for caster, spell in spells if spell and wanted.intersection(spell.targets)]


def _spell(table: Table, scope: Scope, effect: CounterSpell | Retarget) -> tuple[str, Spell] | None:
    for caster in units_in(table.state, select(table.state, scope, effect.spell)):
        if spell := waiting_spell(table.state, caster.id):
            return caster.id, spell
    text = f"The spell is no longer waiting, so {scope.origin.name} does nothing to it."
    table.say(text, "stack.resolve")
    return None


def _replace_spell(table: Table, old: Spell, *new: Spell) -> None:
    field = "declared" if isinstance(old, Cast) else "stack"
    items = getattr(table.state, field)
    table.update(**{field: tuple(e for each in items for e in (new if each is old else [each]))})


@EXECUTIONS.register(CounterSpell)
def counter(table: Table, scope: Scope, effect: CounterSpell) -> None:
    if found := _spell(table, scope, effect):
        caster, spell = found
        cast = spell if isinstance(spell, Cast) else spell.cast
        if cast and Uncounterable() in cast.power.effects:
            table.say(f"{spell.name} says that it can't be countered.", "spell.countered")
            return
        _replace_spell(table, spell)
        text = f"{scope.origin.name} counters {table.state.name(caster)}'s {spell.name}"
        table.say(f"{text}, which does nothing. Any use stays spent.", "spell.countered")
        table.happenings.append(Happening("fizzled", caster, spell.name))


@EXECUTIONS.register(Uncounterable)
def already_done(table: Table, scope: Scope, effect: Uncounterable) -> None:
    """It mattered only while the spell was waiting."""


@CAN_BEGIN.register(CounterSpell)
@CAN_BEGIN.register(Retarget)
def is_waiting(state: State, scope: Scope, effect: CounterSpell | Retarget) -> bool:
    return any(waiting_spell(state, str(each)) for each in select(state, scope, effect.spell))


@EXECUTIONS.register(Retarget)
def retarget(table: Table, scope: Scope, effect: Retarget) -> None:
    if not (found := _spell(table, scope, effect)):
        return
    state, origin, rule, (caster, spell) = table.state, scope.origin, "spell.redirected", found
    name, old = f"{state.name(caster)}'s {spell.name}", spell.targets
    allowed = select(state, scope, effect.to) if effect.to else None
    legal = {
        index: fitting
        for index, others in enumerate(new_targets(state, spell))
        if (fitting := [each for each in others if allowed is None or each in allowed])
    }
    if not legal:
        text = f"{name} has no new target that fits and that its caster could have declared"
        table.say(f"{text}, so it stays as it is.", rule)
        return
    olds = [old[index] for index in legal]
    changing = table.ask(origin, f"which target of {name} changes?", _kind(olds), olds, rule)
    index = list(legal)[olds.index(changing)]
    new = table.ask(
        origin, f"what is the new target of {name}?", _kind(legal[index]), legal[index], rule
    )
    targets = (*old[:index], new, *old[index + 1 :])
    if isinstance(spell, Cast):
        _replace_spell(table, spell, replace(spell, targets=targets))
    else:
        _replace_spell(table, spell, spell._replace(origin=spell.origin._replace(targets=targets)))
    table.say(f"{name} now targets {state.name(new)} in place of {state.name(changing)}.", rule)


def _kind(targets: list[Target]) -> QuestionKind:
    return "hex" if isinstance(targets[0], Hex) else "unit"
