"""Which cards need a faction, type, terrain or set, and clearing away what none needs."""

from collections.abc import Iterable

from django.db.models import Model

from cards.models import CardSet, CreatureType, Faction, Spell, Unit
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
    from cards.language.renaming import names_word

    texts = Unit.objects.exclude(text="").values_list("pk", "text")
    naming = [pk for pk, text in texts if names_word(text, row.name)]
    return sorted(Unit.objects.whole().in_bulk(naming).values(), key=lambda unit: unit.name)


def spare_spells_naming(row: Named) -> list[Spell]:
    """The spells on no unit whose effect names it."""
    if isinstance(row, CardSet):
        return []
    from cards.language.renaming import names_word

    spare = Spell.objects.filter(unit_spells=None)
    return [spell for spell in spare if names_word(spell.text, row.name)]


def delete_unused(rows: Iterable[Model]) -> None:
    # Spells go first, as one of them may be all that names a faction.
    for row in sorted(rows, key=lambda row: not isinstance(row, Spell)):
        if isinstance(row, Spell):
            used = row.unit_spells.exists()
        else:
            assert isinstance(row, Named)
            used = bool(units_of(row) or units_naming(row) or spare_spells_naming(row))
        if not used:
            row.delete()
