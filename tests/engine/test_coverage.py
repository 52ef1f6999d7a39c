"""Holds the engine, the language's tree and the rulebook to each other."""

import re
from dataclasses import is_dataclass
from pathlib import Path
from typing import get_args

import pytest

from cards import engine
from cards.engine.effects import EXECUTIONS
from cards.engine.hexes import Board
from cards.engine.rules import ESTABLISHED, RULE_IDS
from cards.language import tree
from cards.scenarios.documents import read_documents
from cards.scenarios.runner import check
from cards.shipped import FIXTURES
from tests.engine.games import LIBRARY
from tests.scenarios.test_rulings import SCENARIOS

FOLDER = Path(engine.__file__).parent
# Putting a node into words, or listing an id, is not executing or citing it.
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in FOLDER.rglob("*.py")
    if path.name not in ("words.py", "rules.py")
)
NODES = [name for name in tree.__all__ if is_dataclass(getattr(tree, name))]


def test_every_effect_has_an_execution():
    assert set(EXECUTIONS) == set(get_args(tree.Effect))


@pytest.mark.parametrize("node", NODES)
def test_every_node_of_the_tree_is_handled(node):
    assert re.search(rf"\btree\.{node}\b", SOURCE)


@pytest.mark.parametrize("event", get_args(tree.Event))
def test_every_event_that_a_trigger_can_wait_for_happens(event):
    assert re.search(rf'Occasion\("{event}"', SOURCE)


@pytest.mark.parametrize("action", get_args(tree.Forbidden))
def test_everything_that_can_be_forbidden_is_checked(action):
    assert re.search(rf'(forbidden|resists|effects_on)\(.*"(can\'t )?{action}"', SOURCE)


def test_every_id_that_the_engine_can_cite_exists():
    families = "|".join({rule.split(".")[0] for rule in RULE_IDS})
    assert set(re.findall(rf'"((?:{families})\.[a-z-]+)"', SOURCE)) <= RULE_IDS


def test_the_rulebook_has_every_rule_and_agrees_on_which_are_established():
    chapters = (read_documents(path)[0] for path in (FIXTURES / "rules").glob("*.yaml"))
    rules = [rule for chapter in chapters for rule in chapter.get("rules", ())]
    assert {rule["id"] for rule in rules} >= RULE_IDS
    assert {rule["id"] for rule in rules if rule.get("established")} == ESTABLISHED


def test_every_rule_decides_some_ruling():
    cited = {rule for scenario in SCENARIOS for rule in check(scenario, LIBRARY)["rules"]}
    # A scenario brings its own position, so setting up never decides one.
    assert RULE_IDS - cited == {"game.setup"}


def test_the_game_is_set_up_on_opposite_edges_of_a_board_of_radius_four():
    board = Board()
    assert len(list(board)) == 61
    assert {a.distance(b) for a in board.home_row(1) for b in board.home_row(2)} == {8}
