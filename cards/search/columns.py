"""A stat or a field as the database compares and sorts it."""

from django.db.models import F, FloatField, TextField
from django.db.models.expressions import Combinable
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast

from cards.language.record import ATTRIBUTES
from cards.language.schema import Field


def column_of(field: Field) -> Combinable:
    """Null where it is blank. Text is folded, so that case and accents don't matter."""
    if field.renames:
        return F(ATTRIBUTES[field.key])
    source = "search_entry__extra" if field.type == "text" else "extra"
    return Cast(
        KeyTextTransform(field.key, source), FloatField() if field.is_number else TextField()
    )
