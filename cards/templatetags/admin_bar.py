"""The second bar, on the admin's pages and the pages that go with them."""

from typing import Any

from django import template
from django.contrib import admin

register = template.Library()

LINKS = [
    ("Units", "/admin/cards/unit/"),
    ("Spells", "/admin/cards/spell/"),
    ("Abilities", "/admin/cards/ability/"),
    ("Attach abilities", "/admin/cards/attachability/"),
    ("Mechanics", "/mechanics/"),
    ("Factions", "/admin/cards/faction/"),
    ("Creature types", "/admin/cards/creaturetype/"),
    ("Sets", "/admin/cards/cardset/"),
    ("Fields", "/admin/cards/cardfield/"),
    ("Roles", "/admin/cards/cardrole/"),
    ("Icons", "/admin/cards/icon/"),
    ("Rules", "/admin/cards/rule/"),
    ("Chapters", "/admin/cards/chapter/"),
    ("History", "/history/"),
    ("Phrase guide", "/phrases/"),
]
#: The pages that the bar leaves to "Mechanics".
_MECHANICS = tuple(f"/admin/cards/{model}/" for model in ("keyword", "counter", "terrain"))


@register.simple_tag
def bar_links(path: str) -> list[tuple[str, str, bool]]:
    path = "/mechanics/" if path.startswith(_MECHANICS) else path
    links = [(label, url, path.startswith(url)) for label, url in LINKS]
    return [*links, ("Everything", "/admin/", path == "/admin/")]


@register.filter
def about(listed: dict[str, Any]) -> str:
    """The sentence with which a model's pages in the admin describe it."""
    return getattr(admin.site.get_model_admin(listed["model"]), "about", "")


@register.filter
def teams_own(models: list[dict[str, Any]], wanted: bool) -> list[dict[str, Any]]:
    """The models that hold what the team defines, or else the others."""
    admins = ((listed, admin.site.get_model_admin(listed["model"])) for listed in models)
    found = (listed for listed, its in admins if getattr(its, "is_teams_own", False) == wanted)
    places = {url: place for place, url in enumerate(_MECHANICS)}
    return sorted(found, key=lambda listed: places.get(listed["admin_url"], len(places)))


@register.filter
def in_bar_order(models: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In the order of the bar, with the rest after."""
    places = {url: place for place, (_, url) in enumerate(LINKS)}
    return sorted(models, key=lambda listed: places.get(listed["admin_url"], len(places)))
