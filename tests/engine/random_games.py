"""Seeded random games: random cards, played by picking among the listed choices."""

import random
from dataclasses import replace

from cards.engine import actions
from cards.engine.choices import choices
from cards.engine.game import apply
from cards.engine.hexes import Board
from cards.engine.options import OPTION_VALUES
from cards.scenarios.reading import read_scenario
from tests.engine.games import piece, scenario

BASIC_PLAYED = [
    "Deal 2 DMG to target unit.",
    "Deal X DMG to each unit in target hex, where X is half the number of enemies, rounded up.",
    "Each local or adjacent ally regains 2 Life.",
    "Attach this unit to target unit.",
    "Attach this unit to target enemy for 2 turns.",
    "Detach target attached unit.",
    "Detach each unit attached to this unit.",
    "Move target unit to target hex.",
    "Move each enemy to this unit's hex.",
    "Target unit gains +2 DEF and -1 Move for 2 turns.",
    "Target enemy can't attack until end of turn.",
    'Target unit gains "When this unit leaves play, each local unit loses 1 Life" for 3 turns.',
    'Target ally gains "If this unit is engaged, it gains +1 Armor".',
]
MORE_PLAYED = [
    "Push target enemy up to 2 hexes away.",
    "Switch the positions of this unit and target ally.",
    "Prevent the next 2 DMG that would be dealt to target unit.",
    "Target hex becomes a water hex for 2 turns.",
    "Deal 1 DMG each to up to two target enemies.",
    "Roll a die. On a 5 or 6, destroy target assistant.",
    "For 2 turns, all damage that would be dealt to target ally is dealt to the caster instead.",
]
BASIC_STANDING = [
    "This unit's host gains +1 Armor.",
    "Each adjacent enemy can't cast spells.",
    "At the end of your turn, this unit's host loses 1 Life.",
    "When this unit attaches, its host can't move for 1 turn.",
    "When this unit leaves play, deal 2 DMG to each local or adjacent unit.",
]
MORE_STANDING = [
    "At the start of your turn, you may detach this unit.",
    "Whenever this unit is hit by an attack, deal 1 DMG to the attacker.",
    "This unit never becomes engaged.",
    "Each wounded ally gets +1 DEF.",
    "If this unit has moved this turn, it gets +1 ATK.",
]
PASSES = [actions.EndTurn()] * 3 + [actions.AttackStep(), actions.Resolve(), actions.ResolveOne()]


def random_scenario(dice, basic):
    played = BASIC_PLAYED + ([] if basic else MORE_PLAYED)
    standing = BASIC_STANDING + ([] if basic else MORE_STANDING)
    places, pieces = [list(place) for place in Board(2)], {}
    for number in range(6):
        where = dice.choice([*pieces] if pieces and dice.random() < 0.3 else places)
        instant = dice.choice(["", "; Instant"])
        allowed = dice.choice(["", " You may play this ability when attached to another unit."])
        pieces[f"u{number}"] = piece(
            number % 2 + 1,
            where,
            spell=dice.choice(played),
            ability=f"2 Uses -Trick{instant}; Range 2: {dice.choice(played)}{allowed}\n"
            f"-Nature: {dice.choice(standing)}",
            role="explorer" if number < 2 else "assistant",
            life=dice.randint(8, 12) if number < 2 else dice.randint(2, 6),
            **{"def": dice.randint(4, 14)},
        )
    options = {name: dice.choice(values) for name, values in OPTION_VALUES.items()}
    return scenario([], options=options, board={"radius": 2}, **pieces)


def answered(dice, state, action):
    """The action with a random answer to each question that it raises, and its outcome."""
    while (outcome := apply(state, action)).question:
        answer = dice.choice(outcome.question.answers)
        action = replace(action, choices=(*action.choices, answer))
    return action, outcome


def random_game(seed, basic=False, length=40):
    """The scenario's document, and (state before, action, outcome) for each legal step."""
    dice = random.Random(seed)
    document = random_scenario(dice, basic)
    state, steps = read_scenario(document).start, []
    while len(steps) < length and state.winner is None:
        unit = dice.choice([*state.units])
        listed = [*choices(state, unit).actions(roll=dice.randint(1, 20))]
        sort = dice.choice([*dict.fromkeys(map(type, listed))] or [None])
        pool = [each for each in listed if type(each) is sort] if dice.random() < 0.9 else []
        action, outcome = answered(dice, state, dice.choice(pool or PASSES))
        if outcome.verdict == "legal":
            steps.append((state, action, outcome))
            state = outcome.state
    return document, steps
