import json
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from cards.art import MAX_ART_BYTES, store_art, stored_art
from cards.errors import BadInput
from cards.language.record import (
    ATTACH_KINDS,
    STATUSES,
    CardRecord,
)
from cards.language.record_reading import read_value
from cards.language.schema import Field, Schema
from cards.library import current_schema
from cards.models.units import labelled

#: How the name of the box for one of the team's own fields starts.
OWN_FIELD = "field-"

_LABELS = {"text": "Card text", "types": "Creature types", "copies": "Copies to print"}
_EXAMPLE = (
    "Abilities:\n-Latch On; Range 0: Attach this unit to target enemy.\n"
    "Spells:\n2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit"
)


_WIDGETS: dict[str, forms.Widget] = {
    "faction": forms.TextInput({"list": "factions"}),
    "types": forms.TextInput({"list": "types", "placeholder": "Elf, Warrior"}),
    "copies": forms.TextInput({"inputmode": "numeric"}),
    "text": forms.Textarea({"rows": 7, "placeholder": _EXAMPLE, "spellcheck": "false"}),
    "attach_kind": forms.Select(choices=[("", "None"), *labelled(ATTACH_KINDS)]),
    "flavor": forms.Textarea({"rows": 2}),
    "set": forms.TextInput({"list": "sets"}),
    "status": forms.Select(choices=labelled(STATUSES)),
    "art": forms.HiddenInput(),
    "notes": forms.Textarea({"rows": 3}),
}


def _widget(key: str, schema: Schema) -> forms.Widget | None:
    if key == "role":
        return forms.Select(choices=[(role.key, role.label) for role in schema.all_roles.values()])
    field = schema.by_key.get(key)
    return _field_widget(field, schema) if field else _WIDGETS.get(key)


def _field_widget(field: Field, schema: Schema) -> forms.Widget:
    if field.hidden:
        return forms.HiddenInput()
    roles = [role for role in schema.all_roles if field in schema.fields_of(role)]
    attrs = {"id": f"id_{box_name(field.key, schema)}", "data-roles": json.dumps(roles)}
    if field.choices:
        return forms.Select(attrs, [("", "None"), *((each, each) for each in field.choices)])
    if field.type == "text":
        return forms.Textarea(attrs | {"rows": "1"})
    # ATK and a number may be negative, and a phone's number pad has no minus.
    is_count = field.type == "stat" and field.key != "atk"
    return forms.TextInput(attrs | ({"inputmode": "numeric"} if is_count else {}))


def box_name(key: str, schema: Schema) -> str:
    """A field of the team's may be called Version, as one of the page's own boxes is."""
    field = schema.by_key.get(key)
    return OWN_FIELD + field.word if field and not field.renames else key


class RecordField(forms.Field):
    """One value of a card record, read by the same rules as a spreadsheet's cell."""

    def __init__(self, key: str, schema: Schema) -> None:
        label = _LABELS.get(key) or schema.label(key)
        super().__init__(required=False, label=label, widget=_widget(key, schema))
        self.key, self.schema = key, schema

    def to_python(self, value: Any) -> Any:
        try:
            return read_value(self.key, value, self.schema)
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None


class UnitForm(forms.Form):
    picture = forms.FileField(
        required=False,
        label="Art",
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp"}),
    )
    no_art = forms.BooleanField(required=False, label="Remove the art")

    def __init__(self, *args: Any, schema: Schema | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.schema = schema or current_schema()
        self.fields.update({key: RecordField(key, self.schema) for key in self.schema.labels})

    def add_prefix(self, field_name: str) -> str:
        return box_name(field_name, self.schema)

    def boxes(self, *, stats: bool) -> list[forms.BoundField]:
        """The stats or the other fields, without the hidden ones."""
        return [self[each.key] for each in self.schema.shown if (each.type == "stat") == stats]

    @property
    def hidden_boxes(self) -> list[forms.BoundField]:
        return [self[field.key] for field in self.schema.fields if field.hidden]

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if values.get("picture"):
            try:
                values["art"] = keep_picture(values["picture"])
            except BadInput as fault:
                self.add_error("picture", str(fault))
        elif values.get("no_art") or not stored_art(values.get("art", "")):
            values["art"] = ""
        # A file input can't be refilled, so a form that is shown again keeps the stored file's
        # name.
        names = map(self.add_prefix, self.schema.labels)
        self.data = {name: self.data.get(name) for name in names} | {"art": values.get("art")}
        return values

    @property
    def record(self) -> CardRecord:
        """As much of the card as could be read."""
        values = {key: v for key, v in self.cleaned_data.items() if key in self.schema.labels}
        return CardRecord("").updated(values)


def keep_picture(upload: UploadedFile) -> str:
    return store_art(upload.read(MAX_ART_BYTES + 1))
