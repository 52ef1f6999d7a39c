"""What a form that is sent again gets for an answer. `test_forms.py` tries every form."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from cards.models import Comment, Faction, Playtest, Team, Unit
from ruin_site.models import Link
from ruin_site.sending import receipts
from tests.conftest import signed_in
from tests.forms import form_on

pytestmark = pytest.mark.database


def at_once(user, posts):
    start = Barrier(len(posts))

    def send(client, action, data):
        start.wait()
        try:
            return client.post(action, data)
        finally:
            connection.close()

    clients = [signed_in(user) for _ in posts]
    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(send, clients, *zip(*posts, strict=True)))


@pytest.fixture
def playtest(samples, as_designer):
    form = form_on(as_designer, "/teams/playtests/new/")
    first, second = Team.objects.values_list("pk", flat=True)[:2]
    for name, value in {"team_1": first, "team_2": second, "result": "1"}.items():
        form.controls[name].values = [str(value)]
    return form


def test_clicks_that_arrive_together_act_once_and_land_together(transactional_db, designer):
    form = form_on(signed_in(designer), "/admin/cards/unit/add/")
    answers = at_once(designer, [(form.action, form.data(name="Newt"))] * 4)
    page = f"/admin/cards/unit/{Unit.objects.get().pk}/change/"
    assert [answer.get("Location") for answer in answers] == [page] * 4
    for answer in answers:
        assert answer.client.get(page).text.count("Saved Newt.") == 1


def test_saves_that_arrive_together_are_both_kept(transactional_db, designer):
    page = f"/admin/cards/faction/{Faction.objects.create(name='Mire').pk}/change/"
    one, other = (form_on(signed_in(designer), page) for _ in "12")
    at_once(designer, [(page, one.data(name="Bog")), (page, other.data(colour="#123456"))])
    assert list(Faction.objects.values_list("name", "colour")) == [("Bog", "#123456")]


def test_a_double_click_says_saved_once_and_a_later_repeat_says_what_happened(
    playtest, as_designer, monkeypatch
):
    playtest.send()
    page = as_designer.get(playtest.send()["Location"]).text
    assert (page.count("Saved the playtest."), "already sent" in page) == (1, False)
    monkeypatch.setattr(receipts, "DOUBLE_CLICK", -1)
    assert "already sent" in as_designer.get(playtest.send()["Location"]).text
    assert Playtest.objects.count() == 1


def test_back_a_change_and_save_asks_before_adding_another(playtest, as_designer):
    playtest.send(notes="Frist")
    asked = playtest.send(notes="First")
    assert (Playtest.objects.count(), asked.context["typed"]) == (1, {"notes": "First"})
    form_on(as_designer, asked).send()
    assert sorted(Playtest.objects.values_list("notes", flat=True)) == ["First", "Frist"]


def test_a_refused_form_can_be_corrected(playtest):
    assert playtest.send(date="never").status_code == 200
    assert playtest.send().status_code == 302
    assert Playtest.objects.count() == 1


def test_other_buttons_and_other_words_on_an_old_page_still_act(samples, as_designer):
    card = Unit.objects.get(name="Clinger")
    form = form_on(as_designer, card.get_absolute_url(), action=f"/cards/{card.pk}/status/")
    for status in ("draft", "retired", "draft"):
        # Without the status that the page showed, a stale button's warning doesn't come first.
        form.send(status=status, **{name: None for name in form.controls if "opened-" in name})
        assert Unit.objects.get(pk=card.pk).status == status
    form = form_on(as_designer, card.get_absolute_url(), "text")
    for text in ("One", "One", "Two"):
        form.send(text=text)
    assert Comment.objects.count() == 2


def test_reloading_shows_the_same_invitation_to_its_maker_alone(as_designer, django_user_model):
    form = form_on(as_designer, "/people/", action="/people/invite/")
    link = form.send(role="designer").context["new_link"]["url"]
    assert link in form.send(role="designer").text
    assert Link.objects.count() == 1
    form.client = signed_in(django_user_model.objects.create_superuser("other"))
    assert link not in form.send(role="designer").text


def test_a_script_on_the_page_sends_its_key_as_a_header(samples, as_designer):
    card, before = Unit.objects.first(), Unit.objects.count()
    for key in "aab":
        address, headers = f"/cards/{card.pk}/clone/", {"Idempotency-Key": key}
        as_designer.post(address, json.dumps({}), "application/json", headers=headers)
    assert Unit.objects.count() == before + 2


def test_a_form_that_met_a_full_disk_stores_nothing_and_can_be_sent_again(playtest, monkeypatch):
    def fail(*args):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(receipts.Receipt, "keep", fail)
        assert playtest.send().status_code == 507
    assert not Playtest.objects.exists()
    playtest.send()
    assert Playtest.objects.count() == 1


def test_a_receipt_signs_nobody_in(playtest, settings):
    before = set(Session.objects.values_list("pk", flat=True))
    playtest.send()
    stranger = Client()
    stranger.cookies[settings.SESSION_COOKIE_NAME] = Session.objects.exclude(pk__in=before).get().pk
    assert stranger.get("/people/")["Location"].startswith("/sign-in/")
