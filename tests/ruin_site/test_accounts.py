import re
from datetime import timedelta
from io import StringIO

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from ruin_site.models import Link, Purpose, Role, Studio
from tests.conftest import PASSWORD, signed_in
from tests.forms import form_on

pytestmark = pytest.mark.django_db


def join(path, name):
    return Client().post(path, {"username": name, "password1": PASSWORD, "password2": PASSWORD})


def link_in(text):
    return re.search(r"/welcome/\w+/", text)[0]


def sign_in(name, password, address="127.0.0.1"):
    form = {"username": name, "password": password}
    return Client().post("/sign-in/", form, REMOTE_ADDR=address).status_code


def test_the_first_account_is_a_designers_and_ends_every_first_link():
    first, spare = Link.issue(Purpose.FIRST_ACCOUNT), Link.issue(Purpose.FIRST_ACCOUNT)
    assert join(first, "founder").status_code == 302
    assert [join(path, "second").status_code for path in (first, spare)] == [404, 404]
    assert [Role.of(user) for user in User.objects.all()] == [Role.DESIGNER]


def test_a_refused_form_keeps_its_wording():
    assert "The same password again" in join(Link.issue(Purpose.INVITATION), "two words").text


@pytest.mark.parametrize("role", Role)
def test_an_invitation_gives_its_role_once(as_designer, role):
    path = link_in(as_designer.post("/people/invite/", {"role": role}).text)
    join(path, "newcomer")
    assert Role.of(User.objects.get(username="newcomer")) == role
    assert join(path, "another").status_code == 404


def test_an_invitation_made_at_the_server_points_to_the_network(as_designer):
    def invitation():
        return as_designer.post("/people/invite/", {"role": "designer"}, HTTP_HOST="localhost").text

    assert "opens only on this computer" in invitation()
    Studio(pk=1, last_address="http://192.0.2.7:8000").save()
    assert "http://192.0.2.7:8000/welcome/" in invitation()


def test_an_invitation_expires():
    path = Link.issue(Purpose.INVITATION)
    Link.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "expired" in join(path, "late").text
    assert not User.objects.exists()


def test_a_weak_password_does_not_use_up_the_link():
    path = Link.issue(Purpose.INVITATION)
    weak = {"username": "newcomer", "password1": "password", "password2": "password"}
    assert "too common" in Client().post(path, weak).text
    assert join(path, "newcomer").status_code == 302


def test_a_password_is_reset_from_the_command_line_or_by_a_designers_link(as_designer, playtester):
    said = StringIO()
    call_command("reset_password", "playtester", stdout=said)
    Client().post(
        link_in(said.getvalue()), dict.fromkeys(["new_password1", "new_password2"], "by command")
    )
    assert sign_in("playtester", "by command") == 302
    path = link_in(as_designer.post(f"/people/{playtester.pk}/password-link/").text)
    Client().post(path, dict.fromkeys(["new_password1", "new_password2"], "by designer"))
    assert [sign_in("playtester", each) for each in ("by command", "by designer")] == [200, 302]


def test_guessing_is_throttled_for_that_name_and_address_and_only_for_a_while(designer, playtester):
    assert [sign_in("designer", "guess") for _ in range(5)] == [200, 200, 200, 200, 429]
    assert sign_in("designer", PASSWORD) == 429
    assert sign_in("playtester", PASSWORD) == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert sign_in("designer", PASSWORD) == 302


def test_a_stranger_guessing_does_not_lock_the_owner_out(designer):
    for _ in range(6):
        sign_in("designer", "guess", address="127.0.0.2")
    assert sign_in("designer", PASSWORD) == 302


def test_removing_access_ends_a_session(as_designer, as_playtester, playtester):
    as_designer.post(f"/people/{playtester.pk}/", {"active": "no"})
    assert as_playtester.get("/account/").status_code == 302


def test_the_last_designer_cannot_step_down(as_designer, designer):
    assert as_designer.post(f"/people/{designer.pk}/", {"role": "playtester"}).status_code == 400
    assert User.objects.get().is_staff


@pytest.mark.parametrize("stale", [True, False], ids=["stale page", "signed out"])
def test_a_refused_form_gives_back_what_was_typed(stale):
    form = {"text": "Deal <b>2</b> DMG", "password": PASSWORD}
    page = Client(enforce_csrf_checks=stale).post("/admin/cards/unit/add/", form)
    assert page.status_code == 403
    assert "Deal &lt;b&gt;2&lt;/b&gt; DMG" in page.text and PASSWORD not in page.text


@pytest.mark.parametrize("change", [{"active": "no"}, {"role": "playtester"}])
def test_losing_access_withdraws_the_links_that_a_designer_made(as_designer, designer, change):
    leaver = User.objects.create_superuser("leaver")
    theirs = signed_in(leaver)
    for client in (theirs, as_designer):
        client.post("/people/invite/", {"role": "designer"})
    theirs.post(f"/people/{designer.pk}/password-link/")
    as_designer.post(f"/people/{leaver.pk}/", change)
    assert Link.objects.get().issued_by == designer


def test_a_link_of_unknown_maker_goes_when_anyone_loses_access(as_designer, playtester):
    Link.issue(Purpose.INVITATION)
    assert "Its maker isn’t known" in as_designer.get("/people/").text
    page = as_designer.post(f"/people/{playtester.pk}/", {"active": "no"}, follow=True)
    assert "Withdrew 1 link whose maker" in page.text
    assert not Link.objects.exists()
    Link.issue(Purpose.INVITATION)
    as_designer.post(f"/people/{playtester.pk}/", {"active": "yes"})
    assert Link.objects.count() == 1


def test_a_removed_persons_sessions_stay_ended(as_designer, playtester, as_playtester):
    for active in ("no", "yes"):
        as_designer.post(f"/people/{playtester.pk}/", {"active": active})
    assert as_playtester.get("/account/")["Location"].startswith("/sign-in/")
    assert as_designer.get("/account/").status_code == 200


@pytest.mark.parametrize("length", [100, 3_000, 60_000])
def test_signing_in_leads_on_to_a_link_of_any_length(client, length):
    designer = User.objects.create_user("ada", password=PASSWORD)
    link = f"/checker/?s={'x' * length}&at=2"
    form = form_on(client, client.get(link)["Location"], has="password")
    assert form.send(username=designer.username, password=PASSWORD)["Location"] == link


@pytest.mark.parametrize("away", ["//example.org/?s=", "/\\example.org?", "https://example.org/?"])
def test_signing_in_never_leads_to_another_site(client, away):
    designer = User.objects.create_user("ada", password=PASSWORD)
    form = {"username": designer.username, "password": PASSWORD, "next": away + "x" * 3_000}
    assert client.post("/sign-in/", form)["Location"] == "/"
