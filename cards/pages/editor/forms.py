from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from cards.art import MAX_ART_BYTES, store_art, stored_art
from cards.errors import BadInput
from cards.language.record import (
    ATTACH_KINDS,
    CARD_ROLES,
    RECORD_KEYS,
    STATUSES,
    CardRecord,
)
from cards.language.record_reading import KEY_LABELS, read_value
from cards.language.stat_names import BUILT_IN_STATS
from cards.models.units import labelled

_LABELS = KEY_LABELS | {"text": "Card text", "types": "Creature types", "copies": "Copies to print"}
_EXAMPLE = (
    "Abilities:\n-Latch On; Range 0: Attach this unit to target enemy.\n"
    "Spells:\n2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit"
)


_WIDGETS: dict[str, forms.Widget] = {
    "role": forms.Select(choices=labelled(CARD_ROLES)),
    "faction": forms.TextInput({"list": "factions"}),
    "types": forms.TextInput({"list": "types", "placeholder": "Elf, Warrior"}),
    **dict.fromkeys([*BUILT_IN_STATS, "copies"], forms.TextInput({"inputmode": "numeric"})),
    # ATK may be negative, and a phone's number pad has no minus.
    "atk": forms.TextInput(),
    "text": forms.Textarea({"rows": 7, "placeholder": _EXAMPLE, "spellcheck": "false"}),
    "attach_kind": forms.Select(choices=[("", "None"), *labelled(ATTACH_KINDS)]),
    "flavor": forms.Textarea({"rows": 2}),
    "set": forms.TextInput({"list": "sets"}),
    "status": forms.Select(choices=labelled(STATUSES)),
    "art": forms.HiddenInput(),
    "notes": forms.Textarea({"rows": 3}),
}


class RecordField(forms.Field):
    """One value of a card record, read by the same rules as a spreadsheet's cell."""

    def __init__(self, key: str) -> None:
        super().__init__(required=False, label=_LABELS[key], widget=_WIDGETS.get(key))
        self.key = key

    def to_python(self, value: Any) -> Any:
        try:
            return read_value(self.key, value)
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None


class UnitForm(forms.Form):
    picture = forms.FileField(
        required=False,
        label="Art",
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp"}),
    )
    no_art = forms.BooleanField(required=False, label="Remove the art")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({key: RecordField(key) for key in RECORD_KEYS})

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
        self.data = {key: self.data.get(key) for key in RECORD_KEYS} | {"art": values.get("art")}
        return values

    @property
    def record(self) -> CardRecord:
        """As much of the card as could be read."""
        values = {key: self.cleaned_data[key] for key in RECORD_KEYS if key in self.cleaned_data}
        return CardRecord("").updated(values)


def keep_picture(upload: UploadedFile) -> str:
    return store_art(upload.read(MAX_ART_BYTES + 1))
