"""The other units that have a card's spells, and what saving the card would do to them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from uuid import UUID

from cards.catalogue.names import copy_name
from cards.catalogue.spells import spells_in, wording
from cards.history.diffs import Piece, word_diff
from cards.language.record import CardRecord
from cards.language.template import Entry, replace_entry
from cards.models import Spell, Unit, UnitSpell

MAX_NAMED = 30
MAX_SPELLS = 50


@dataclass(frozen=True)
class Shared:
    spell: Spell
    typed: Entry
    units: list[tuple[int, str]]
    """The id and name of the first few."""
    count: int
    text_as_shared: str
    """The card's text with this spell as the others have it."""
    retyped: bool
    """The card had the spell, and its line differs, if only by a capital or a full stop."""

    @property
    def more(self) -> int:
        return self.count - len(self.units)

    @property
    def reworded(self) -> bool:
        respelt = self.retyped and self.spell.entry.body != self.typed.body
        return respelt or wording(self.spell) != wording(self.typed)

    @property
    def diff(self) -> list[Piece]:
        return word_diff(self.spell.entry.body, self.typed.body)


def shared_spells(text: str, uid: UUID | None) -> dict[str, Shared]:
    """Those of the text's spells that a unit other than `uid` has, by their key.

    A spell on no unit is among them if the text would replace its wording.
    """
    typed = spells_in(text)
    stored = Unit.objects.filter(uid=uid).values_list("text", flat=True).first() if uid else None
    had = spells_in(stored or "")
    spells = list(Spell.objects.filter(key__in=typed)[:MAX_SPELLS])
    units_with = _units_with(spells, uid)
    found = {}
    for spell in spells:
        others, mine = units_with[spell.pk], typed[spell.key]
        if others or (spell.key not in had and wording(spell) != wording(mine)):
            retyped = spell.key in had and had[spell.key].body != mine.body
            as_shared = replace_entry(text, spell.entry)
            found[spell.key] = Shared(
                spell, mine, others[:MAX_NAMED], len(others), as_shared, retyped
            )
    return found


def _units_with(spells: list[Spell], but: UUID | None) -> dict[int, list[tuple[int, str]]]:
    """The id and name of each unit that has a spell, by the spell's id."""
    links = UnitSpell.objects.filter(spell__in=spells).order_by("unit__name")
    links = links.exclude(unit__uid=but) if but else links
    found = defaultdict(list)
    for spell, unit, name in links.values_list("spell", "unit", "unit__name"):
        found[spell].append((unit, name))
    return found


def with_own_copies(record: CardRecord, spells: list[Shared]) -> CardRecord:
    """The card with these spells under names that no other unit has."""
    text = record.text
    for shared in spells:
        name = copy_name(shared.typed.name, Spell.objects.values_list("name", flat=True))
        text = replace_entry(text, replace(shared.typed, name=name), shared.typed.name)
    return replace(record, text=text)
