"""Renaming a faction, type, terrain, set, field or role, on every card that has or names it."""

from dataclasses import replace
from functools import reduce

from cards.catalogue.recording import Author, recording
from cards.catalogue.statuses import refuse_errors_beyond_draft
from cards.catalogue.store import Difference, write
from cards.catalogue.uses import is_word_of_text, spare_spells_naming, units_naming, units_of
from cards.language.record import CardRecord, as_extra
from cards.language.renaming import rename_word
from cards.language.stat_renaming import rename_stat
from cards.language.template import read_template
from cards.models import Change, Rename
from cards.models.vocabulary import Named
from cards.names import name_key
from cards.signals import row_renamed


def renamed(record: CardRecord, *renames: Rename) -> CardRecord:
    """The record as these renames, made together, leave it."""
    names = {(rename.model_name, name_key(rename.old)): rename.new for rename in renames}

    def new(model_name: str, name: str) -> str:
        return names.get((model_name, name_key(name)), name)

    return replace(
        record,
        faction=new("faction", record.faction),
        types=tuple(new("creaturetype", name) for name in record.types),
        card_set=new("cardset", record.card_set),
        role=new("cardrole", record.role).lower(),
        extra=as_extra({new("cardfield", key).lower(): value for key, value in record.extra}),
        text=reduce(_rewritten, renames, record.text),
    )


def rename_differences(row: Named, name: str, in_texts: bool) -> list[Difference]:
    """What `rename_row` would change. Writes nothing."""
    rename = _unsaved(row, name, in_texts)
    units = {unit.pk: unit for unit in [*units_of(row), *(units_naming(row) if in_texts else [])]}
    found = [
        Difference(unit.uid, unit, unit.record, renamed(unit.record, rename), False, unit.is_sample)
        for unit in units.values()
    ]
    return [each for each in found if each.before != each.after]


def rename_row(row: Named, name: str, *, in_texts: bool, author: Author = None) -> list[Change]:
    """Give a stored row a new name, as one batch of history."""
    with recording(author) as recorder:
        row.refresh_from_db(fields=["name"])
        rename = _unsaved(row, name, in_texts)
        recorder.note = recorder.note or f"Renamed the {row._meta.verbose_name} {rename}"
        found = rename_differences(row, name, in_texts)
        for spell in spare_spells_naming(row):
            spell.effect = read_template(_rewritten(spell.text, rename)).spells[0].effect
            spell.save()
        row.name = name
        row.clean()
        row.save(update_fields=["name"])
        refuse_errors_beyond_draft(found)
        rename.batch = recorder.batch()
        rename.save()
        row_renamed.send(type(row), old=rename.old, new=name)
        return write(found, rename.batch)


def _unsaved(row: Named, name: str, in_texts: bool) -> Rename:
    model_name = str(row._meta.model_name)
    in_texts = in_texts and is_word_of_text(row)
    return Rename(model_name=model_name, row_id=row.pk, old=row.name, new=name, in_texts=in_texts)


def _rewritten(text: str, rename: Rename) -> str:
    rewrite = rename_stat if rename.model_name == "cardfield" else rename_word
    return rewrite(text, rename.old, rename.new) if rename.in_texts else text
