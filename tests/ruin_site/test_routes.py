"""Walks every route as visitor, playtester and designer.

A new route is for designers alone until it is named here as well as in its view.
"""

import re

import pytest
from django.apps import apps
from django.test import Client
from django.urls import get_resolver
from django.utils.regex_helper import normalize

from cards.models import Unit
from ruin_site.models import Studio

DOORS = {"sign-in/", "sign-out/", "welcome/", "favicon.ico", "admin/login/", "admin/logout/"}
READ_ONLY = {
    *("overview", "cards", "card", "card-picture", "art", "export", "print-selection"),
    "drawn-icon",
    *("search-guide", "phrase-guide", "teams", "team", "rulings", "ruling"),
    *("rules", "rule-figure", "rulebook-pdf", "open-questions"),
    *("checker", "checker-click", "checker-what-if", "checker-cards", "checker-gallery"),
    *("checker-upload", "checker-download", "maps"),
    *("versions", "version", "version-card", "version-rules"),
    *("patch-notes", "patch-notes-pdf", "patch-notes-markdown"),
    *("help", "help-page", "help-picture"),
}
FOR_PLAYTESTERS = READ_ONLY | {
    *("account", "admin/password_change/", "password_change", "changed-rulings", "playtests"),
    *("print", "print-download", "print-outlook", "print-first-pages", "print-runs"),
    *("print-sheet", "print-sheet-back", "print-setup", "print-calibration"),
    *("print-export", "print-export-file", "print-export-cancel"),
    *("playtest", "add-playtest", "edit-playtest", "delete-playtest", "log-checker-game"),
    *("cards-to-pick", "nights", "night", "night-packet", "questions", "add-question"),
    *("add-comment", "delete-comment"),
    *("lab", "lab-run", "lab-progress", "lab-game"),
}
# Sessions, sign-in attempts and the search index are not the team's data.
BOOKKEEPING = re.compile("sessions|axes|cards.search")


def routes(patterns=None, prefix=""):
    """Each route's name, or failing that its path, and a template of its path."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + normalize(each.pattern.regex.pattern)[0][0]
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, path)
        else:
            yield each.name or path, path


class Arguments(dict):
    def __missing__(self, name):
        return {"token": "0" * 32, "app_label": "cards", "number": 1}.get(name, self["pk"])


@pytest.fixture
def paths(transactional_db, samples):
    arguments = Arguments(pk=Unit.objects.earliest("pk").pk)
    return {
        name: "/" + path % arguments for name, path in routes() if not path.startswith(tuple(DOORS))
    }


def stored():
    models = (m for m in apps.get_models() if not BOOKKEEPING.match(m._meta.label_lower))
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def admitted(client, paths):
    names = set()
    for name, path in paths.items():
        for response in (client.get(path), client.post(path)):
            assert response.status_code < 500, path
            assert "default-src 'self'" in response["Content-Security-Policy"], path
            turned_away = response.get("Location", "").startswith(("/sign-in/", "/admin/login/"))
            if not turned_away and response.status_code != 403:
                names.add(name)
    return names


def test_a_visitor_gets_nowhere(paths):
    assert admitted(Client(), paths) == set()


def test_on_an_open_site_a_visitor_reads_and_changes_nothing(paths, as_designer):
    as_designer.post("/people/visitors/", {"open": "yes"})
    assert Studio.current().open_to_visitors
    before = stored()
    assert admitted(Client(), paths) == READ_ONLY
    assert stored() == before


def test_a_playtester_reads_prints_and_checks_and_changes_nothing(paths, as_playtester):
    before = stored()
    assert admitted(as_playtester, paths) == FOR_PLAYTESTERS
    assert stored() == before


def test_a_designer_gets_everywhere_but_the_admin_pages_that_are_switched_off(paths, as_designer):
    refused = paths.keys() - admitted(as_designer, paths)
    assert [name for name in refused if not paths[name].startswith("/admin/")] == []


def test_no_address_argument_breaks_a_page(paths, as_designer):
    keys = ("q", "cards", "card", "set", "team", "team1", "page", "w", "sort", "s", "next", "unit")
    for odd in ("9" * 30, "-1", "%00", "%ED%A0%80", "%C2%B2", "<script>x</script>"):
        query = "&".join(f"{key}={odd}" for key in keys)
        for path in paths.values():
            response = as_designer.get(f"{path}?{query}")
            assert response.status_code < 500, (path, odd)
            assert b"<script>x" not in response.getvalue(), path
