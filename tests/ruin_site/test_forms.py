"""Every form that the site's links lead to is safe against a second click and a stale page."""

from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.test import RequestFactory

from cards.models import Ruling, Team, Unit
from cards.pages.stale import OPENED
from cards.pages.teams.picking import SLOTS
from ruin_site.errors import typed_in
from ruin_site.sending.once import ADDING
from tests.conftest import signed_in
from tests.forms import Page
from tests.site_walk import furnish, route_of, walk

pytestmark = pytest.mark.database

# Signing out would end the walk, and a backup can't be made inside a test's transaction.
NOT_SENT = {"sign-out", "download-backup"}
NOT_MERGED = {
    # These show nothing that is stored.
    *("add-comment", "freeze", "lab-start", "print", "remove-samples"),
    # These send what they were opened on as a whole, and have tests of their own.
    *("cards_unit_change", "cards_spell_change", "accept-rulings"),
}
# These boxes choose what to act on or to show, and are not stored.
CHOOSE_ONLY = {"action", "_selected_action", "card"}
# A script writes a layout's design, a card's rows repeat its text, and addresses are pasted.
NOT_PROSE = {"design", "row_effect", "picture_addresses"}
TYPED = {"date": "2024-05-02", "color": "#123456"}


@pytest.fixture
def exports(monkeypatch):
    """The exports that were asked for. None is run, as each would be a process."""
    started = []

    def start(*args, **kwargs):
        started.append(args)
        return SimpleNamespace(token=f"{len(started):032}")

    monkeypatch.setattr("printing.exports.jobs.start", start)
    return started


