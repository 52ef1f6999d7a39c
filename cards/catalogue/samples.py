"""The sample set, which shows a new team what the studio does."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import yaml
from django.db.models import QuerySet

from cards.catalogue.recording import Author, recording
from cards.catalogue.spells import spells_in, wording
from cards.catalogue.store import Edit, store
from cards.catalogue.uses import delete_unused
from cards.language.record import CardRecord
from cards.language.record_reading import read_record
from cards.models import Change, Faction, RowChange, Spell, Unit
from cards.names import name_key
from cards.shipped import FIXTURES
from cards.signals import samples_loaded, samples_removing

REMOVED = "Removed the samples"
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


@recording(note="Loaded the samples")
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
    with surroundings():
        store(records, sample=True)
    return len(records)


@contextmanager
def surroundings() -> Iterator[None]:
    """Around the storing of sample cards: gives them their colours, teams and rulings."""
    own_factions = list(Faction.objects.values_list("pk", flat=True))
    yield
    for name, colour in FACTION_COLOURS.items():
        Faction.objects.exclude(pk__in=own_factions).filter(name=name).update(colour=colour)
    samples_loaded.send(Unit)


def edited_samples() -> QuerySet[Unit]:
    """The cards that came as samples, and that the team has since made its own."""
    loaded = Change.objects.filter(batch__of_samples=True).values("uid")
    return Unit.objects.filter(uid__in=loaded, is_sample=False)


def remove_samples(author: Author = None, edited_too: Collection[int] = ()) -> list[Change]:
    """Delete the samples, what rests on them, and the names and spells that came with them.

    An edited sample goes only if its id is in `edited_too`.
    """
    with recording(author, REMOVED):
        samples_removing.send(Unit)
        units = Unit.objects.filter(is_sample=True) | edited_samples().filter(pk__in=edited_too)
        changes = store(Edit(None, uid) for uid in units.values_list("uid", flat=True))
        brought = RowChange.objects.filter(batch__of_samples=True, implied=True)
        delete_unused(list(brought.values_list("model", "key")))
    return changes
