"""Putting tokens into play."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from cards.engine.actions import Target
from cards.engine.amounts import KNOWN_AFTER_LEAVING
from cards.engine.cards import Card, read_card
from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects import EXECUTIONS
from cards.engine.entering import add_units, announce_entry, check_room
from cards.engine.lasting import FOREVER, Lifespan
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, hexes_of, units_in
from cards.engine.state import State
from cards.engine.subjects import announced_size, say_not_attached
from cards.engine.table import Table
from cards.engine.triggers import EVENTS
from cards.language import tree
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.tokens import (
    CreateTokens,
    JustCreated,
    NewToken,
    TokenCard,
    TokenNamed,
)
from cards.language.record import TOKEN, CardRecord
from cards.language.vocabulary import Vocabulary
from cards.names import name_key

add_rules("token.create", "token.arrival")
EVENTS.add("enter play", "{patient} enters play")
KNOWN_AFTER_LEAVING.add(TokenNamed, lambda test: True)

_LAST_MADE = NewToken()


@lru_cache(maxsize=1024)
def token_card(token: TokenCard, vocabulary: Vocabulary) -> Card:
    record = vocabulary.token(token.name) or _new_record(token.name, vocabulary)
    lines = [_line(token.name, trait) for trait in token.traits]
    text = "\n".join(["Abilities:", *lines, record.text]) if lines else record.text
    return read_card(replace(record.updated(dict(token.stats)), text=text), vocabulary)


def _new_record(name: str, vocabulary: Vocabulary) -> CardRecord:
    """A token that has no card has the faction and types that its name says: "Kaalik Insect"."""
    words = f" {name_key(name)} "
    types = tuple(tribe for tribe in vocabulary.tribes if f" {name_key(tribe)} " in words)
    return CardRecord(name, TOKEN, types=types)


def _line(name: str, trait: tree.Trait) -> str:
    if isinstance(trait, Keyword):
        return f"-{trait.name}" + ("" if trait.number is None else f" {trait.number}")
    return f"-{name}: {trait.text}" if isinstance(trait, tree.Granted) else ""


@EXECUTIONS.register(CreateTokens)
def create(table: Table, scope: Scope, effect: CreateTokens) -> None:
    state, origin = table.state, scope.origin
    source, card = state.units[origin.source], token_card(effect.card, state.vocabulary)
    scope.mentioned[_LAST_MADE] = scope.mentioned[effect.made] = ()
    timer = start_timer(state, source.id, effect.duration)
    if timer is None:
        say_not_attached(table, scope)
        return
    number = announced_size(table, scope, effect.amount)
    hexes = hexes_of(state, scope, effect.where) if effect.where and number else [source.at]
    if not (number and hexes):
        table.say(f"{origin.name} puts no token into play.", "token.create", *scope.take_rules())
        return
    check_room(table, card, number * len(hexes))
    lifespan = None if timer == FOREVER else Lifespan(origin.name, timer)
    places = [place for place in hexes for _ in range(number)]
    new = add_units(table, card, source.player, places, lifespan)
    rules = (*scope.take_rules(), *([timer_rule(timer)] if lifespan else []))
    for unit in new:
        text = f"{unit.name} enters play in {state.name(unit.at)} for player {unit.player}"
        table.say(f"{text}{timer.describe()}.", "token.create", *rules)
    scope.mentioned[_LAST_MADE] = scope.mentioned[effect.made] = tuple(unit.id for unit in new)
    announce_entry(table, new)


@REFERENCES.register(NewToken)
def new_token(state: State, scope: Scope, ref: NewToken, mention: bool) -> Found:
    return scope.mentioned.get(ref, ())


@TESTS.register(JustCreated)
def just_created(
    state: State, scope: Scope, pool: Iterable[Target], test: JustCreated
) -> list[Target]:
    return [each for each in pool if each in scope.mentioned.get(_LAST_MADE, ())]


@TESTS.register(TokenNamed)
def named(state: State, scope: Scope, pool: Iterable[Target], test: TokenNamed) -> list[Target]:
    return [unit.id for unit in units_in(state, pool) if unit.card.name == test.name]
