"""The team's own mechanics, played through the checker's clicks."""

import pytest
import yaml

from cards.catalogue.renaming import follow_token, rename_row
from cards.catalogue.store import Edit, store
from cards.checker.addresses import open_link
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Batch, Counter, Keyword, Ruling
from cards.rulings.outcomes import differences
from cards.rulings.replay import outcome_of, replay
from cards.rulings.review import accept_outcomes, recheck
from printing.rulebook.diagrams import diagrams
from tests.checking import Table, change_card, link_for, unit

BODY = {"life": 9, "move": 2, "atk": 3, "def": 10, "dmg": 1, "armor": 0, "reach": 1}
STUNNED = {
    "name": "Stunned",
    "verb": "stun",
    "text": "This unit can't move, attack or cast spells.",
}


def lines(text):
    return f"Abilities:\n{text}" if text.startswith("-") else text


def scenario(text, other="", **more):
    cards = [
        {"name": "Wizard", "text": lines(text)} | BODY,
        {"name": "Dummy", "text": lines(other)} | BODY,
    ]
    units = [
        unit("wizard", "Wizard", 1, [0, 0]),
        unit("dummy", "Dummy", 2, [1, 0]),
        unit("friend", "Dummy", 1, [-1, 0]),
    ]
    return {"units": units, "steps": [], "cards": cards} | more


@pytest.fixture
def table_with(as_playtester):
    def opened(text, other="", **more):
        written = scenario(text, other, **more)
        return Table(as_playtester, link_for(*written.pop("units"), **written))

    return opened


def labels(table):
    return [each["label"] for each in table.view["prompt"]["buttons"]]


def test_a_mode_is_chosen_and_then_only_its_targets(table_with):
    table = table_with(
        "-Gift; Range 2: Choose one: Target enemy loses 2 Life; "
        "or this unit gets +1 DEF until end of turn."
    )
    table.do("play", "wizard", "Gift")
    assert ["loses 2 Life" in label for label in labels(table)] == [True, False]
    assert table.do("play", "wizard", "Gift", 1)["prompt"]["units"]
    table.do("play", "wizard", "Gift", 1, "dummy")
    table.do("resolve")
    assert table.token("dummy")["life"] == 7


def test_a_triggers_modes_are_buttons_with_their_words(table_with):
    table = table_with(
        "-Dusk; Range 2: At the end of your turn, choose one: "
        "Target unit loses 2 Life; or this unit gets +1 DEF."
    )
    table.do("end_turn")
    assert "loses 2 Life" in labels(table)[0] and "loses" not in table.view["prompt"]["text"]
    table.do("end_turn", "", "", 1, "dummy")
    assert (table.verdict, table.token("dummy")["life"]) == ("legal", 7)


def test_a_spell_is_a_target(table_with):
    table = table_with(
        "Spells:\n2 Uses -Zap; Range 3: Deal 3 DMG to target unit.",
        "-Hush; Instant; Range 3: Counter target spell.",
    )
    table.do("cast", "wizard", "Zap", "dummy")
    table.do("play", "dummy", "Hush")
    assert labels(table) == ["Wizard's Zap"]
    table.do("play", "dummy", "Hush", {"spell": "Zap", "of": "wizard"})
    table.do("end_turn")
    assert (table.verdict, table.token("dummy")["life"]) == ("legal", 9)


def test_a_cost_asks_for_its_pick_and_the_fallen_unit_returns(table_with):
    table = table_with(
        "-Feast; Range 3: Sacrifice an ally: This unit gets +1 DMG.\n"
        "-Raise; Range 3: Return target fallen ally to play."
    )
    table.do("referee", "", "bring_in", "Dummy", 1, [0, 1])
    assert table.do("play", "wizard", "Feast")["prompt"]["units"]
    table.do("play", "wizard", "Feast", "friend")
    table.do("resolve")
    table.do("play", "wizard", "Raise")
    assert labels(table) == ["Dummy #2 (fell at E4)"]
    table.do("play", "wizard", "Raise", "friend")
    table.do("resolve")
    assert table.token("friend")["life"] == 9


