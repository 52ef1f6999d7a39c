"""A few cards for the tests of editing, and the form of a unit as a browser posts it."""

from dataclasses import replace

from cards.catalogue.store import Edit, store
from cards.history.diffs import as_typed
from cards.language.record import CardRecord
from cards.models import Change, Unit

STATS = {"life": 5, "move": 2, "atk": 1, "defense": 11, "dmg": 1, "armor": 0, "reach": 0}
BLAST = "Spells:\n{} -Mind Blast; Range 3: Deal {} DMG to target unit"
SEER = CardRecord(
    "Seer", faction="Kaalik", types=("Horror", "Elf"), text=BLAST.format("2 Uses", 1), **STATS
)
ADEPT = CardRecord(
    "Adept", faction="Kaalik", text=BLAST.format("1 Use", 1), status="playtest", **STATS
)
HUNTER = CardRecord(
    "Hunter",
    text="Abilities:\n-Grudge: Each local Kaalik enemy gains -1 DEF.\n"
    "-Hunt: At the end of your turn, deal X DMG to each local enemy, "
    "where X is the number of Elves in play.",
    **STATS,
)


def unit(name):
    return Unit.objects.get(name=name)


def card(name):
    return unit(name).record


def edit(card_name, **changes):
    """Returns the change to that card."""
    return store([Edit(replace(card(card_name), **changes), unit(card_name).uid)])[0]


def page_of(name):
    return f"/admin/cards/unit/{unit(name).pk}/change/"


def opened(name):
    """What the card's page would post if it were opened now and saved untouched."""
    version = Change.objects.filter(uid=unit(name).uid).first()
    return as_typed(card(name)) | {"version": version.pk}
