import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.checking import Table, change_card, link_for, unit

pytestmark = pytest.mark.usefixtures("samples")

BODY = {"life": 9, "move": 2, "atk": 0, "def": 10, "dmg": 1, "armor": 0, "reach": 0}


@pytest.fixture
def table(as_playtester):
    link = link_for(
        unit("archer", "Thornwold Archer", 1, [-1, 0]),
        unit("weaver", "Kaalik Mindweaver", 1, [-1, 1]),
        unit("tortoise", "Pack Tortoise", 2, [1, 0]),
        unit("clinger", "Clinger", 1, attached_to="tortoise"),
    )
    return Table(as_playtester, link)


def table_with(client, text):
    """A wizard with this text faces a dummy."""
    cards = [{"name": "Wizard", "text": text} | BODY, {"name": "Dummy"} | BODY]
    units = unit("wizard", "Wizard", 1, [0, 0]), unit("dummy", "Dummy", 2, [1, 0])
    return Table(client, link_for(*units, cards=cards))


def test_a_selected_unit_shows_what_is_legal(table):
    sheet = table.click(unit="archer")["sheet"]
    assert len(sheet["moves"]) == 19
    assert sheet["attacks"] == ["tortoise"]


def test_an_attack_shows_its_odds_before_it_takes_a_roll(table):
    prompt = table.do("attack", "archer", "", "tortoise")["prompt"]
    shares = {each["label"]: each["words"] for each in prompt["odds"]["shares"]}
    assert shares == {
        "Hit": "60% (12 in 20)",
        "Friendly fire": "20% (4 in 20)",
        "Miss": "20% (4 in 20)",
    }
    assert 1 <= prompt["number"]["random"] <= 20
    assert table.steps == []


def test_a_roll_that_the_dice_cannot_show_is_refused(table):
    draft = {"do": "attack", "unit": "archer", "answers": ["tortoise", 21]}
    assert "1 to 20" in table.send(draft=draft)["error"]


def test_an_illegal_choice_is_answered_with_the_wording_of_its_rule(table):
    view = table.do("move", "clinger", "", [2, 0])
    assert table.verdict == "illegal"
    assert "attach.no-move" in view["verdict"]["rules"]
    rule = view["rules"]["attach.no-move"]
    assert (rule["url"], rule["provisional"]) == ("/rules/#attach.no-move", False)
    assert "move" in rule["html"]


def test_the_next_try_takes_the_place_of_an_illegal_step(table):
    table.do("move", "archer", "", [4, 0])
    table.do("move", "archer", "", [-2, 0])
    assert table.steps == ["legal"]


def test_changing_an_earlier_step_replays_the_later_ones(table):
    table.do("attack", "archer", "", "tortoise", 6)
    table.do("end_turn")
    assert table.token("clinger")["life"] == 1
    table.do("attack", "archer", "", "tortoise", 1, at=0, replacing=True)
    table.click(at=None)
    assert (table.steps, table.token("clinger")["life"]) == (["legal"] * 2, 3)


def test_steps_after_one_that_has_become_illegal_are_kept(table):
    table.do("attack", "archer", "", "tortoise", 6)
    table.do("end_turn")
    table.do("move", "archer", "", [-3, 0], at=0)
    assert table.steps == ["legal", "illegal", "unplayed"]
    table.edit("drop-step", number=1)
    assert table.steps == ["legal", "legal"]


def test_a_step_of_a_removed_unit_is_marked_and_can_be_deleted(table):
    table.do("move", "archer", "", [-2, 0])
    table.edit("remove", unit="archer")
    assert table.steps == ["broken"]
    table.edit("drop-step", number=1)
    assert table.steps == []


def test_a_changed_stat_names_its_source_and_a_spell_its_uses(table):
    table.do("cast", "weaver", "Defensive Attunement", "archer")
    table.do("end_turn")
    [armor] = [each for each in table.click(unit="archer")["sheet"]["stats"] if each["change"]]
    assert (armor["label"], armor["value"]) == ("Armor", 2)
    assert "Defensive Attunement" in armor["source"]
    assert "2 of 3 left" in table.click(unit="weaver")["sheet"]["powers"][0]["facts"]


def test_a_remembered_game_is_forgotten_when_a_card_changes(table):
    table.do("move", "archer", "", [-3, 0])
    change_card("Thornwold Archer", move=1)
    table.click()
    assert table.verdict == "illegal"


def test_only_an_option_that_changes_the_outcome_is_shown(table):
    table.do("cast", "weaver", "Mind Blast", "tortoise")
    assert table.send("what-if")["outcomes"] == []
    table.do("attack_step")
    table.do("resolve")
    [other] = table.send("what-if")["outcomes"]
    assert other["option"] == "Armor lessens attacks only"
    assert other["differences"] == [
        {"subject": "Life of Pack Tortoise", "before": "8", "after": "7"}
    ]
    assert Table(table.client, other["link"]).token("tortoise")["life"] == 7


def test_an_option_that_stops_play_early_is_compared_at_that_step(as_playtester, samples):
    units = unit("bear", "Cairn Bear", 1, [0, 0]), unit("oak", "Walking Oak", 2, [0, 0])
    steps = [{"move": "bear", "to": [1, 0]}, "end_turn", {"move": "oak", "to": [0, 1]}]
    table = Table(as_playtester, link_for(*units, steps=steps, options={"engaged_may_move": True}))
    [other] = table.send("what-if")["outcomes"]
    assert other["stops_at"] == 1
    assert other["differences"] == [
        {"subject": "Verdict", "before": "legal", "after": "not allowed at step 1"}
    ]


