"""Plays each example of the phrase guide in the engine, and checks all that changed."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from cards.language import tree as t
from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE
from cards.language.validation import validate
from cards.scenarios.library import Library
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import play
from tests.cards.language.lines import card, reading

OUTCOMES = yaml.safe_load(Path(__file__).with_name("outcomes.yaml").read_text("utf-8"))
EXAMPLES = {
    reading(each.text, GUIDE_VOCABULARY).entry.name: each
    for topic in PHRASE_GUIDE
    for each in topic.examples
}
WATCHED = ("at", "attached_to", "life", "move", "atk", "def", "dmg", "armor", "reach", "counters")

TOOLS = """Abilities:
-Grab; Range 3: Attach this unit to target unit.
-Pry; Range 3: Detach target unit.
-Shove; Range 3: Move target unit to target hex.
Spells:
Unlimited Uses -Daunt; Range 3: Stun target unit.
Unlimited Uses -Taint; Range 3: Put a poison counter on target unit.
Unlimited Uses -Mend; Range 3: Target unit regains 2 Life.
Unlimited Uses -Sap; Range 3: Target unit gets +1 ATK and -1 Move.
2 Uses -Zap; Range 3: Deal 3 DMG to target unit.
"""
PIECE = card(TOOLS, life=9, reach=3)
CAST = [
    replace(PIECE, name="Pal", faction="Kaalik", types=("Elf",), role="explorer"),
    replace(PIECE, name="Foe", faction="Kaalik"),
    replace(PIECE, name="Far", types=("Horror",), armor=1),
]
POSITION = {
    "pal": {"card": "Pal", "player": 1, "at": [-1, 0], "life": 5},
    "me": {"card": "Me", "player": 1, "at": [0, 0], "life": 5},
    "foe": {"card": "Foe", "player": 2, "at": [1, 0]},
    "far": {"card": "Far", "player": 2, "at": [2, 0]},
}


def ruling_on(text, case, steps):
    units = [
        {"id": key} | unit | case.get("units", {}).get(key, {}) for key, unit in POSITION.items()
    ]
    for unit in units:
        if "attached_to" in unit:
            del unit["at"]
    me = replace(PIECE, name="Me", types=("Elf",), text=text)
    board = {"terrain": case.get("terrain", {})}
    scenario = {"units": units, "steps": steps, "board": board, "active": case.get("active", 1)}
    return play(read_scenario(scenario, Library([me, *CAST], GUIDE_VOCABULARY)))


def step_of(step, name, example):
    """`use` stands for casting or playing the example."""
    if not isinstance(step, dict) or "use" not in step:
        return step
    verb = "cast" if example.section == "spells" else "play"
    rest = {key: value for key, value in step.items() if key != "use"}
    return {verb: name, "by": "me", "targets": step["use"]} | rest


def changes(before, after):
    found = {}
    for key, unit in after["units"].items():
        if key not in before["units"]:
            found[key] = {name: unit[name] for name in ("player", "at", "life")}
            continue
        changed = {name: unit[name] for name in WATCHED if unit[name] != before["units"][key][name]}
        if changed:
            found[key] = changed if unit["in_play"] else "gone"
    return found


@pytest.mark.parametrize(
    "name, case",
    [(name, case) for name, cases in OUTCOMES.items() for case in cases],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_outcome(name, case):
    example = EXAMPLES[name]
    steps = [step_of(step, name, example) for step in case.get("steps", [])]
    ruling = ruling_on(example.text, case, steps)
    result = ruling.as_dict()
    assert result["verdict"] == ("illegal" if "breaks" in case else "legal"), result["events"][-1:]
    if "breaks" in case:
        assert result["step"] == len(steps) and case["breaks"] in result["rules"]
    assert changes(ruling_on("", case, []).as_dict(), result) == case["changes"]
    for terrain, hexes in case.get("terrain_after", {}).items():
        board = ruling.state.board
        assert sorted(list(at) for at in board if board.terrain_at(at) == terrain) == sorted(hexes)
    for key, uses in case.get("uses", {}).items():
        assert result["units"][key]["uses"] == uses


def test_every_example_is_played():
    assert set(OUTCOMES) == set(EXAMPLES)
    assert len(EXAMPLES) == sum(len(topic.examples) for topic in PHRASE_GUIDE)


def test_the_examples_show_every_sort_of_effect_and_trait():
    shown = {
        type(node)
        for each in EXAMPLES.values()
        for node in t.walk(reading(each.text, GUIDE_VOCABULARY).program)
    }
    assert {*t.nodes_of(t.Effect), *t.nodes_of(t.Trait)} <= shown


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_has_no_problem_on_a_unit_that_can_attach(name):
    text = f"Abilities:\n-Grab; Range 0: Attach this unit to target ally.\n{EXAMPLES[name].text}"
    assert validate(card(text, attach_kind="symbiotic"), GUIDE_VOCABULARY) == []