@pytest.fixture
def forms(samples, as_designer, playtester, exports):
    # Most saves run every ruling again, and two show all that a ruling's pages have.
    Ruling.objects.exclude(pk__in=list(Ruling.objects.values_list("pk", flat=True)[:2])).delete()
    card = Unit.objects.first().get_absolute_url()
    found = {}
    for _, _, page in walk(as_designer, card, *furnish(as_designer)):
        for form in page.forms if page else ():
            found.setdefault(route_of(form.action), form)
    return {route: form for route, form in found.items() if route not in NOT_SENT}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def writes_of(client, action, data):
    """Django's own log of queries is no use here: once it holds 9,000, it shows no new ones."""
    writes = []

    def note(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and "django_session" not in sql[:40]:
            writes.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        response = client.post(action, data)
    assert response.status_code < 500, action
    return response, writes


def filled_in(form):
    """Something for each empty box of a form that adds a thing."""
    typed = {}
    # A team's slots are filled by a script.
    slots = dict(zip(SLOTS, Team.objects.first().units, strict=True))
    for name, control in form.controls.items():
        if name in slots:
            typed[name] = slots[name].pk
        elif not any(control.values) and control.kind in ("select", "radio"):
            typed[name] = control.options[-1] if name == "action" else max(control.options)
        elif not any(control.values) and name in ("name", "title", "text", "question", "answer"):
            typed[name] = "" if (name, "role" in form.controls) == ("text", True) else "Zed"
    return typed


def test_no_form_acts_twice(forms, as_designer, exports):
    acted = set()
    for route, form in forms.items():
        assert form["form_key"], route
        for action, pressed in form.buttons[:3] or [(form.action, {})]:
            data = form.data(**filled_in(form), **pressed)
            with undone():
                first, wrote = writes_of(as_designer, action, data)
                started = len(exports)
                second, wrote_again = writes_of(as_designer, action, data)
            assert (wrote_again, len(exports)) == ([], started), action
            assert second.status_code == first.status_code, action
            assert second.get("Location") == first.get("Location"), action
            acted |= {route_of(action)} if wrote else set()
    assert exports
    assert acted >= {
        *("add-playtest", "add-team", "clone-card", "add-comment", "invite", "new-ruling"),
        *("cards_unit_add", "cards_faction_add", "cards_unit_delete", "delete-team", "targets"),
        *("add-question", "mark-in-inbox", "delete-night"),
    }


def edits_of(form):
    """Two other values for one control of each kind."""
    kinds = {}
    for name, control in form.controls.items():
        now = form[name]
        if control.kind in ("text", "textarea"):
            values = [f"{now} one".strip(), f"{now} two".strip()]
        elif control.kind == "number":
            values = [str(int(float(now or 0)) + more) for more in (1, 2)]
        elif control.kind == "range":
            values = ["0.25", "0.75"]
        elif control.kind == "checkbox":
            values = [None if now else control.options[0]]
        elif control.kind in ("select", "radio"):
            values = [option for option in control.options if option not in ("", now)][:2]
        else:
            values = [TYPED[control.kind]] if control.kind in TYPED else []
        if values and "__prefix__" not in name:
            kinds.setdefault(control.kind, (name, values))
    return kinds.values()


def same_form(form, client, response=None):
    response = response or client.get(form.page)
    found = Page(client, response).forms if response.status_code == 200 else []
    return next((each for each in found if each.action == form.action), None)


def unguarded_boxes(form):
    """Those that a stale page would send with nothing to tell what they were opened with."""
    if urlsplit(form.action).path.endswith(ADDING) or route_of(form.action) in NOT_MERGED:
        return []
    return [
        name
        for name, control in form.controls.items()
        if control.kind not in ("hidden", "file", "password")
        if OPENED + name not in form.controls and name not in CHOOSE_ONLY
    ]


def prose_not_given_back(form):
    """The text areas whose typing a page that refuses the form would not show."""
    areas = (name for name, control in form.controls.items() if control.kind == "textarea")
    return [
        name
        for name in areas
        if name not in NOT_PROSE and not typed_in(RequestFactory().post("/", {name: "Words"}))
    ]


def test_no_form_undoes_a_colleagues_save_or_loses_the_typing(forms, django_user_model):
    for faults_of in (unguarded_boxes, prose_not_given_back):
        assert {route: found for route, form in forms.items() if (found := faults_of(form))} == {}
    colleague = signed_in(django_user_model.objects.create_superuser("colleague"))
    editing = set()
    for route, stale in forms.items():
        # A list in the admin saves its rows only when its Save button is the one pressed.
        save = {"_save": "Save"} if any("_save" in adds for _, adds in stale.buttons) else {}
        # A form that adds something shows nothing that is stored, so it can't be stale.
        edits = [] if urlsplit(stale.action).path.endswith(ADDING) else edits_of(stale)
        opened = edits and same_form(stale, colleague)
        for name, (theirs, *ours) in edits if opened else []:
            with undone():
                opened.send(**{name: theirs}, **save)
                form = same_form(stale, colleague)
                if not form or name not in form.controls or form[name] != (theirs or ""):
                    continue
                editing.add(route)
                for typed in [{}, *({name: value} for value in ours)]:
                    with undone():
                        response = stale.send(**typed, **save)
                        stored = same_form(stale, colleague)[name]
                        if "Location" in response and typed:
                            response = stale.client.get(response["Location"])
                        kept = typed and same_form(stale, stale.client, response)
                    # The Print page remembers each person's own choices, and nobody else's.
                    assert stored == (theirs or ""), (route, name, typed)
                    if typed and route != "print":
                        assert kept, (route, name)
                        assert kept[name] == typed[name], (route, name)
    assert editing >= {
        *("edit-night", "edit-team", "edit-playtest", "edit-ruling", "targets", "edit-printer"),
        *("cards_unit_change", "cards_faction_change", "cards_rule_change"),
        *("cards_chapter_change", "cards_rule_changelist", "cards_terrain_change"),
        *("cards_cardfield_change", "cards_cardrole_change", "cards_icon_change", "edit-layout"),
        *("cards_keyword_change", "cards_counter_change", "edit-map", "crop-art"),
    }


def test_a_script_that_sends_no_hidden_fields_acts_each_time(samples, as_designer):
    card, before = Unit.objects.first(), Unit.objects.count()
    for _ in range(2):
        as_designer.post(f"/cards/{card.pk}/clone/")
    assert Unit.objects.count() == before + 2