def test_a_second_attack_is_offered_and_a_reroll_asked(table_with):
    table = table_with(
        "-Fury: This unit may attack twice each turn.\n"
        "-Luck: This unit may reroll a missed attack once per turn."
    )
    odds = table.do("attack", "wizard", "", "dummy")["prompt"]["odds"]
    assert "before any reroll" in odds["text"]
    table.do("attack", "wizard", "", "dummy", 1)
    assert table.click(unit="wizard")["sheet"]["actions"][1]["label"] == "Attack again"
    table.do("attack", "wizard", "", "dummy", 20)
    table.do("end_turn")
    assert labels(table) == ["Yes", "No"]
    table.do("end_turn", "", "", True, 20)
    assert table.token("dummy")["life"] == 7


def test_the_odds_know_dice_by_atk_and_criticals(table_with):
    table = table_with("", options={"attack_dice": "ATKd6", "critical": "double"})
    prompt = table.do("attack", "wizard", "", "dummy")["prompt"]
    assert (prompt["number"]["low"], prompt["number"]["high"]) == (3, 18)
    assert prompt["odds"]["shares"][0]["words"] == "62.5% (135 in 216)"
    assert "18 is a critical, which always hits and doubles" in prompt["odds"]["text"]


def test_a_terrains_ability_is_on_the_sheet_and_can_be_played(table_with):
    spring = {"name": "spring", "text": "Abilities:\n-Splash; Range 1: Target enemy loses 1 Life."}
    table = table_with("", terrains=[spring], board={"terrain": {"spring": [[0, 0]]}})
    [power] = table.click(unit="wizard")["sheet"]["powers"]
    assert "From the terrain spring" in power["facts"]
    table.do("play", "wizard", "Splash", "dummy")
    table.do("resolve")
    assert table.token("dummy")["life"] == 8


def test_the_referees_steps_show_on_the_units_and_survive_a_download(table_with):
    table = table_with("", keywords=[STUNNED])
    table.do("referee", "dummy", "add_counters", "Poison", 3)
    table.do("referee", "dummy", "remove_counters", "poison", 1)
    table.do("referee", "dummy", "grant", "Stunned", "turns", 2)
    table.do("referee", "dummy", "control", None)
    table.do("referee", "", "bring_in", "wizard", 2, [2, 0])
    dummy = table.token("dummy")
    assert dummy["statuses"] == ["2 poison counters", "Stunned", "taken from player 2"]
    assert [tag["text"] for tag in dummy["tags"]] == ["2p", "St"]
    saved = yaml.safe_load(
        table.client.get("/checker/download/", {"s": table.view["link"]}).content
    )
    units = {each["id"]: each for each in outcome_of(saved, current_edition())["units"]}
    assert (units["dummy"]["player"], units["dummy"]["counters"]) == (1, {"poison": 2})
    assert units["wizard-1"]["player"] == 2


def test_starting_counters_are_set_and_outlast_other_edits(table_with):
    table = table_with("-Charged: This unit starts with 2 charge counters.")
    table.edit("counters", unit="dummy", name="Poison", value=2)
    table.edit("place", unit="dummy", at=[2, 0])
    assert table.token("dummy")["counters"] == {"poison": 2}
    assert table.token("wizard")["counters"] == {"charge": 2}
    table.edit("counters", unit="wizard", name="charge", value=0)
    table.edit("place", unit="dummy", at=[3, 0])
    assert table.token("wizard")["counters"] == {}


@pytest.mark.django_db
def test_one_kind_of_counter_for_another_is_a_different_outcome():
    before, after = (
        outcome_of(scenario(f"-Full: This unit starts with 2 {kind} counters."), current_edition())
        for kind in ("charge", "poison")
    )
    assert [*map(str, differences(before, after))] == [
        "Counters on Wizard: was 2 charge, now 2 poison"
    ]


