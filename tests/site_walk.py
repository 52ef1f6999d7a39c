"""Follows the site's links, so that a test meets the pages and forms that are added later too."""

from collections import deque
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

from django.urls import Resolver404, resolve, reverse

from cards.catalogue.fields import save_role
from cards.catalogue.icons import save_icon
from cards.catalogue.looks import save_layout
from cards.edition.shipped_layouts import CLASSIC
from cards.language.schema import Role
from cards.models import Comment, Counter, Keyword, Ruling, Team, Unit
from cards.versions.freezing import freeze
from printing.models import Printer
from tests.cards.teams.games import log, plan_night
from tests.checking import change_card, link_for, unit
from tests.forms import Page
from tests.printing.test_look_files import picture

# These take seconds to make, and hold no link or form.
FILES = {
    "night-packet",
    "print-download",
    "rulebook-pdf",
    "print-calibration",
    "print-export-file",
    "patch-notes-pdf",
}


def route_of(address):
    match = resolve(urlsplit(address).path)
    return match.url_name or match.route


def furnish(client):
    """Adds to the samples what they lack, and gives the pages that only a script links to."""
    log(client, *Team.objects.all()[:2], notes="A close game.")
    for card in Unit.objects.values_list("pk", flat=True)[:1]:
        client.post(f"/cards/{card}/comments/", {"text": "Too strong?"})
    assert Comment.objects.exists()
    Printer.objects.create(name="Laser")
    save_layout(replace(CLASSIC, name="Ours"))
    Keyword.objects.create(name="Surefooted", text="This unit gets +1 Move.")
    Counter.objects.create(name="grudge")
    save_role(Role("item"))
    save_icon("grudge", picture("red"))
    change_card("Cairn Bear", art=picture("green"))
    freeze("0.1", note="A first try.")
    plan_night(client, Team.objects.all()[:2], questions="Is it fun?")
    client.post("/questions/new/", {"question": "Can it hop?"})
    client.post("/lab/start/", {"games": 2})
    change_card("Cairn Bear", flavor="It has slept enough.")
    changed = Ruling.objects.first()
    Ruling.objects.filter(pk=changed.pk).update(
        changed_at="2024-05-01T12:00Z", new_outcome=changed.outcome | {"verdict": "unknown"}
    )
    steps = [{"move": "c", "to": [4, 0]}]
    return [
        f"/rulings/new/?s={link_for(unit('c', 'Clinger', 1, [0, 0]), steps=steps)}",
        reverse("crop-art", args=[Unit.objects.get(name="Cairn Bear").pk]),
    ]


def walk(client, *starts):
    """The answer at each kind of address that links lead to, with its page if it is one."""
    waiting, seen = deque((start, "") for start in (*starts, "/")), set()
    while waiting:
        address, found_on = waiting.popleft()
        parts = urlsplit(address)
        if parts.netloc or parts.path.startswith(("/static/", "/media/")):
            continue
        try:
            route = route_of(address)
        except Resolver404:
            raise AssertionError(f"{found_on} links to {address}, which is no page") from None
        kind = (route, "format" in dict(parse_qsl(parts.query)))
        if kind in seen or route in FILES:
            continue
        seen.add(kind)
        response = client.get(address)
        is_page = response.status_code == 200 and "html" in response["Content-Type"]
        page = Page(client, response) if is_page else None
        yield address, response, page
        onward = page.links if page else [response["Location"]] if "Location" in response else []
        waiting.extend((link, address) for link in onward)
