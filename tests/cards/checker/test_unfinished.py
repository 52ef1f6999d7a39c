"""Steps and lines that the checker can't simply play: no roll, no unit, or unread text."""

import re

import pytest

from cards.checker.addresses import open_link
from cards.models import GameOptions, Ruling
from cards.rulings.review import accept_outcomes
from tests.checking import Table, change_card, link_for, unit

pytestmark = pytest.mark.usefixtures("samples")

ODD = "Abilities:\n-Omen: Whenever it rains, hum.\nSpells:\n1 Use -Sing; Range 2: Everyone hums."


@pytest.fixture
def table(as_playtester):
    units = unit("zz-a", "Thornwold Archer", 1, [-4, 0]), unit("zz-b", "Cairn Bear", 2, [3, 0])
    return Table(as_playtester, link_for(*units))


def prose(view):
    said = [line for step in view["timeline"] for line in (step, *step["lines"])]
    return " ".join(line["text"] for line in said)


def test_a_refused_attack_has_no_roll_and_asks_for_one_once_it_is_allowed(table):
    table.do("attack", "zz-a", "", "zz-b")
    assert table.view["timeline"][0]["text"] == "Thornwold Archer attacks Cairn Bear"
    way_on = table.edit("place", unit="zz-a", at=[2, 0])["verdict"]["way_on"]
    assert table.verdict == "unknown"
    assert table.click(draft=way_on["draft"])["prompt"]["number"]["high"] == 20
    table.click(draft=way_on["draft"] | {"answers": [3]})
    assert (table.steps, "a roll of 3" in prose(table.view)) == (["legal"], True)


def test_a_roll_that_new_dice_cannot_show_is_asked_for_again(table):
    table.edit("place", unit="zz-a", at=[2, 0])
    table.do("attack", "zz-a", "", "zz-b", 19)
    GameOptions.choose("attack_dice", "2d6")
    way_on = table.click()["verdict"]["way_on"]
    table.click(draft=way_on["draft"] | {"answers": [11]})
    assert table.steps == ["legal"]


def test_an_enemy_out_of_reach_has_its_reason(table):
    assert "is 7 hexes from" in table.click(unit="zz-a")["sheet"]["why_no_attack"]["zz-b"]


def test_the_referee_is_offered_nothing_that_has_no_answer(table):
    change_card("Cairn Bear", text="")
    offered = {each["name"] for each in table.click(unit="zz-b")["sheet"]["referee"]}
    assert "set_life" in offered and not offered & {"spend", "detach"}
    draft = {"do": "referee", "unit": "zz-b", "name": "spend"}
    assert "nothing to choose" in table.send(draft=draft)["error"]


def test_a_step_whose_unit_is_gone_says_what_it_was(table):
    table.do("move", "zz-a", "", [-3, 0])
    table.do("referee", "zz-a", "set_life", 1)
    table.edit("remove", unit="zz-a")
    reopened = Table(table.client, table.view["link"]).view
    assert [step["text"] for step in reopened["timeline"]] == [
        "Thornwold Archer moves to E2",
        "By hand, for Thornwold Archer: Set Life",
    ]
    assert "Thornwold Archer is not in the set-up" in prose(reopened)
    assert "gone" not in open_link(table.edit("cut-steps", number=1)["link"]).scenario


def test_prose_has_no_id_and_no_coordinates(table):
    assert "Archer at E1 would be off" in table.send(edit={"do": "resize", "radius": 2})["error"]
    units = unit("zz-a", "Cairn Bear", 1, [0, 0]), unit("zz-b", "Cairn Bear", 2, [1, 0])
    for step in ({"move": "zz-a", "to": [9, 0]}, {"attack": "zz-c", "by": "zz-a", "roll": 1}):
        said = prose(Table(table.client, link_for(*units, steps=[step])).view)
        assert "Cairn Bear #1" in said and not re.search(r"zz-|\[", said)


@pytest.fixture
def odd(table):
    change_card("Thornwold Archer", text=ODD)
    table.do("move", "zz-a", "", [-3, 0])
    return table


def press(table, label):
    [edit] = [each["edit"] for each in table.view["verdict"]["edits"] if each["label"] == label]
    return table.click(edit=edit)["verdict"]


def test_one_click_plays_on_without_an_unread_line_and_another_counts_it_again(odd):
    assert odd.verdict == "unknown"
    verdict = press(odd, "Play on without Omen")
    assert (verdict["kind"], verdict["without"]) == ("legal", "Omen")
    assert press(odd, "Stop ignoring it")["kind"] == "unknown"


def test_an_unread_spell_that_is_played_without_is_spent(odd):
    odd.do("cast", "zz-a", "Sing")
    assert press(odd, "Play on without Omen and Sing")["kind"] == "legal"
    assert odd.token("zz-a")["uses"] == {"Sing": 0}


def test_an_ignored_line_can_be_renamed_deleted_or_taken_off_the_board(odd):
    press(odd, "Play on without Omen")
    link, (scenario, pins) = odd.view["link"], open_link(odd.view["link"])
    accept_outcomes([Ruling(question="So?", answer="Yes.", scenario=scenario, pins=pins)])
    assert odd.edit("remove", unit="zz-a")["verdict"]["without"] == ""
    for reword, without in [
        (("Omen", "Sign"), "Sign"),
        (("-Sign: Whenever it rains, hum.\n", ""), ""),
    ]:
        change_card("Thornwold Archer", reword)
        verdict = Table(odd.client, link).view["verdict"]
        assert (verdict["kind"], verdict["without"]) == ("legal", without)
        assert not Ruling.objects.get(is_sample=False).has_changed


def test_an_unread_house_rule_can_be_played_without(as_playtester):
    rules = [{"name": "Weather", "text": "Whenever it rains, hum."}]
    table = Table(as_playtester, link_for(unit("b", "Cairn Bear", 1, [0, 0]), house_rules=rules))
    assert table.verdict == "unknown"
    assert press(table, "Play on without Weather")["kind"] == "legal"
