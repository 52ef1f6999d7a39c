"""The sample set, which shows a new team what the studio does."""

from collections.abc import Collection

import yaml
from django.db import transaction
from django.db.models import QuerySet

from cards.catalogue.spells import spells_in, wording
from cards.catalogue.store import Author, Edit, store, wait_for_other_writers
from cards.catalogue.uses import delete_unused
from cards.language.record import CardRecord
from cards.language.record_reading import read_record
from cards.models import Batch, Change, Faction, Spell, Unit
from cards.names import name_key
from cards.shipped import FIXTURES
from cards.signals import samples_loaded, samples_removing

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
    if changes := store(records, note="Loaded the samples", sample=True):
        new_factions = Faction.objects.filter(pk__in=changes[0].batch.introduced["faction"])
        for name, colour in FACTION_COLOURS.items():
            new_factions.filter(name=name).update(colour=colour)
    samples_loaded.send(Unit)
    return len(records)


def edited_samples() -> QuerySet[Unit]:
    """The cards that came as samples, and that the team has since made its own."""
    loaded = Change.objects.filter(batch__of_samples=True).values("uid")
    return Unit.objects.filter(uid__in=loaded, is_sample=False)


@transaction.atomic
def remove_samples(author: Author = None, edited_too: Collection[int] = ()) -> list[Change]:
    """Delete the samples, what rests on them, and the names and spells that came with them.

    An edited sample goes only if its id is in `edited_too`.
    """
    wait_for_other_writers()
    samples_removing.send(Unit)
    units = Unit.objects.filter(is_sample=True) | edited_samples().filter(pk__in=edited_too)
    edits = [Edit(None, uid) for uid in units.values_list("uid", flat=True)]
    changes = store(edits, author=author, note="Removed the samples")
    for batch in Batch.objects.filter(of_samples=True):
        delete_unused(batch)
    return changes
