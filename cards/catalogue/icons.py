"""Storing icons, and finding the text that shows one."""

from cards.language.definitions import Definition
from cards.language.markup import ICON
from cards.library import current_edition
from cards.models import Icon, Rename, Unit
from cards.names import ByName, name_key


def icon_named(name: str) -> Icon | None:
    return ByName((row.name, row) for row in Icon.objects.all()).get(name)


def save_icon(name: str, picture: str) -> None:
    row = icon_named(name) or Icon()
    row.name, row.picture = name, picture
    row.save()


def follow_rename(rename: Rename) -> None:
    """A rename rewrites the word between braces too, so the icon of that name goes with it."""
    old, new = (Definition("keyword", name).word for name in (rename.old, rename.new))
    if rename.in_texts and (row := icon_named(old)) and icon_named(new) in (None, row):
        row.name = new
        row.save()


def needing(name: str) -> list[Unit | Definition]:
    """The cards and definitions that would print braces without this upload."""
    edition, key = current_edition(), name_key(name)
    if key in map(name_key, (*edition.stats, *edition.stats.values())):
        return []

    def shows(*texts: str) -> bool:
        return any(name_key(found) == key for text in texts for found in ICON.findall(text))

    units = Unit.objects.filter(text__contains="{") | Unit.objects.filter(flavor__contains="{")
    return [
        *(unit for unit in units if shows(unit.text, unit.flavor)),
        *(each for each in edition.definitions if shows(each.text, each.reminder)),
    ]