def test_an_attack_that_cannot_miss_names_no_roll_that_the_dice_lack(as_playtester, samples):
    units = unit("wolf", "Ruin Wolf", 1, [0, 0]), unit("post", "Post", 2, [0, 0])
    table = Table(as_playtester, link_for(*units, cards=[{"name": "Post", "life": 3, "def": 1}]))
    odds = table.do("attack", "wolf", "", "post")["prompt"]["odds"]
    assert odds["text"] == "As things stand, it hits on any roll."


def test_the_referee_carries_play_past_unread_text(as_playtester):
    table = table_with(as_playtester, "Spells:\n1 Use -Sing; Range 2: Everyone hums a tune.")
    assert table.token("wizard")["unread"]
    way_on = table.do("cast", "wizard", "Sing")["verdict"]["way_on"]
    assert table.verdict == "unknown"
    table.click(draft=way_on["draft"])
    table.do("referee", "dummy", "set_life", 4)
    table.do("referee", "dummy", "change", "armor", 2, "turns", 3)
    table.do("referee", "wizard", "attach", "dummy")
    table.do("referee", "dummy", "place", [3, 0])
    table.do("referee", "wizard", "detach")
    table.do("referee", "", "terrain", [0, 0], "water")
    table.do("referee", "wizard", "remove")
    assert [step["by_hand"] for step in table.view["timeline"]] == [True] * 8
    assert table.verdict == "legal"
    dummy = table.token("dummy")
    assert (dummy["life"], dummy["stats"]["armor"], dummy["place"]) == (4, 2, "E8")
    assert [each["place"] for each in table.view["board"]["gone"]] == ["E8"]


def test_a_die_is_asked_for_when_its_spell_resolves(as_playtester):
    text = "Spells:\n1 Use -Barrel; Range 2: Deal 1d6 DMG to target enemy."
    table = table_with(as_playtester, text)
    table.do("cast", "wizard", "Barrel", "dummy")
    assert table.do("end_turn")["prompt"]["number"]["high"] == 6
    table.do("end_turn", "", "", 4)
    assert table.token("dummy")["life"] == 5


@pytest.mark.parametrize(("answer", "life"), [(True, 7), (False, 9)])
def test_you_may_is_asked(as_playtester, answer, life):
    text = "Abilities:\n-Spite: At the end of your turn, you may deal 2 DMG to each adjacent enemy."
    table = table_with(as_playtester, text)
    assert [each["label"] for each in table.do("end_turn")["prompt"]["buttons"]] == ["Yes", "No"]
    table.do("end_turn", "", "", answer)
    assert table.token("dummy")["life"] == life


def test_a_direction_is_asked_for(as_playtester):
    text = "Spells:\n1 Use -Beam; Range 3: Deal 2 DMG to each unit in a straight line."
    table = table_with(as_playtester, text)
    table.do("cast", "wizard", "Beam")
    assert len(table.do("end_turn")["prompt"]["buttons"]) == 6
    table.do("end_turn", "", "", "east")
    assert table.token("dummy")["life"] == 7


def test_an_answer_that_a_file_lacks_or_gets_wrong_can_be_given(as_playtester):
    cast = {"cast": "Mystery Barrel", "by": "keg", "target": "bear"}
    units = unit("keg", "Keg Runner", 1, [0, 0]), unit("bear", "Cairn Bear", 2, [1, 0])
    for last in ("end_turn", {"end_turn": True, "choices": [7]}):
        table = Table(as_playtester, link_for(*units, steps=[cast, last]))
        table.click(draft=table.view["verdict"]["way_on"]["draft"] | {"answers": [5]})
        assert (table.steps, table.token("bear")["life"]) == (["legal"] * 2, 4)


def test_the_verdict_sums_up_what_has_changed(table):
    table.do("attack", "archer", "", "tortoise", 6)
    table.do("attack_step")
    so_far = table.do("resolve")["verdict"]["so_far"]
    assert so_far == [{"subject": "Life of Clinger", "before": "3", "after": "1"}]


def test_up_to_lets_the_player_stop_early(as_playtester):
    text = "Spells:\n1 Use -Fork; Range 2: Deal 1 DMG to up to two target units."
    table = table_with(as_playtester, text)
    assert table.do("cast", "wizard", "Fork", "dummy")["prompt"]["buttons"][0]["answer"] is None
    table.do("cast", "wizard", "Fork", "dummy", None)
    table.do("end_turn")
    assert [table.token(each)["life"] for each in ("wizard", "dummy")] == [9, 8]


WORDS = st.sampled_from(
    [
        "add",
        "paint",
        "resize",
        "begin",
        "option",
        "deploy",
        "drop-step",
        "cut-steps",
        "remove",
        "place",
        "attach",
        "life",
        "player",
        "move",
        "attack",
        "cast",
        "play",
        "referee",
        "answer",
        "end_turn",
        "change",
        "spend",
        "archer",
        "clinger",
        "Clinger",
        "dirt",
    ]
)
VALUES = st.recursive(
    WORDS
    | st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text("a\0\ud800", max_size=2),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
KEYS = [
    "unit",
    "name",
    "answers",
    "card",
    "player",
    "at",
    "host",
    "terrain",
    "radius",
    "value",
    "teams",
    "number",
]
PARTS = st.fixed_dictionaries({"do": WORDS}, optional=dict.fromkeys(KEYS, WORDS | VALUES))


def test_any_click_gets_a_view_or_a_clear_refusal(table):
    @given(st.sampled_from(["edit", "draft", "at", "unit", "worded"]), PARTS | VALUES)
    def click(key, value):
        assert {"error", "board"} & set(table.send(**{key: value}))

    click()
