"""Which cards need a faction, type, terrain or set, and clearing away what none needs."""

import re

from cards.folding import fold
from cards.language.renaming import names_word
from cards.language.vocabulary import plurals
from cards.models import Batch, CardSet, CreatureType, Faction, Spell, Unit
from cards.models.vocabulary import Named


def units_of(row: Named) -> list[Unit]:
    """The units that are of this faction or type, or in this set."""
    if isinstance(row, Faction | CreatureType | CardSet):
        return list(row.units.select_related("faction", "card_set"))
    return []


def units_naming(row: Named) -> list[Unit]:
    """The units whose text names it, in the singular or the plural."""
    if isinstance(row, CardSet):
        return []
    # Reading a text properly is slow, so only those that hold a word of the name are read.
    forms = [re.findall(r"[^\W_]*", fold(form)) for form in (row.name, *plurals(row.name))]
    likely = re.compile("|".join(max(words, key=len) for words in forms))
    texts = Unit.objects.exclude(text="").values_list("pk", "text")
    naming = [pk for pk, text in texts if likely.search(fold(text)) and names_word(text, row.name)]
    return sorted(Unit.objects.whole().in_bulk(naming).values(), key=lambda unit: unit.name)


def spare_spells_naming(row: Named) -> list[Spell]:
    """The spells on no unit whose effect names it."""
    if isinstance(row, CardSet):
        return []
    spare = Spell.objects.filter(unit_spells=None)
    return [spell for spell in spare if names_word(spell.text, row.name)]


def delete_unused(batch: Batch) -> None:
    """Delete the spells, factions, types and sets that a batch created, if nothing uses them."""
    spare = Spell.objects.filter(unit_spells=None)
    spare.filter(pk__in=batch.introduced.get("spell", [])).delete()
    for model in (Faction, CreatureType, CardSet):
        ids = batch.introduced.get(model._meta.model_name, [])
        for row in model.objects.filter(pk__in=ids, units=None):
            if not units_naming(row) and not spare_spells_naming(row):
                row.delete()
