"""Storing icons, and finding the text that shows one."""

from cards.language.definitions import Definition
from cards.language.markup import ICON
from cards.library import current_edition
from cards.models import Icon, Keyword, Rename, Unit
from cards.names import ByName, name_key


def icon_named(name: str) -> Icon | None:
    return ByName((row.name, row) for row in Icon.objects.all()).get(name)


def save_icon(name: str, picture: str) -> None:
    row = icon_named(name) or Icon()
    row.name, row.picture = name, picture
    row.save()


def follow_rename(rename: Rename) -> None:
    """A rename rewrites the word between braces too, so the icon of that name goes with it.

    Flavour and reminders are not rewritten, so while one shows the icon, it keeps both names.
    """
    old, new = (Definition("keyword", name).word for name in (rename.old, rename.new))
    if rename.in_texts and (row := icon_named(old)) and icon_named(new) in (None, row):
        kept = [
            *Unit.objects.filter(flavor__contains="{").values_list("flavor", flat=True),
            *Keyword.objects.values_list("reminder", flat=True),
        ]
        if _shows(old, *kept) and name_key(old) != name_key(new):
            row = Icon(picture=row.picture)
        row.name = new
        row.save()


def needing(name: str) -> list[Unit | Definition]:
    """The cards and definitions that would print braces without this upload."""
    edition, key = current_edition(), name_key(name)
    if key in map(name_key, (*edition.stats, *edition.stats.values())):
        return []

    units = Unit.objects.filter(text__contains="{") | Unit.objects.filter(flavor__contains="{")
    return [
        *(unit for unit in units if _shows(name, unit.text, unit.flavor)),
        *(each for each in edition.definitions if _shows(name, each.text, each.reminder)),
    ]


def _shows(name: str, *texts: str) -> bool:
    return name_key(name) in (name_key(found) for text in texts for found in ICON.findall(text))
