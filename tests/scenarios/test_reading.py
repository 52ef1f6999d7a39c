import json
import random
from copy import deepcopy

import pytest

from cards.errors import BadInput
from cards.scenarios.documents import load_documents
from cards.scenarios.position import MAX_UNITS
from cards.scenarios.reading import MAX_STEPS, read_scenario
from cards.scenarios.report import report
from cards.scenarios.runner import check, play
from cards.scenarios.steps import read_step, write_step
from tests.engine.games import LIBRARY

SEER = {"id": "seer", "card": "Kaalik Seer", "player": 1, "at": [0, 0]}
GRUNT = {"id": "grunt", "card": "Grunt", "player": 2, "at": [1, 0]}
EVERY_STEP = [
    {"move": "seer", "to": [1, 0]},
    {"attack": "grunt", "by": "seer", "roll": 12},
    {"referee": "spend", "unit": "seer", "name": "Mind Blast"},
    {"referee": "change", "unit": "seer", "stat": "atk", "amount": -1, "turns": 2},
    {"referee": "attach", "unit": "seer", "to": "grunt"},
    {"referee": "terrain", "at": [0, 0], "terrain": "sand"},
    {"end_turn": True, "choices": [True, 3, [1, 0], "grunt", "east"]},
    "resolve_one",
    {"cast": "Mind Blast", "by": "seer", "target": "grunt"},
    {"cast": "Mind Blast", "by": "seer", "targets": ["grunt", [0, 1]]},
]


def changed(yaml):
    return {"units": [SEER, GRUNT]} | load_documents(yaml, "test")[0]


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("stepz: []", 'A scenario has no key "stepz". Did you mean steps?'),
        ("active: true", '"active" must be 1 or 2'),
        (
            "options: {armour_stops: all}",
            "options: There is no option .* Did you mean armor_stops?",
        ),
        ("options: {stray_hits: two}", "stray_hits is all or one"),
        ("options: {attack_dice: 0d6}", "1 to 100 dice"),
        ("board: {radius: 51}", 'board: "radius" must be a whole number from 0 to 50'),
        ("board: {terrain: {dirt: [[5, 0]]}}", "off the board"),
        ("board: {terrain: {dirt: [[1, 0]], sand: [[1, 0]]}}", "is dirt already"),
        ("cards: [{name: Grunt}]", r"units, item 2 \(grunt\): Grunt has no Life printed"),
        ("cards: [{name: A}, {name: a}]", "cards, item 2: Two cards are named"),
        ("units: [{id: a, card: Gruntt, player: 1, at: [0, 0]}]", "Did you mean Grunt?"),
        ("units: [{id: a, card: Grunt, player: 1}]", 'needs "at"'),
        ("units: [{id: a, card: Grunt, player: 1, at: [3, 3]}]", "off the board"),
        ("units: [{id: a, card: Grunt, player: 1, at: [0, 0], life: 6}]", "from 1 to 5"),
        ("units: [{id: a, card: Grunt, player: 1, at: [0, 0], life: 0}]", "from 1 to 5"),
        ("units: [&u {id: a, card: Grunt, player: 1, at: [0, 0]}, *u]", "Two units have the id"),
        ("units: [{id: a, card: Grunt, player: 1, attached_to: z}]", "no unit has that id"),
        (
            "units: [&u {id: a, card: Grunt, player: 1, attached_to: b},"
            " {<<: *u, id: b, attached_to: a}]",
            "anything that rides on it",
        ),
        (
            "units: [&u {id: a, card: Grunt, player: 1, at: [0, 0]},"
            " {<<: *u, id: b, attached_to: a, at: [1, 0]}]",
            "A rider is in its host's hex",
        ),
        ("steps: [resolve, endturn]", "step 2: There is no step .* Did you mean end_turn?"),
        ("steps: [{moev: seer, to: [0, 0]}]", "Did you mean move?"),
        ("steps: [{move: sear, to: [0, 0]}]", "Did you mean seer?"),
        ("steps: [{move: seer, to: [0]}]", '"to" must be a hex'),
        ("steps: [{attack: grunt, by: seer}]", 'An attack needs "roll"'),
        ("steps: [{attack: grunt, by: seer, roll: 21}]", "A roll of 1d20 .* from 1 to 20"),
        (
            "{options: {attack_dice: 2d6}, steps: [{attack: grunt, by: seer, roll: 1}]}",
            "from 2 to 12",
        ),
        ("steps: [{cast: Mind Blats, by: seer}]", "Did you mean Mind Blast?"),
        ("steps: [{play: Mind Blast, by: seer}]", 'the step for it is "cast"'),
        ("steps: [{play: Defensive Attunement, by: grunt}]", "step 1: Grunt has no ability"),
        ("steps: [{move: grunt, to: [0, 0]}, {cast: Nope, by: seer}]", "step 2: .* no spell"),
        ("steps: [{referee: plaec}]", "Did you mean place?"),
        ("expect: {verdikt: legal}", "expect: .* Did you mean verdict?"),
        ("expect: {units: {seer: {armour: 1}}}", "Did you mean armor?"),
        ("expect: {units: {sear: {}}}", "Did you mean seer?"),
    ],
)
def test_a_fault_names_its_place_and_cause(yaml, message):
    with pytest.raises(BadInput, match=message):
        check(changed(yaml), LIBRARY)


