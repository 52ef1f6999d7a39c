"""Keywords, counters, terrain text and house rules in play."""

import random

import pytest

from cards.engine.actions import EndTurn
from cards.engine.choices import choices
from cards.engine.game import apply
from cards.errors import BadInput
from cards.scenarios.reading import read_scenario
from cards.scenarios.results import state_result
from cards.scenarios.runner import play
from cards.scenarios.steps import read_step, write_step
from tests.engine.games import LIBRARY, piece, scenario


def ruled(steps="", defined=None, counters=None, **setting):
    document = scenario(steps, **setting) | (defined or {})
    for unit in document["units"]:
        unit["counters"] = (counters or {}).get(unit["id"])
    return play(read_scenario(document, LIBRARY))


def units(*args, **kwargs):
    result = ruled(*args, **kwargs).as_dict()
    assert result["verdict"] == "legal", result["events"]
    return result["units"]


def keywords(**texts):
    return {"keywords": [{"name": n.replace("_", " "), "text": t} for n, t in texts.items()]}


def test_a_keyword_can_include_another_and_pass_its_number_on():
    defined = keywords(Tank_N="-Plated N\n-Slow: This unit gets -1 Move.")
    me = units(defined=defined, me=piece(1, ability="-Tank 3, Plated 1"))["me"]
    assert (me["armor"], me["move"]) == (3, 1)


@pytest.mark.parametrize(
    "texts, message",
    [
        ({"Echo": "-Echo"}, "Echo includes itself\\."),
        ({"Ping": "Pong", "Pong": "This unit has Ping."}, "includes Pong, which includes Ping"),
    ],
)
def test_a_keyword_that_includes_itself_is_a_fault(texts, message):
    with pytest.raises(BadInput, match=message):
        ruled(defined=keywords(**texts), me=piece(1))


def test_a_keyword_may_spread_itself_to_other_units():
    defined = keywords(Linked="-Chain: Adjacent allies have Linked.\n-Plated 1")
    found = units(
        "{move: a, to: [-1, 0]}",
        defined,
        a=piece(1, (-2, 0), ability="-Linked"),
        b=piece(1, (0, 0)),
        c=piece(1, (1, 0)),
        d=piece(1, (3, 0)),
    )
    assert [found[each]["armor"] for each in "abcd"] == [1, 1, 1, 0]


def test_passives_that_contradict_each_other_are_a_fault():
    fickle = piece(1, ability="-Fickle: Units without Stunned have Stunned.")
    with pytest.raises(BadInput, match=r"keep giving a keyword.*Fickle"):
        ruled(me=fickle)


def test_a_lost_keyword_comes_back_with_a_later_grant():
    strip = piece(1, spell="Target enemy loses Plated.")
    steps = "{cast: Zap, by: me, target: foe}, end_turn"
    foe = piece(2, (1, 0), ability="-Plated 2")
    assert units(steps, me=strip, foe=foe)["foe"]["armor"] == 0
    steps += ", {referee: grant, unit: foe, keyword: Plated 1}"
    assert units(steps, me=strip, foe=foe)["foe"]["armor"] == 1


SHRINE = {"terrains": [{"name": "shrine", "text": "1 Use -Pray: This unit regains 2 Life."}]}
AT_A_SHRINE = {"board": {"terrain": {"shrine": [[1, 0]]}}, "me": piece(1, now=3)}


def test_a_played_ability_is_had_only_while_its_definition_is():
    early = ruled("{play: Pray, by: me}", SHRINE, **AT_A_SHRINE)
    assert (early.verdict, early.rules) == ("illegal", ["terrain.text"])
    assert not choices(early.state, "me").abilities
    there = ruled("{move: me, to: [1, 0]}", SHRINE, **AT_A_SHRINE).state
    assert [each.power.name for each in choices(there, "me").abilities] == ["Pray"]
    me = units("{move: me, to: [1, 0]}, {play: Pray, by: me}, resolve", SHRINE, **AT_A_SHRINE)["me"]
    assert (me["life"], me["uses"]) == (5, {"Pray": 0})


def test_a_rider_has_the_text_of_new_terrain():
    steps = "{referee: terrain, at: [0, 0], terrain: swamp}"
    assert units(steps, host=piece(1), rider=piece(1, "host"))["rider"]["move"] == 1


def test_a_house_rule_is_cited_by_its_own_id():
    rule = {"name": "Heavy", "text": "This unit gets -1 Move.", "rule": "house.heavy"}
    ruling = ruled("{move: me, to: [2, 0]}", {"house_rules": [rule]}, me=piece(1))
    assert ruling.rules == ["move.once", "game.house-rule", "house.heavy"]


def test_unread_text_matters_only_once_a_unit_has_it():
    defined = keywords(Odd="Time runs backwards.")
    assert ruled("end_turn", defined, me=piece(1)).verdict == "legal"
    steps = "{referee: grant, unit: me, keyword: Odd, turns: end}, end_turn"
    ruling = ruled(steps, defined, me=piece(1))
    assert (ruling.verdict, ruling.step) == ("unknown", None)
    assert any("the keyword Odd" in event.text for _, event in ruling.events())
    assert ruled(steps, defined | {"ignore": ["Odd"]}, me=piece(1)).verdict == "legal"


def test_an_unknown_keyword_leaves_the_verdict_unknown_unless_ignored():
    me = piece(1, ability="-Flying 2")
    assert ruled(me=me).verdict == "unknown"
    assert ruled(defined={"ignore": ["Flying"]}, me=me).verdict == "legal"


