"""Adding, changing and removing the team's fields and roles, together with the cards' values."""

from contextlib import suppress

from cards.catalogue.recording import Author, about_to_change, recording
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.catalogue.uses import units_of
from cards.errors import BadInput
from cards.language.record_reading import read_value
from cards.language.schema import Field, Role, Schema
from cards.language.stat_names import BUILT_IN_STATS
from cards.models import CardField, CardRole


def save_field(field: Field) -> None:
    """Add it, or put it in the place of the one that has its key."""
    row = next((row for row in CardField.objects.all() if row.value.key == field.key), None)
    if row and row.name != field.name:
        # A built-in word goes on working, so a file that renames it leaves every text as typed.
        in_texts = bool(row.renames) and row.name not in BUILT_IN_STATS.values()
        rename_row(row, field.name, in_texts=in_texts)
    row = row or CardField(name=field.name, renames=field.renames)
    row.type, row.choices, row.hidden = field.type, "\n".join(field.choices), field.hidden
    row.save()
    refit_values(row)


def refit_values(row: CardField) -> None:
    """After a change of type or choices: the text "3" becomes a number, and "rare" "Rare"."""
    key, schema, edits = row.value.key, Schema((row.value,)), []
    for unit in units_of(row):
        # Whoever changed the field has refused any value that doesn't fit, or is replacing it.
        with suppress(BadInput):
            record = unit.record.updated({key: read_value(key, unit.extra[key], schema)})
            if record != unit.record:
                edits.append(Edit(record, unit.uid, as_stored=True, is_sample=unit.is_sample))
    if edits:
        store(edits)


def remove_field(row: CardField, author: Author = None) -> None:
    """Its values leave the cards in the same batch, so one undo brings back both."""
    with recording(author, f"Removed the field {row}"):
        blank = {row.value.key: None}
        store(
            Edit(unit.record.updated(blank), unit.uid, as_stored=True, is_sample=unit.is_sample)
            for unit in units_of(row)
        )
        about_to_change(row.roles.all())
        row.delete()


def save_role(role: Role) -> None:
    """Add it, or put it in the place of the one that has its key."""
    row = next((row for row in CardRole.objects.all() if row.name.lower() == role.key), CardRole())
    row.name, row.free_text, row.lists_fields = role.name, role.free_text, role.fields is not None
    row.save()
    row.fields.set(f for f in CardField.objects.all() if f.value.key in (role.fields or ()))
