"""The sample set, which shows a new team what the studio does."""

import yaml
from django.db import transaction

from cards.catalogue.spells import spells_in, wording
from cards.catalogue.store import store
from cards.language.record import CardRecord, name_key
from cards.language.record_reading import read_record
from cards.models import Faction, Spell, Unit
from cards.shipped import FIXTURES
from cards.signals import samples_loaded

FACTION_COLOURS = {
    "Kaalik": "#9a6a10",
    "Magiloth": "#5b3a8c",
    "Scrapjack": "#a83c22",
    "Thornwold": "#2f6b3a",
    "Undertow": "#14606b",
    "Wayguard": "#2c4f8f",
    "Wildkin": "#6e4b32",
}


def sample_records() -> list[CardRecord]:
    text = (FIXTURES / "cards.yaml").read_text(encoding="utf-8")
    return [read_record(record) for record in yaml.safe_load(text)]


@transaction.atomic
def load_samples() -> int:
    """Add the samples that are missing, and say how many. The team's own cards never change."""
    taken = {name_key(name) for name in Unit.objects.values_list("name", flat=True)}
    in_use = {spell.key: wording(spell) for spell in Spell.objects.exclude(unit_spells=None)}
    records = [
        record
        for record in sample_records()
        if name_key(record.name) not in taken
        and all(
            in_use.get(key, wording(spell)) == wording(spell)
            for key, spell in spells_in(record.text).items()
        )
    ]
    for name, colour in FACTION_COLOURS.items():
        Faction.objects.get_or_create(name__iexact=name, defaults={"name": name, "colour": colour})
    store(records, note="Loaded the samples", sample=True)
    samples_loaded.send(Unit)
    return len(records)