def test_each_unit_of_a_group_counts_its_own_counters():
    found = units(
        "{cast: Zap, by: me}, end_turn",
        counters={"a": {"frost": 1}, "b": {"frost": 2}},
        me=piece(
            1,
            spell="Each enemy loses 2 Life for each frost counter on it.",
            ability="-Chill: Enemies get -1 Move for each frost counter on them.",
        ),
        a=piece(2, (1, 0)),
        b=piece(2, (2, 0)),
    )
    assert [(found[each]["life"], found[each]["move"]) for each in "ab"] == [(7, 1), (5, 0)]


@pytest.mark.parametrize(
    "spell, choices, mine, theirs",
    [
        ("Remove 5 ash counters from target enemy.", [], {"ash": 1}, {"ice": 1}),
        ("Remove all counters from target enemy.", [], {"ash": 1}, {}),
        ("Remove a counter from target enemy.", ["ice"], {"ash": 1}, {"ash": 2}),
        ("Remove up to 2 ash counters from target enemy.", [1], {"ash": 1}, {"ash": 1, "ice": 1}),
        ("Double the ash counters on target enemy.", [], {"ash": 1}, {"ash": 4, "ice": 1}),
        ("Move 3 ash counters from target enemy to this unit.", [], {"ash": 3}, {"ice": 1}),
        (
            "Remove all ash counters from target enemy. Put that many ice counters on this unit.",
            [],
            {"ash": 1, "ice": 2},
            {"ice": 1},
        ),
    ],
)
def test_counters_are_removed_and_moved(spell, choices, mine, theirs):
    steps = [{"cast": "Zap", "by": "me", "target": "foe", "choices": choices}, "end_turn"]
    counters = {"me": {"ash": 1}, "foe": {"Ash": 2, "ice": 1}}
    found = units(steps, None, counters, me=piece(1, spell=spell), foe=piece(2, (1, 0)))
    assert (found["me"]["counters"], found["foe"]["counters"]) == (mine, theirs)


def test_an_offer_to_remove_counters_needs_them_all():
    text = (
        "-Vent: At the end of your turn, you may remove 2 heat counters from this unit. "
        "If you do, this unit regains 3 Life."
    )
    me = units("end_turn", None, {"me": {"heat": 1}}, me=piece(1, ability=text, now=1))["me"]
    assert (me["life"], me["counters"]) == (1, {"heat": 1})


def test_a_dead_unit_is_counted_with_the_counters_that_it_had():
    text = (
        "-Burst: When this unit dies, deal DMG to each adjacent unit equal to the number of "
        "heat counters on this unit."
    )
    steps = "{referee: remove, unit: me}, resolve"
    found = units(steps, None, {"me": {"heat": 4}}, me=piece(1, ability=text), foe=piece(2, (1, 0)))
    assert (found["foe"]["life"], found["me"]["counters"]) == (5, {})


def test_the_referees_steps_are_played_and_written_back():
    ruling = ruled(
        "{referee: add_counters, unit: me, counter: Ash, number: 3}, "
        "{referee: remove_counters, unit: me, counter: ash}, "
        "{referee: grant, unit: me, keyword: plated 2, turns: 2}, "
        "{referee: bring_in, card: kaalik grub, player: 2, at: [1, 0]}",
        me=piece(1),
    )
    found = ruling.as_dict()["units"]
    assert (found["me"]["counters"], found["me"]["armor"]) == ({"ash": 2}, 2)
    assert found["kaalik-grub-1"]["player"] == 2
    for action in ruling.scenario.steps:
        assert read_step(write_step(action), ruling.scenario.start) == action


@pytest.mark.parametrize(
    "step, message",
    [
        ("{referee: grant, unit: me, keyword: Stuned}", "no keyword.*Stunned"),
        ("{referee: grant, unit: me, keyword: Plated}", "takes a number"),
        ("{referee: bring_in, card: Grnt, player: 1, at: [0, 0]}", "no card named.*Grunt"),
        ("{move: kaalik-grub-1, to: [1, 0]}", "step 1: No unit .* has entered play by now"),
        ("{move: kalik-grub-1, to: [1, 0]}", "no unit has that id"),
    ],
)
def test_a_faulty_step_names_its_cause(step, message):
    with pytest.raises(BadInput, match=message):
        ruled(step, me=piece(1))


@pytest.mark.parametrize("seed", range(4))
def test_what_is_remembered_between_steps_is_never_stale(seed):
    dice = random.Random(seed)
    defined = keywords(Warm="Adjacent allies with a poison counter have Plated 2.")
    defined["house_rules"] = [
        {"name": "Grit", "text": "If this unit has 5 or less Life, it has Warm."}
    ]
    board = {"radius": 2, "terrain": {"swamp": [[0, 0], [1, 0], [0, 1]]}}
    pieces = {
        f"{card}{player}".lower(): piece(player, (player - 1, row), card)
        for player in (1, 2)
        for row, card in enumerate(["Hexer", "Puffcap", "Archer"], -1)
    }
    state = ruled(defined=defined, board=board, **pieces).state
    for _ in range(40):
        mine = [unit.id for unit in state.in_play() if unit.player == state.active]
        legal = [action for unit in mine for action in choices(state, unit).actions(roll=15)]
        sort = dice.choice([*dict.fromkeys(map(type, legal)), None])
        action = dice.choice([each for each in legal if type(each) is sort] or [EndTurn()])
        state = apply(state, action).state
        assert state_result(state) == state_result(state.with_cache({}))
