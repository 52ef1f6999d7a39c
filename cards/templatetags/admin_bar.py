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
    ("Factions", "/admin/cards/faction/"),
    ("Creature types", "/admin/cards/creaturetype/"),
    ("Terrains", "/admin/cards/terrain/"),
    ("Sets", "/admin/cards/cardset/"),
    ("Fields", "/admin/cards/cardfield/"),
    ("Roles", "/admin/cards/cardrole/"),
    ("Rules", "/admin/cards/rule/"),
    ("Chapters", "/admin/cards/chapter/"),
    ("History", "/history/"),
    ("Phrase guide", "/phrases/"),
]


@register.simple_tag
def bar_links(path: str) -> list[tuple[str, str, bool]]:
    links = [(label, url, path.startswith(url)) for label, url in LINKS]
    return [*links, ("Everything", "/admin/", path == "/admin/")]


@register.filter
def about(listed: dict[str, Any]) -> str:
    """The sentence with which a model's pages in the admin describe it."""
    return getattr(admin.site.get_model_admin(listed["model"]), "about", "")


@register.filter
def in_bar_order(models: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In the order of the bar, with the rest after."""
    places = {url: place for place, (_, url) in enumerate(LINKS)}
    return sorted(models, key=lambda listed: places.get(listed["admin_url"], len(places)))
