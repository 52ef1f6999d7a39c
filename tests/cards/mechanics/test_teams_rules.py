from random import Random

import pytest

from cards.engine.options import Options
from cards.library import current_edition
from cards.models import Chapter, GameOptions, Rule
from cards.rules.book import current_book
from cards.rules.examples import WorkedExample
from cards.scenarios.reading import read_scenario
from cards.scenarios.report import report
from cards.scenarios.runner import check, play
from cards.wording.options import LABELS
from cards.wording.placeholders import filled
from cards.wording.rewording import reworded
from tests.cards.mechanics.game import GAME, attack, load, page_of, saved_ruling
from tests.checking import Table, link_for
from tests.forms import Page, form_on

NOTE = "the checker still plays the original"
DEFAULTS = Options().as_dict()
ATTACKS = DEFAULTS | {"armor_stops": "attacks", "attack_dice": "2d6"}


@pytest.fixture
def game(db, tmp_path):
    load(tmp_path, {key: GAME[key] for key in ("keywords", "cards")})


def armor():
    return Rule.objects.get(word_id="damage.armor")


def test_a_rule_with_card_text_is_played_cited_and_printed(as_designer, game):
    ruling = saved_ruling(attack())
    form = form_on(as_designer, "/admin/cards/rule/add/", "card_text")
    form.send(title="Sharp *blades*", card_text="This unit gets +2 DMG.")
    result = check(attack(), current_edition())
    assert result["units"]["beetle"]["life"] == 6 and "house.sharp-blades" in result["rules"]
    assert "This unit gets +2 DMG." in current_book().rules["house.sharp-blades"].text
    ruling.refresh_from_db()
    assert ruling.has_changed
    as_designer.post(page_of(Rule.objects.house_rules().get(), "delete"), {"post": "yes"})
    ruling.refresh_from_db()
    assert not ruling.has_changed


def test_a_worked_example_quotes_only_the_house_rules_that_decide_it(as_designer, game):
    for title, text in (("Sharp", "This unit gets +2 DMG."), ("Fleet", "This unit gets +1 Move.")):
        form = form_on(as_designer, "/admin/cards/rule/add/", "card_text")
        form.send(title=title, card_text=text)
    ruling = saved_ruling(attack())
    said = str(WorkedExample(ruling, ruling.outcome, False, current_edition()).narration)
    assert "house rule Sharp" in said and "Fleet" not in said


def told(client, ruling):
    """Whether the result, the report, the ruling's page and the checker each have the note."""
    played = play(read_scenario(attack(), current_edition()))
    checker = Table(client, link_for(*attack()["units"], steps=attack()["steps"]))
    places = played.as_dict()["events"], " ".join(report(played).split()), checker.view["verdict"]
    return {NOTE in str(each) for each in (*places, client.get(ruling.get_absolute_url()).text)}


def test_rulings_say_when_a_rule_has_been_given_another_meaning(as_designer, game):
    ruling, original = saved_ruling(attack()), armor().wording
    form = form_on(as_designer, page_of(armor()), "wording")
    form.send(wording="A hit always deals at least 1 DMG.", meaning="changed")
    assert told(as_designer, ruling) == {True}
    assert NOTE not in str(check(attack() | {"steps": []}, current_edition()))
    form_on(as_designer, page_of(armor()), "wording").send(wording=filled(original, DEFAULTS))
    assert (told(as_designer, ruling), armor().wording) == ({False}, original)


def test_a_rewording_with_no_answer_is_asked_about_after_saving(as_designer, game):
    ruling = saved_ruling(attack())
    saved = form_on(as_designer, page_of(armor()), "wording").send(wording="Armor is halved.")
    links = Page(as_designer, as_designer.get(saved.url)).links
    question = next(link for link in links if link.endswith("/meaning/"))
    assert told(as_designer, ruling) == {True}
    form_on(as_designer, question, action=question).send(meaning="same")
    assert told(as_designer, ruling) == {False}
    form_on(as_designer, page_of(armor()), "wording").send(wording="Armor is doubled.")
    assert told(as_designer, ruling) == {True}


def test_wording_is_edited_as_it_reads_and_still_follows_its_option(as_designer):
    form = form_on(as_designer, page_of(armor()), "wording")
    assert "{" not in form["wording"]
    form.send(wording=form["wording"].replace("victim's", "target's") + " That is all.")
    assert "less the target's Armor, never below" in armor().wording
    GameOptions.choose("armor_stops", "attacks")
    text = current_book().rules["damage.armor"].text
    assert "ignores Armor" in text and text.endswith("That is all.")


@pytest.mark.parametrize(
    ("typed", "otherwise"),
    [
        ("Throw 1d20. Armor stops every blow. So be it.", "Throw 2d6. Only hits. So be it."),
        ("Roll 1d20. Plate stops every blow. So be it.", "Roll 2d6. Only hits. So be it."),
        ("Roll a die. Armor stops every blow. So be it.", "Roll a die. Only hits. So be it."),
        (
            "Roll 1d20. Armor stops every blow. Yes. So be it.",
            "Roll 2d6. Only hits. Yes. So be it.",
        ),
        ("Roll 1d20. Armor stops every one of it.", "Roll 2d6. Armor stops every one of it."),
        ("Nothing of the kind", "Nothing of the kind"),
    ],
)
def test_what_an_edit_does_under_another_option(typed, otherwise):
    source = (
        "Roll {attack_dice}. {if armor_stops is all}Armor stops every blow.{else}Only hits.{end}"
        " So be it."
    )
    merged = reworded(source, typed, DEFAULTS)
    assert (filled(merged, DEFAULTS), filled(merged, ATTACKS)) == (typed, otherwise)


def test_any_edit_of_any_shipped_wording_reads_as_it_was_typed(db):
    random = Random(1)
    texts = [*Rule.objects.values_list("wording"), *Chapter.objects.values_list("teaching")]
    for [source] in [each for each in texts if "{if" in each[0]] * 3:
        words = filled(source, DEFAULTS).split(" ")
        at = random.randrange(len(words))
        words[at : at + random.randrange(3)] = ["new"] * random.randrange(1, 3)
        merged = reworded(source, " ".join(words), DEFAULTS)
        assert filled(merged, DEFAULTS) == " ".join(words)
        assert "{if" not in filled(merged, ATTACKS) and "{end}" not in filled(merged, ATTACKS)


def test_every_option_can_be_tried_from_the_open_questions(as_designer):
    page = as_designer.get("/rules/open-questions/").text
    assert [name for name in LABELS if f"/rules/options/{name}/" not in page] == []
    assert set(LABELS) == set(DEFAULTS)