@pytest.mark.parametrize(("key", "limit"), [("units", MAX_UNITS), ("steps", MAX_STEPS)])
def test_limits(key, limit):
    with pytest.raises(BadInput, match=f"the limit is {limit:,}"):
        check({"units": []} | {key: [None] * (limit + 1)}, LIBRARY)


def test_a_rider_may_be_listed_before_its_host():
    rider = {"id": 7, "card": "grunt", "player": 1, "attached_to": "grunt"}
    assert check({"units": [rider, GRUNT]}, LIBRARY)["units"]["7"]["at"] == [1, 0]


def test_a_scenarios_own_cards_come_first():
    result = check(changed("cards: [{name: Grunt, life: 77}]"), LIBRARY)
    assert result["units"]["grunt"]["life"] == 77


def test_a_former_name_finds_its_card():
    library = LIBRARY.with_aliases({"Peon": "Grunt"})
    assert check({"units": [GRUNT | {"card": "Peon"}]}, library)["units"]["grunt"]["life"] == 5


@pytest.mark.parametrize("step", EVERY_STEP, ids=str)
def test_a_step_is_written_as_it_was_read(step):
    start = read_scenario({"units": [SEER, GRUNT]}, LIBRARY).start
    assert write_step(read_step(step, start)) == step


JUNK = [None, True, 0, -1, 10**5000, 1.5, "", "seer", "E5", "\x00", "\ud800", "x" * 9999]
JUNK += [[], [[]], [0, 0], [{}], {}, {"a": 1}, {"seer": None}]


def test_a_damaged_scenario_is_ruled_on_or_refused():
    whole = changed(
        "{title: T, active: 1, options: {attack_dice: 2d6}, cards: [{name: Grunt, life: 3}],"
        " board: {radius: 3, terrain: {dirt: [[0, 1]]}},"
        " expect: {verdict: legal, step: 1, rules: [a], stack: [], events: [{rules: [a], text: b}],"
        " question: {kind: die},"
        " units: {seer: {at: [0, 0], life: 1, uses: {a: 1}, turns_left: {}}}}}"
    ) | {"steps": EVERY_STEP}
    dice, ruled = random.Random(0), 0
    for _ in range(3000):
        document = deepcopy(whole)
        holder, key = dice.choice(list(_places(document)))
        holder[key] = dice.choice(JUNK)
        try:
            ruling = play(read_scenario(document, LIBRARY))
        except BadInput as fault:
            assert len(str(fault).encode()) < 600
        else:
            ruled += bool(json.dumps(ruling.as_dict()) and report(ruling).encode())
    assert ruled > 100


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
