"""The rules that the engine declares, those that it cites and the rulebook's must agree."""

import re
from pathlib import Path

from cards import engine
from cards.engine.hexes import Board
from cards.engine.rules import ESTABLISHED, RULE_IDS
from cards.scenarios.documents import read_documents
from cards.scenarios.runner import check
from cards.shipped import FIXTURES
from tests.engine.games import LIBRARY
from tests.scenarios.test_rulings import SCENARIOS


def test_no_rule_id_is_misspelt():
    # Playing rulings would miss a slip in a refusal that none of them meets.
    families = "|".join({rule.split(".")[0] for rule in RULE_IDS})
    for path in Path(engine.__file__).parent.rglob("*.py"):
        written = re.findall(rf'"((?:{families})\.[a-z-]+)"', path.read_text(encoding="utf-8"))
        assert set(written) <= RULE_IDS, path.name


def test_the_rulebook_has_every_rule_and_agrees_on_which_are_established():
    chapters = (read_documents(path)[0] for path in (FIXTURES / "rules").glob("*.yaml"))
    rules = [rule for chapter in chapters for rule in chapter.get("rules", ())]
    assert {rule["id"] for rule in rules} >= RULE_IDS
    assert {rule["id"] for rule in rules if rule.get("established")} == ESTABLISHED


def test_every_rule_decides_some_ruling():
    cited = {rule for scenario in SCENARIOS for rule in check(scenario, LIBRARY)["rules"]}
    assert cited <= RULE_IDS
    # A scenario brings its own position, so setting up never decides one.
    assert RULE_IDS - cited == {"game.setup"}


def test_the_game_is_set_up_on_opposite_edges_of_a_board_of_radius_four():
    board = Board()
    assert len(list(board)) == 61
    assert {a.distance(b) for a in board.home_row(1) for b in board.home_row(2)} == {8}
