import json
import random
from dataclasses import replace
from functools import cache

import pytest

from cards.engine.actions import Attack, Cast, Move, Play
from cards.engine.choices import choices
from cards.engine.events import cited
from cards.engine.explaining import explain
from cards.engine.game import apply
from cards.engine.rules import MECHANIC_RULES, RULE_IDS
from cards.scenarios.reading import read_scenario
from cards.scenarios.report import report
from cards.scenarios.results import state_result, unit_result
from cards.scenarios.runner import play
from cards.scenarios.steps import write_step
from tests.engine.random_games import random_game

game = cache(random_game)
pytestmark = pytest.mark.parametrize("seed", range(25))


def test_every_position_can_exist(seed):
    for _, _, outcome in game(seed)[1]:
        state = outcome.state
        for unit in state.units.values():
            shown = unit_result(state, unit.id)
            assert unit.at in state.board
            assert (0 < unit.life <= unit.printed_life) == unit.in_play
            assert min(shown[key] for key in ("life", "move", "def", "dmg", "armor", "reach")) >= 0
            assert all(left >= 0 for left in shown["uses"].values())
            assert all(left > 0 for left in shown["turns_left"].values())
            below = unit
            for _ in state.units:
                below = state.units[below.host or below.id]
                assert below.at == unit.at and below.in_play == unit.in_play
            assert below.host is None, "attachments loop"


def test_each_event_is_a_sentence_that_cites_known_rules(seed):
    for _, _, outcome in game(seed)[1]:
        assert outcome.events
        for event in outcome.events:
            assert event.text[0].isupper() and event.text[-1] in ".”"
            assert event.rules and set(event.rules) <= RULE_IDS


def test_the_basic_sentences_ask_nothing_and_rest_on_no_further_mechanic(seed):
    for _, action, outcome in game(seed, basic=True)[1]:
        assert not action.choices
        assert MECHANIC_RULES.isdisjoint(cited(outcome.events))


def test_a_stat_is_the_sum_of_its_explanation(seed):
    for state, _, _ in game(seed)[1][::5]:
        for unit in state.units:
            told = explain(state, unit, "armor")
            assert told.value == told.printed + sum(c.amount for c in told.changes if c.active)


def test_nothing_derived_is_stale(seed):
    for _, _, outcome in game(seed)[1]:
        assert state_result(outcome.state) == state_result(replace(outcome.state))


def test_a_replay_from_the_written_steps_is_identical(seed):
    document, steps = game(seed)
    written = json.loads(json.dumps([write_step(action) for _, action, _ in steps]))
    replay = play(read_scenario(document | {"steps": written}))
    assert list(replay.outcomes) == [outcome for _, _, outcome in steps]
    assert "Verdict: legal" in report(replay)


def test_the_listed_choices_are_exactly_the_steps_that_are_accepted(seed):
    dice = random.Random(seed)
    for state, _, _ in dice.sample(game(seed)[1], 4):
        unit = dice.choice([*state.units])
        listed, before = set(choices(state, unit).actions()), repr(state)
        for action in listed | set(_attempts(dice, state, unit)):
            outcome = apply(state, action)
            if action in listed:
                assert outcome.verdict == "legal", (action, outcome.refusals)
            elif outcome.state.winner is None:
                assert outcome.verdict != "legal", action
                assert outcome.state is state and not outcome.events
                assert all(set(why.rules) <= RULE_IDS and why.rules for why in outcome.refusals)
        assert repr(state) == before


def _attempts(dice, state, unit):
    things = [*state.units] * 3 + [*state.board]
    yield from (Move(unit, to) for to in state.board)
    yield from (Attack(unit, target, 1) for target in state.units)
    for _ in range(15):
        targets = tuple(dice.choices(things, k=dice.randint(0, 2)))
        yield from (Cast(unit, "Zap", targets), Play(unit, "Trick", targets))
