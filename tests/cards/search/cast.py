"""A small catalogue for the tests of search and of the pages that list cards."""

from cards.catalogue.store import Edit, store
from cards.language.record import CardRecord
from cards.models import Unit

STATS = {"life": 5, "move": 2, "atk": 1, "defense": 10, "dmg": 2, "armor": 0, "reach": 0}


def card(name, **values):
    return CardRecord(name, **(STATS | values))


def spell(line):
    return f"Spells:\n2 Uses -{line}"


CAST = [
    card("Queen", role="explorer", faction="Kaalik", defense=14, card_set="Core"),
    card(
        "Seer",
        faction="Kaalik",
        types=("Mystic",),
        defense=12,
        card_set="Core",
        text=spell("Ward; Range 2: Target ally gains +1 Armor for 2 turns."),
    ),
    card(
        "Żółw",
        faction="Élan Vital",
        types=("Elf", "Mystic"),
        atk=-1,
        flavor="Slow, and 100% sure.",
        text=spell("Mind Blast; Range 3: Deal 1 DMG to target unit"),
    ),
    card(
        "Clinger",
        types=("Half-Elf",),
        defense=8,
        attach_kind="parasitic",
        status="final",
        text="Abilities:\n-Latch On; Range 0: Attach this unit to target enemy.",
    ),
    card("Mole", status="retired", text=spell("Dig; Range 3: Move this unit to target dirt hex.")),
    card("oddity", defense=None, notes="Ask Ana", text=spell("Warp; Range 1: Juggle the moons.")),
]
EVERYONE = {record.name for record in CAST}


def unit(name):
    return Unit.objects.get(name=name)


def edit(name, /, **values):
    before = unit(name)
    store([Edit(before.record.updated(values), before.uid)])


def delete(name):
    """Returns the edit that recovers the card."""
    doomed = unit(name)
    recovery = Edit(doomed.record, doomed.uid)
    store([Edit(None, doomed.uid)])
    return recovery
