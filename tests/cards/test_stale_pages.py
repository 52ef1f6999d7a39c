"""Two tabs on one page. `tests/ruin_site/test_forms.py` tries this on every form."""

import re

import pytest

from cards.catalogue.recording import recording
from cards.history.reverting import revert
from cards.models import Batch, Example, Faction, Keyword, Playtest, Rule, Ruling, Team, Unit
from tests.cards.teams.games import log
from tests.checking import change_card
from tests.forms import form_on

pytestmark = [pytest.mark.database, pytest.mark.usefixtures("samples")]


@pytest.fixture
def tabs(as_designer):
    return lambda page, has: [form_on(as_designer, page, has) for _ in "12"]


def test_changes_to_different_fields_and_lines_are_all_saved(tabs):
    team = Team.objects.first()
    Team.objects.update(notes="Fast\nFrail")
    first, second = tabs(f"/teams/{team.pk}/edit/", "notes")
    first.send(name="Renamed", notes="Very fast\nFrail")
    assert second.send(notes="Fast\nFrail\nFun").status_code == 302
    team.refresh_from_db()
    assert (team.name, team.notes.splitlines()) == ("Renamed", ["Very fast", "Frail", "Fun"])


def test_a_confirmed_rule_stays_confirmed(tabs):
    first, second = tabs(
        f"/admin/cards/rule/{Rule.objects.get(word_id='move.once').pk}/change/", "title"
    )
    first.send(confirmed="on")
    second.send(title="One move")
    rule = Rule.objects.get(word_id="move.once")
    assert (rule.status, rule.title) == ("confirmed", "One move")


def test_a_rule_can_be_saved_after_a_colleague_removed_its_example(tabs):
    example = Example.objects.first()
    first, second = tabs(f"/admin/cards/rule/{example.rule_id}/change/", "title")
    before = Example.objects.count()
    first.send(**{next(name for name in first.controls if name.endswith("-0-DELETE")): "on"})
    assert second.send(title="Retitled").status_code == 302
    assert Rule.objects.get(pk=example.rule_id).title == "Retitled"
    assert Example.objects.count() == before - 1


def test_typing_in_a_row_that_a_colleague_deleted_is_given_back(tabs, as_designer):
    example = Example.objects.first()
    first, second = tabs(f"/admin/cards/rule/{example.rule_id}/change/", "title")
    first.send(**{next(name for name in first.controls if name.endswith("-0-DELETE")): "on"})
    box = next(name for name in second.controls if re.fullmatch(r"\w+-0-ruling_key", name))
    other = Ruling.objects.exclude(key=second[box]).last()
    saved = second.send(title="Retitled", **{box: other.key})
    notices = [str(each) for each in as_designer.get(saved.url).context["messages"]]
    [warning] = (each for each in notices if "Someone else deleted the example" in each)
    assert other.question[:30] in warning
    assert Rule.objects.get(pk=example.rule_id).title == "Retitled"


def test_a_colour_chosen_while_a_rename_waits_for_its_answer_is_kept(tabs, as_designer):
    faction = Faction.objects.get(name="Kaalik")
    first, second = tabs(f"/admin/cards/faction/{faction.pk}/change/", "name")
    question = form_on(as_designer, first.send(name="Swarm"), "name")
    second.send(colour="#123456")
    question.send(in_texts="yes")
    faction.refresh_from_db()
    assert (faction.name, faction.colour) == ("Swarm", "#123456")


def test_two_corrections_of_a_playtests_team_clash(tabs, as_designer):
    one, two, three = Team.objects.all()[:3]
    log(as_designer, one, one)
    first, second = tabs(f"/teams/playtests/{Playtest.objects.get().pk}/edit/", "notes")
    first.send(team_1=two.pk)
    warned = second.send(team_1=three.pk).context["form"]
    assert two.name in warned.errors["team_1"][0]
    assert [field.name for field in warned if "autofocus" in str(field)] == ["team_1"]
    assert second.send(notes="Close").status_code == 302
    assert Playtest.objects.get().sides.get(player=1).team_name == two.name


def test_typing_is_shown_when_its_team_was_deleted_meanwhile(tabs):
    team = Team.objects.first()
    form, _ = tabs(f"/teams/{team.pk}/edit/", "notes")
    team.delete()
    assert "An hour of notes" in form.send(notes="An hour of notes").text


def test_the_card_editor_keeps_a_colleagues_line_beside_one_that_both_changed(tabs, as_designer):
    lines = "Abilities:\n-Hide: This unit gets +{} DEF.\n-Claws: This unit gets +{} ATK.".format
    change_card("Clinger", text=lines(1, 1), attach_kind="")
    page = f"/admin/cards/unit/{Unit.objects.get(name='Clinger').pk}/change/"
    first, second = tabs(page, "text")
    first.send(text=lines(2, 2))
    form_on(as_designer, second.send(text=lines(3, 1)), "text").send()
    assert Unit.objects.get(name="Clinger").text == lines(3, 2)


def test_typing_is_shown_when_an_admins_row_was_deleted_and_can_be_sent_after_recovery(tabs):
    keyword = Keyword.objects.create(name="Hardy")
    form, _ = tabs(f"/admin/cards/keyword/{keyword.pk}/change/", "reminder")
    with recording():
        keyword.delete()
    page = form.send(reminder="It is tough.").text
    assert ("Nothing was saved" in page, "It is tough." in page) == (True, True)
    revert(Batch.objects.first())
    form.send(reminder="It is tough.")
    assert Keyword.objects.get(name="Hardy").reminder == "It is tough."