@pytest.fixture
def ruling(as_playtester):
    """A stored token is made, poisoned and stunned."""
    Counter.objects.create(name="blight")
    Keyword.objects.create(name="Dazed", text="This unit gets -1 ATK.")
    cards = [
        {"name": "Mite", "role": "token"},
        {"name": "Queen", "text": "Abilities:\n-Lay; Range 0: Create a Mite token."},
    ]
    store([Edit(CardRecord("").updated(card | BODY)) for card in cards[:1]])
    store([Edit(CardRecord("").updated(card | BODY)) for card in cards[1:]])
    table = Table(as_playtester, link_for(unit("queen", "Queen", 1, [0, 0])))
    table.do("play", "queen", "Lay")
    table.do("resolve")
    table.do("referee", "mite-1", "add_counters", "blight", 2)
    table.do("referee", "mite-1", "grant", "Dazed", None)
    table.do("referee", "", "bring_in", "Mite", 2, [1, 0])
    kept = open_link(table.view["link"])
    saved = Ruling(key="mites", question="Mites?", answer="Yes.", scenario=kept[0], pins=kept[1])
    accept_outcomes([saved])
    return saved


def test_renaming_a_counter_a_keyword_or_a_token_changes_no_ruling(ruling, as_designer):
    rename_row(Counter.objects.get(name="blight"), "rot", in_texts=True)
    rename_row(Keyword.objects.get(name="Dazed"), "Dizzy", in_texts=True)
    change_card("Mite", name="Tick")
    follow_token("Mite", "Tick")
    assert [each.differences for each in recheck()] == []
    page = as_designer.get(ruling.get_absolute_url()).content.decode()
    assert "Tick #1" in page and "2 rot counters, Dizzy" in page


def test_the_rulebook_draws_a_ruling_with_tokens(ruling):
    assert len(diagrams(replay(ruling), current_edition(), 300)) >= 4


def test_undoing_a_counters_rename_changes_no_ruling(ruling):
    rename_row(Counter.objects.get(name="blight"), "rot", in_texts=True)
    recheck()
    revert(Batch.objects.latest("pk"))
    assert [each.differences for each in recheck()] == []


def test_the_teams_own_stat_is_shown_and_the_referee_can_change_it(as_playtester):
    cards = [{"name": "Monk", "focus": 2} | BODY]
    fields = [{"name": "Focus", "type": "stat"}]
    table = Table(
        as_playtester, link_for(unit("monk", "Monk", 1, [0, 0]), cards=cards, fields=fields)
    )
    table.do("referee", "monk", "change", "focus", 3, None)
    stats = table.click(unit="monk")["sheet"]["stats"]
    assert {each["label"]: each["value"] for each in stats}["Focus"] == 5


def test_a_step_whose_token_is_never_made_says_so(table_with):
    table = table_with("-Lay; Range 0: This unit gets +1 DEF.")
    table.do("referee", "", "bring_in", "Wizard", 1, [2, 0])
    table.do("referee", "wizard-1", "set_life", 3)
    view = table.click(edit={"do": "drop-step", "number": 1}, at=None)
    assert table.verdict == "broken" and "set-up" not in view["verdict"]["reasons"][0]["text"]


def test_a_stat_that_is_blank_on_many_cards_takes_one_line_of_the_verdict(as_playtester):
    units = [unit(name.lower(), name, 1, [0, 0]) for name in ("Ant", "Bee", "Cod")]
    text = "Abilities:\n-Calm: This unit gains +1 Focus."
    cards = [{"name": each["card"], "text": text} | BODY for each in units]
    link = link_for(*units, cards=cards, fields=[{"name": "Focus", "type": "stat"}])
    notes = Table(as_playtester, link).view["verdict"]["notes"]
    assert [note["text"] for note in notes] == ["3 cards have a blank stat, which counts as 0."]
