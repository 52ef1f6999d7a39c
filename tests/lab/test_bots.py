import pytest

from cards.catalogue.samples import sample_edition
from cards.engine.actions import UNROLLED, Attack
from cards.engine.game import apply
from cards.lab.playing import play
from cards.lab.running import simulate
from cards.lab.setup import Setup
from cards.lab.suggesting import next_actions
from tests.engine.games import piece
from tests.lab.labs import COUNTERS, KEYWORDS, every_mechanic, state_after, suggested

WARD = (
    "1 Use -Ward; Instant; Range 2: Prevent all DMG that would be dealt to target ally this turn."
)


def after_turn(state):
    for action in next_actions(state, whole_turn=True):
        outcome = apply(state, action)
        assert outcome.verdict == "legal"
        state = outcome.state
    return state


def test_quick_beats_random():
    setup = Setup(sample_edition(), bots=("quick", "random"))
    games = [play(setup, setup.deal(number)).played for number in range(12)]
    assert sum(game.winner == game.deal.first_bot for game in games) >= 11


def test_careful_takes_a_win_and_plays_the_same_from_the_same_seed():
    state = state_after(
        a=piece(1, spell="Deal 2 DMG to target unit.", dmg=0),
        b=piece(2, [4, 0], role="explorer", now=2),
        c=piece(2, [1, 0]),
    )
    steps = suggested(state, bot="careful")
    assert steps[-1] == {"cast": "Zap", "by": "a", "target": "b"}
    assert steps == suggested(state, bot="careful")


def test_the_bots_find_a_use_for_every_mechanic():
    cards = simulate(Setup(every_mechanic(), games=40))["cards"]
    assert {name for card in cards for name in card["unused"]} <= {"Swap"}
    assert [name for card in cards for name in card["unread"]] == ["Riddle"]


@pytest.mark.parametrize(
    ("gift", "host"),
    [("This unit's host gains +3 DMG.", "ally"), ("This unit's host gains -3 DMG.", "enemy")],
)
def test_it_attaches_where_the_line_does_most_good(gift, host):
    lines = f"-Ride; Range 2: Attach this unit to target unit.\n-Gift: {gift}"
    state = state_after(
        rider=piece(1, ability=lines, dmg=0), ally=piece(1), enemy=piece(2, [1, 0], dmg=3)
    )
    assert after_turn(state).units["rider"].host == host


@pytest.mark.parametrize(
    ("spell", "target"),
    [
        ("Target unit gains +3 DMG for 3 turns.", "ally"),
        ("Target unit gains Frenzy for 3 turns.", "ally"),
        ("Target unit is stunned for 3 turns.", "enemy"),
        ("Put 2 poison counters on target unit.", "enemy"),
    ],
)
def test_it_tells_a_buff_from_a_curse_by_what_it_does(spell, target):
    state = state_after(
        definitions={"keywords": KEYWORDS, "counters": COUNTERS},
        caster=piece(1, spell=spell, dmg=0, move=0, reach=0),
        ally=piece(1, [1, 0]),
        enemy=piece(2, [2, 0]),
    )
    assert {"cast": "Zap", "by": "caster", "target": target} in suggested(state)


def warded(steps, **setting):
    return state_after(
        steps,
        chief=piece(1, role="explorer", now=4),
        pawn=piece(1),
        guard=piece(1, ability=WARD),
        first=piece(2, dmg=3),
        second=piece(2, dmg=3),
        **setting,
    )


def test_it_holds_an_instant_until_its_explorer_is_hit():
    attacks = "{attack: pawn, by: first, roll: 20}, {attack: chief, by: second, roll: %d}"
    assert not any("play" in step for step in suggested(warded("")))
    assert suggested(warded(attacks % 20, active=2), 1) == []
    hit = warded(attacks % 20 + ", attack_step", active=2)
    assert suggested(hit, 1) == [{"play": "Ward", "by": "guard", "target": "chief"}]


def test_its_answer_to_a_declaration_does_not_depend_on_the_roll():
    dodge = "1 Use -Dodge; Instant; Range 1: Move this unit to target hex."
    answers = [
        suggested(
            state_after(
                f"{{attack: b, by: a, roll: {roll}}}",
                a=piece(1, dmg=5, reach=0),
                b=piece(2, ability=dodge, role="explorer"),
            ),
            2,
        )
        for roll in (1, 20)
    ]
    assert answers[0] == answers[1]
    assert answers[0][0]["play"] == "Dodge"


def test_a_wounded_explorer_keeps_out_of_reach():
    state = state_after(
        chief=piece(1, role="explorer", now=1),
        pawn=piece(1),
        enemy=piece(2, [2, 0], dmg=4, move=1),
    )
    after = after_turn(state)
    assert after.units["chief"].at.distance(after.units["enemy"].at) > 2


def test_a_host_goes_for_an_enemy_that_it_can_attack_and_not_for_its_own_rider():
    state = state_after(host=piece(1), rider=piece(2, "host"), enemy=piece(2, [4, 0]))
    assert after_turn(state).units["host"].at.distance(state.units["enemy"].at) == 2


def test_a_suggestion_stops_at_the_declarations_and_invents_no_roll():
    state = state_after(a=piece(1), b=piece(2, [3, 0]))
    assert next_actions(state)[-1] == Attack("a", "b", UNROLLED)
    assert after_turn(state).active == 2
