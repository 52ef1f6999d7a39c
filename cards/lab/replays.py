"""A bots' game as a scenario, which the checker and `check_scenario` play to the same end."""

from collections.abc import Mapping
from typing import Any

from cards.edition import Edition
from cards.engine.caveats import has_unread_passive, names_of
from cards.engine.options import Options
from cards.engine.state import State
from cards.lab.playing import Finished, play
from cards.lab.setup import Deal, Setup
from cards.language.record import CardRecord
from cards.names import name_key
from cards.scenarios.steps import write_step

_NO_BEARING_ON_PLAY = ("flavor", "set", "status", "copies", "art", "notes", "attach_kind")


def replay(setup: Setup, example: Mapping[str, Any], with_cards: bool = True) -> dict[str, Any]:
    """The scenario of a finding's `example`. It is played again, which gives the same game."""
    return scenario_of(setup, play(setup, Deal.from_dict(example)), with_cards)


def scenario_of(setup: Setup, finished: Finished, with_cards: bool = True) -> dict[str, Any]:
    """`with_cards`, it carries its cards, definitions and options, and outlasts changes to them."""
    deal, state = finished.played.deal, finished.game.state
    first, second = setup.bots if deal.first_bot == 1 else setup.bots[::-1]
    ignored = _unread_names(state, setup.edition_of(deal))
    is_unknown = has_unread_passive(state.changed(ignored=frozenset(map(name_key, ignored))))
    return {
        "title": f"Game {deal.seed} of the lab: {first} against {second}",
        **(_carried(setup.edition_of(deal), deal) if with_cards else {}),
        **({"ignore": ignored} if ignored else {}),
        **setup.position(deal),
        "steps": [write_step(step) for step in finished.game.steps],
        "expect": {
            "verdict": "unknown" if is_unknown else "legal",
            "winner": state.winner,
            "units": {unit.id: {"life": unit.life} for unit in state.units.values()},
        },
    }


def _unread_names(state: State, edition: Edition) -> list[str]:
    cards = (unit.card for unit in state.units.values() if edition.cards.find(unit.card.name))
    powers = [*(power for card in cards for power in card.powers), *state.unread_met]
    names = (next(filter(None, names_of(p)), "") for p in powers if p.might_act_by_itself)
    return sorted(set(names) - {""})


def _carried(edition: Edition, deal: Deal) -> dict[str, Any]:
    fielded = [edition.record(name) for name in dict.fromkeys(deal.teams[0] + deal.teams[1])]
    options, usual = edition.options.as_dict(), Options().as_dict()
    return {
        **({"options": options} if options != usual else {}),
        **edition.schema.as_dict(),
        **edition.definitions.as_dict(),
        "cards": [_written(card) for card in (*fielded, *edition.vocabulary.tokens)],
    }


def _written(card: CardRecord) -> dict[str, Any]:
    values = card.as_dict().items()
    return {k: v for k, v in values if v not in (None, "", []) and k not in _NO_BEARING_ON_PLAY}
