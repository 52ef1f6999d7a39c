"""Units that a step or a result names, and that are not in the starting position."""

import re
from collections.abc import Iterator

from cards.edition import Edition
from cards.engine.cards import Card, read_card
from cards.engine.entering import id_stem
from cards.engine.hexes import CENTRE
from cards.engine.state import State, Unit
from cards.language import tree
from cards.language.mechanics.tokens import TokenCard
from cards.language.record import CardRecord

_NUMBERED = re.compile(r"(.+)-[1-9][0-9]{0,5}")


def with_later_units(state: State, written: object, edition: Edition | None) -> State:
    """The state to read `written` against: it also has each unit that is named and could enter.

    Whether such a unit has entered play by then is found out when the step is played.
    """
    named = [each for each in _possible_ids(written) if type(each) is str and "-" in each]
    named = [name for name in named if name not in state.units]
    stems = {name: found[1] for name in named if (found := _NUMBERED.fullmatch(name))}
    if not stems:
        return state
    wanted, cards = set(stems.values()), dict[str, Card]()
    for name in _names_of_cards(state, edition):
        if id_stem(name) in wanted:
            record = find_card(name, state, edition) or CardRecord(name)
            cards.setdefault(id_stem(name), read_card(record, state.vocabulary))
            if len(cards) == len(wanted):
                break
    later = {
        name: Unit(name, cards[stem], 1, CENTRE, 1, entered=1)
        for name, stem in stems.items()
        if stem in cards
    }
    return state.changed(units={**state.units, **later})


def find_card(name: str, state: State, edition: Edition | None) -> CardRecord | None:
    if found := state.vocabulary.token(name) or (edition and edition.cards.find(name)):
        return found
    return next((u.card.record for u in state.units.values() if u.card.name == name), None)


def _names_of_cards(state: State, edition: Edition | None) -> Iterator[str]:
    """The likeliest come first, so that the catalogue is seldom listed."""
    tokens = [read_card(record, state.vocabulary) for record in state.vocabulary.tokens]
    cards = [*tokens, *(unit.card for unit in state.units.values())]
    yield from (card.name for card in cards)
    powers = [power for card in cards for power in card.powers]
    powers += state.defined.every_power() if state.defined else ()
    yield from (token.name for power in powers for token in tree.find(power.program, TokenCard))
    yield from edition.cards.names() if edition else ()


def _possible_ids(written: object) -> list[object]:
    """An id is a step's value, an item of its targets, a key of `units`, or a unit's host."""
    found = [*written.values()] if type(written) is dict else []
    for value in [each for each in found if type(each) in (list, tuple, dict)]:
        found += value
        if type(value) is dict:
            found += [each.get("attached_to") for each in value.values() if type(each) is dict]
    return found
