"""Granting the team's keywords, taking them away, and asking who has one."""

from collections.abc import Iterable
from dataclasses import replace

from cards.engine.actions import Target
from cards.engine.amounts import KNOWN_AFTER_LEAVING, amount
from cards.engine.effects import AFTER_GIVING, EXECUTIONS, KEPT_OFF
from cards.engine.events import Refusals, refusal
from cards.engine.keywords import KEYWORDS
from cards.engine.passives import WHEN_GIVEN, keywords_of
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, units_in
from cards.engine.state import State
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.triggers import EVENTS, TriggerEvent, fire_triggers
from cards.language.mechanics.keywords import (
    BarsKeyword,
    EndKeyword,
    HasKeyword,
    Keyword,
    LacksKeyword,
)
from cards.language.numbers import MAX_NUMBER
from cards.language.stat_names import StatNames

add_rules("keyword.has", "terrain.text", "game.house-rule")
EVENTS.add("keyword", "{patient} gains {about}")
KNOWN_AFTER_LEAVING.add(HasKeyword, lambda test: True)


class _KeywordTrait:
    def rules(self, trait: object) -> tuple[str, ...]:
        return ("keyword.has",)

    def topic(self, trait: object) -> str:
        return KEYWORDS


@handles(Keyword)
class KeywordHandler(_KeywordTrait, TraitHandler[Keyword]):
    def words(self, trait: Keyword, stats: StatNames) -> str:
        return trait.name if trait.number is None else f"{trait.name} {trait.number}"


@handles(LacksKeyword)
class LacksHandler(_KeywordTrait, TraitHandler[LacksKeyword]):
    is_gained = False

    def words(self, trait: LacksKeyword, stats: StatNames) -> str:
        return f"loses {trait.name}"


@handles(BarsKeyword)
class BarsHandler(_KeywordTrait, TraitHandler[BarsKeyword]):
    is_gained = False

    def words(self, trait: BarsKeyword, stats: StatNames) -> str:
        return f"can't gain {trait.name}"


@WHEN_GIVEN.register(Keyword)
def fix_number(state: State, scope: Scope, trait: Keyword) -> Keyword:
    if trait.number is None:
        return trait
    return replace(trait, number=min(max(amount(state, scope, trait.number), 0), MAX_NUMBER))


@KEPT_OFF.register(Keyword)
def barred(state: State, unit_id: str, trait: Keyword) -> Refusals:
    cant = f"{state.name(unit_id)} can't gain {trait.name}"
    return tuple(
        refusal(f"{cant}, because of {effect.name}.", *effect.rules)
        for effect in state.effects_on(unit_id, KEYWORDS)
        if effect.trait == BarsKeyword(trait.name)
    )


@AFTER_GIVING.register(Keyword)
def announce(table: Table, before: State, unit_id: str, trait: Keyword) -> None:
    if trait.name in keywords_of(table.state, unit_id).keys() - keywords_of(before, unit_id).keys():
        fire_triggers(table, TriggerEvent("keyword", patient=unit_id, about=trait.name))


@EXECUTIONS.register(EndKeyword)
def end_keyword(table: Table, scope: Scope, effect: EndKeyword) -> None:
    units, rules = subjects(table, scope, effect.who), scope.take_rules()
    for unit in units:
        had = keywords_of(table.state, unit.id)
        kept = tuple(
            each
            for each in unit.effects
            if not (isinstance(each.trait, Keyword) and each.trait.name in effect.names)
        )
        table.put(unit._replace(effects=kept))
        for name in effect.names:
            text = f"no longer has {name}" if name in had else f"doesn't have {name}"
            if name in keywords_of(table.state, unit.id):
                text = f"keeps {name}, which is printed on it or comes from a passive ability"
            table.say(f"{unit.name} {text}.", "keyword.has", *rules)


@TESTS.register(HasKeyword)
def has_keyword(
    state: State, scope: Scope, pool: Iterable[Target], test: HasKeyword
) -> list[Target]:
    scope.rely_on("keyword.has")
    units = units_in(state, pool)
    return [u.id for u in units if not keywords_of(state, u.id).keys().isdisjoint(test.names)]
