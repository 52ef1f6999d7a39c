"""Keeps one text to a spell's name across the catalogue, and the rows in step with the text."""

from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from cards.catalogue.recording import about_to_change, were_added
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.language.template import Entry, read_template, replace_entry
from cards.models import Ability, Spell, Unit, UnitSpell
from cards.names import name_key

_PLAIN = str.maketrans("“”‘’–—−", "\"\"''---")


def wording(spell: Entry | Spell) -> tuple[int | None, str]:
    """Equal for two texts of a spell that differ only in case, quotes or the final full stop."""
    return spell.range, name_key(spell.effect.translate(_PLAIN)).rstrip(". ")


def spells_in(text: str) -> dict[str, Entry]:
    """The text's spells, by `name_key`. If a draft has a name twice, the first spell is used."""
    spells: dict[str, Entry] = {}
    for spell in read_template(text).spells:
        spells.setdefault(name_key(spell.name), spell)
    return spells


def shared_spell_rewrites(
    records: Iterable[CardRecord],
    edited: Iterable[tuple[CardRecord, CardRecord]],
    skipping: Collection[UUID],
) -> Iterator[tuple[Unit, str]]:
    """The other units whose spells these records reword, each with its new text.

    `edited` has cards before and after an edit. Where one changes a spell that its card had, even
    a capital or a full stop is passed on. A card that gains a spell passes on only other words.
    """
    spells = _one_text_each(records)
    reworded = {
        key: spells[key]
        for key, stored in Spell.objects.in_bulk(spells, field_name="key").items()
        if wording(stored) != wording(spells[key])
    }
    for before, after in edited:
        if before.text != after.text:
            had = spells_in(before.text)
            for key, spell in spells_in(after.text).items():
                if key in had and had[key].body != spell.body:
                    reworded.setdefault(key, spell)
    for unit in Unit.objects.whole().filter(unit_spells__spell__key__in=reworded).distinct():
        if unit.uid not in skipping:
            text = unit.text
            for key in spells_in(text).keys() & reworded.keys():
                text = replace_entry(text, reworded[key])
            yield unit, text


def with_rewordings_shared(edited: list[tuple[CardRecord, CardRecord]]) -> Iterator[CardRecord]:
    """Each card after its edit. A spell that it left alone takes another edit's new wording."""
    retyped = [_retyped_spells(before, after) for before, after in edited]
    reworded = {key: spell for spells in retyped for key, spell in spells.items()}
    for (_, after), own in zip(edited, retyped, strict=True):
        text = after.text
        for key in (spells_in(text).keys() & reworded.keys()) - own.keys() if reworded else ():
            text = replace_entry(text, reworded[key])
        yield after.updated({"text": text})


def _retyped_spells(before: CardRecord, after: CardRecord) -> dict[str, Entry]:
    if before.text == after.text:
        return {}
    had, has = spells_in(before.text), spells_in(after.text)
    return {key: new for key, new in has.items() if key not in had or had[key].body != new.body}


def _one_text_each(records: Iterable[CardRecord]) -> dict[str, Entry]:
    first: dict[str, tuple[Entry, str]] = {}
    for record in records:
        for key, spell in spells_in(record.text).items():
            other, card = first.setdefault(key, (spell, record.name))
            if wording(other) != wording(spell):
                raise BadInput(
                    f"The spell {spell.name} has one text on {card} and another on {record.name}. "
                    "Make them the same, or rename one."
                )
    return {key: spell for key, (spell, _) in first.items()}


def rebuild_entry_rows(units: list[Unit]) -> None:
    """Rewrite these units' spell and ability rows from their text."""
    known = [(unit, spells_in(unit.text)) for unit in units]
    rows = {
        key: Spell(key=key, name=spell.name, range=spell.range, effect=spell.effect)
        for _, spells in known
        for key, spell in spells.items()
    }
    # A spell that is on a card is in that card's history. One on no card needs its own.
    about_to_change(Spell.objects.filter(key__in=rows, unit_spells=None))
    stored = set(Spell.objects.filter(key__in=rows).values_list("key", flat=True))
    Spell.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["name", "range", "effect"],
    )
    were_added(row for key, row in rows.items() if key not in stored)
    UnitSpell.objects.filter(unit__in=units).delete()
    UnitSpell.objects.bulk_create(
        UnitSpell(unit=unit, spell=rows[key], uses=spell.uses, position=position)
        for unit, spells in known
        for position, (key, spell) in enumerate(spells.items())
    )
    Ability.objects.filter(unit__in=units).delete()
    Ability.objects.bulk_create(
        Ability(
            unit=unit,
            name=entry.name,
            uses=entry.uses,
            instant=entry.instant,
            range=entry.range,
            effect=entry.effect,
            position=position,
        )
        for unit in units
        for position, entry in enumerate(read_template(unit.text).abilities)
    )


def spare_spells_reworded(records: Iterable[CardRecord]) -> list[Spell]:
    """The spells on no unit that storing these records would give another wording."""
    spare = {spell.key: spell for spell in Spell.objects.filter(unit_spells=None)}
    typed = (each for record in records if spare for each in spells_in(record.text).items())
    keys = {key for key, spell in typed if key in spare and wording(spare[key]) != wording(spell)}
    return [spare[key] for key in sorted(keys)]
