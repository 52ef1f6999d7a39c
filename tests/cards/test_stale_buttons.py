"""A button that sets one value never undoes a change that its page didn't show."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards.art import stored_art
from cards.catalogue.icons import save_icon
from cards.catalogue.looks import save_crop, save_look
from cards.catalogue.store import store
from cards.edition.looks import Crop, Look
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import GameOptions, Icon, Rule, Unit
from tests.cards.search.cast import edit, unit
from tests.forms import form_on
from tests.printing.test_look_files import picture

WARNING = "since you opened the page"
EVERY_CARD = "/print/looks/?group=all&name="
SEER = CardRecord("Seer", life=4, move=2, atk=1, defense=10, dmg=1, armor=0)


@pytest.fixture(autouse=True)
def cards(db):
    store([SEER, replace(SEER, name="Imp")])


def page_after(form, address=None, **typed):
    return form.client.post(address or form.action, form.data(**typed), follow=True)


def test_a_status_on_a_cards_page(as_designer):
    seer = unit("Seer")
    stale = form_on(as_designer, seer.get_absolute_url(), action=f"/cards/{seer.pk}/status/")
    edit("Seer", status="retired")
    page = page_after(stale, status="playtest")
    assert f"Seer was moved to retired {WARNING}" in page.text
    assert (unit("Seer").status, "Moved" in page.text) == ("retired", False)
    form_on(as_designer, page, action=stale.action).send(status="playtest")
    assert unit("Seer").status == "playtest"


def test_choosing_what_a_colleague_chose_is_no_clash(as_designer):
    seer = unit("Seer")
    stale = form_on(as_designer, seer.get_absolute_url(), action=f"/cards/{seer.pk}/status/")
    edit("Seer", status="retired")
    assert WARNING not in page_after(stale, status="retired").text


def test_a_status_for_several_cards_leaves_out_the_one_that_moved(as_designer):
    stale = form_on(as_designer, "/admin/cards/unit/", has="action")
    edit("Seer", status="retired")
    both = list(Unit.objects.values_list("pk", flat=True))
    assert WARNING in page_after(stale, action="move_to_playtest", _selected_action=both).text
    assert (unit("Seer").status, unit("Imp").status) == ("retired", "playtest")


def test_an_option(as_designer):
    stale = form_on(as_designer, "/rules/options/attack_dice/?value=2d6", has="value")
    GameOptions.choose("attack_dice", "3d6")
    page = page_after(stale)
    assert (WARNING in page.text, GameOptions.current().attack_dice) == (True, "3d6")
    form_on(as_designer, page, has="value").send()
    assert GameOptions.current().attack_dice == "2d6"


def test_reverting_an_option_from_the_changed_rulings(samples, as_designer):
    GameOptions.choose("attack_dice", "1d6")
    stale = form_on(as_designer, "/rulings/changed/", has="opened-attack_dice")
    GameOptions.choose("attack_dice", "3d6")
    page = page_after(stale, "/rulings/restore-option/?name=attack_dice", value="1d20")
    assert (WARNING in page.text, GameOptions.current().attack_dice) == (True, "3d6")


def test_a_rules_meaning(as_designer):
    rule = Rule.objects.filter(word_id="move.once")
    stale = form_on(as_designer, f"/rules/{rule.get().pk}/meaning/", has="opened-meaning")
    rule.update(meaning_changed=True)
    assert WARNING in page_after(stale, meaning="same").text
    assert rule.get().meaning_changed


def test_a_second_confirmation_keeps_the_first_name(as_designer):
    (rule := Rule.objects.get(word_id="move.once")).confirm("ada")
    assert as_designer.post(reverse("confirm-rule", args=[rule.pk])).status_code == 302
    assert Rule.objects.get(pk=rule.pk).confirmed_by == "ada"


def test_removing_a_back(as_designer):
    save_look(Look("all", back=picture("red")))
    stale = form_on(as_designer, reverse("looks"), action=EVERY_CARD)
    save_look(theirs := Look("all", back=picture("blue")))
    page = page_after(stale, remove="back")
    assert (WARNING in page.text, current_edition().looks.chosen) == (True, (theirs,))
    form_on(as_designer, page, action=EVERY_CARD).send(remove="back")
    assert current_edition().looks.chosen == ()


def test_going_back_to_the_usual_crop(as_designer):
    edit("Seer", art=(art := picture("green")))
    save_crop(art, Crop(0.2, 0.2, 2))
    stale = form_on(as_designer, reverse("crop-art", args=[unit("Seer").pk]), has="zoom")
    save_crop(art, theirs := Crop(0.7, 0.7, 2))
    page = page_after(stale, reset="")
    assert (WARNING in page.text, current_edition().looks.crop_of) == (True, {art: theirs})
    form_on(as_designer, page, has="zoom").send(reset="")
    assert current_edition().looks.crop_of == {}


def upload(form, name, colour):
    file = SimpleUploadedFile("ours.png", stored_art(picture(colour)).read_bytes())
    return form.client.post(form.action, form.data() | {name: file}, follow=True)


def test_uploading_a_back(as_designer):
    stale = form_on(as_designer, reverse("looks"), action=EVERY_CARD)
    save_look(theirs := Look("all", back=picture("blue")))
    page = upload(stale, "back", "red")
    assert (WARNING in page.text, current_edition().looks.chosen) == (True, (theirs,))
    upload(form_on(as_designer, page, action=EVERY_CARD), "back", "red")
    assert current_edition().looks.chosen == (Look("all", back=picture("red")),)


def test_uploading_an_icon(as_designer):
    save_icon("poison", picture("green"))
    stale = form_on(as_designer, f"/admin/cards/icon/{Icon.objects.get().pk}/change/", has="upload")
    save_icon("poison", theirs := picture("blue"))
    page = upload(stale, "upload", "red")
    assert ("someone else gave" in page.text, Icon.objects.get().picture) == (True, theirs)
    upload(form_on(as_designer, page, has="upload"), "upload", "red")
    assert Icon.objects.get().picture == picture("red")
