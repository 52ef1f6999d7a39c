from collections import Counter
from dataclasses import replace

import pytest

from cards.engine import events
from cards.engine.actions import UNROLLED, Attack, AttackStep, Cast, EndTurn, Play
from cards.engine.choices import choices
from cards.engine.game import resolves_first
from cards.engine.hexes import Board
from cards.engine.listing import legal_actions
from cards.engine.options import Options
from cards.engine.passives import effects_in_force
from cards.lab.game import PASS, Game, Reply
from cards.lab.maps import GameMap
from cards.lab.playing import play
from cards.lab.replays import scenario_of
from cards.lab.setup import Setup
from cards.scenarios.documents import dump_yaml, load_documents
from cards.scenarios.runner import check
from tests.engine.games import piece
from tests.engine.random_games import random_game
from tests.lab.labs import every_mechanic, moments, state_after

EDITION = every_mechanic()
DODGE = "1 Use -Dodge; Instant; Range 1: Move this unit to target hex."


def assert_listings_agree(state):
    for unit in state.units:
        slow = choices(state, unit).actions(roll=UNROLLED)
        expected = Counter(action for action in slow if not resolves_first(state, action))
        assert Counter(legal_actions(state, unit)) == expected


@pytest.mark.parametrize("seed", range(6))
def test_the_fast_listing_is_that_of_choices_in_random_games(seed):
    for state, _, _ in random_game(seed)[1][::3]:
        assert_listings_agree(state)


@pytest.mark.parametrize("number", range(6))
def test_a_bot_takes_only_listed_choices_and_no_cache_goes_stale(number):
    swamps = Board(terrain={place: "swamp" for place in Board() if (place.q - place.r) % 3 == 0})
    setup = Setup(EDITION, bots=("quick", "random"), game_map=GameMap(board=swamps))
    for at, (moment, choice) in enumerate(moments(setup, 2 * number, turns=8)):
        assert choice in list(moment.legal_choices())
        assert effects_in_force(moment.state) == effects_in_force(replace(moment.state))
        if at % 6 == 0:
            assert_listings_agree(moment.state)


def test_listing_words_no_refusal(monkeypatch):
    states = [moment.state for moment, _ in moments(Setup(EDITION), 0, turns=4)]
    monkeypatch.setattr(events.Objection, "text", property(lambda _: pytest.fail("Worded.")))
    listed = [a for state in states for unit in state.units for a in legal_actions(state, unit)]
    assert listed
    assert list(choices(states[0], "p1-explorer").actions())


@pytest.mark.parametrize(
    "options",
    [Options(), Options(attack_dice="ATKd20", critical="double", win="team", min_damage=1)],
)
@pytest.mark.parametrize("bots", [("quick", "quick"), ("random", "quick")])
def test_a_game_replays_as_a_scenario_that_needs_no_catalogue(bots, options):
    setup = Setup(EDITION.with_options(options), bots=bots)
    for number in range(4):
        finished = play(setup, setup.deal(number))
        assert not finished.game.halted
        (document,) = load_documents(dump_yaml(scenario_of(setup, finished)), "replay")
        result = check(document)
        assert (result["verdict"], result["mismatches"]) == ("legal", [])
        assert result["winner"] == finished.played.winner


def declared(seed, **defender):
    game = Game(state_after(a=piece(1), b=piece(2, **defender)), seed)
    while game.moment.stage != "declare":
        game.take(PASS)
    game.take(Attack("a", "b", UNROLLED))
    return game


def test_no_player_is_shown_a_roll_before_the_attack_step():
    rolls = set()
    for seed in range(20):
        game = declared(seed, ability=DODGE)
        game.take(PASS)
        assert (game.moment.player, game.moment.state.declared[0].roll) == (2, 1)
        game.take(PASS)
        assert game.steps[1] == AttackStep()
        rolls.add(game.steps[0].roll)
    assert len(rolls) > 8


def test_the_opponent_may_answer_with_instants_and_nothing_else():
    game = declared(1, ability=DODGE, spell="Deal 1 DMG to target unit.")
    game.take(PASS)
    offered = list(game.moment.legal_choices())
    assert Counter(map(type, offered)) == {Play: 7, type(PASS): 1}


def test_a_player_without_instants_is_not_asked():
    game = declared(1)
    game.take(PASS)
    assert (game.steps[-1], game.moment.player, game.moment.stage) == (EndTurn(), 2, "move")


def test_two_dice_are_rolled_as_two_and_a_choice_is_put_to_its_player():
    def cast(seed, spell):
        game = Game(state_after(a=piece(1, spell=spell), b=piece(2, life=20)), seed)
        for choice in (PASS, Cast("a", "Zap", ("b",)), PASS):
            game.take(choice)
        return game

    games = (cast(seed, "Deal 2d6 DMG to target enemy.") for seed in range(300))
    dealt = Counter(20 - game.state.units["b"].life for game in games)
    assert dealt[7] > 3 * max(dealt[2], dealt[12]) > 0
    game = cast(1, "You may deal 2 DMG to target enemy.")
    assert list(game.moment.legal_choices()) == [Reply(True), Reply(False)]
    game.take(Reply(True))
    assert game.state.units["b"].life == 18
