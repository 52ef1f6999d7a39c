import json
from typing import Any

from django import forms

from cards.art import MAX_ART_BYTES
from cards.drawings import store_drawing
from cards.edition.layout_reading import read_layout
from cards.edition.layouts import Layout
from cards.edition.looks import MAX_ZOOM, Look
from cards.errors import BadInput
from cards.names import MAX_NAME
from cards.pages.stale import Merging

_PICTURES = {"accept": ".svg,.png,.jpg,.jpeg,.webp"}


def design_of(layout: Layout) -> str:
    """JSON with the layout's options on one line and then a box on each, as the script writes it.

    Forms merge line by line, so two people who change different boxes both keep their work.
    """
    options = {"background": layout.background, "flows": layout.flows}
    parts = (options, *(box.as_dict() for box in layout.boxes))
    return "\n".join(json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in parts)


def layout_from(design: str, name: str) -> Layout:
    try:
        options, *boxes = map(json.loads, design.strip().split("\n"))
        values = {**options, "name": name, "boxes": boxes}
    except (ValueError, TypeError, RecursionError):
        raise BadInput("The layout arrived damaged. Reload the page.") from None
    return read_layout(values)


class LayoutForm(Merging, forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    design = forms.CharField(widget=forms.Textarea({"hidden": True}))

    def clean(self) -> None:
        if not self.errors:
            try:
                self.layout = layout_from(self.cleaned_data["design"], self.cleaned_data["name"])
            except BadInput as fault:
                raise forms.ValidationError(str(fault)) from None


class LookForm(Merging, forms.Form):
    layout = forms.ChoiceField(required=False)
    back = forms.FileField(required=False, widget=forms.FileInput(_PICTURES))
    emblem = forms.FileField(required=False, widget=forms.FileInput(_PICTURES))

    def __init__(self, look: Look, layouts: list[str], data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, initial={"layout": look.layout}, auto_id=False)
        self.look = look
        unchosen = "Classic, unless chosen below" if look.group == "all" else "No choice"
        field: Any = self.fields["layout"]
        field.choices = [("", unchosen), *((name, name) for name in layouts)]
        for name, each in self.fields.items():
            each.widget.attrs["aria-label"] = f"{name.capitalize()} for {look.owner}"

    def clean_back(self) -> str:
        return self._picture("back")

    def clean_emblem(self) -> str:
        return self._picture("emblem")

    def _picture(self, key: str) -> str:
        """A picture that is neither replaced nor removed stays as it is stored by now."""
        if not (upload := self.cleaned_data[key]):
            return "" if self.data.get("remove") == key else str(getattr(self.look, key))
        try:
            return store_drawing(upload.read(MAX_ART_BYTES + 1))
        except BadInput as fault:
            raise forms.ValidationError(f"{upload.name}: {fault}") from None


def _slider(least: float, most: float, label: str) -> forms.FloatField:
    widget = forms.NumberInput({"type": "range", "step": "0.001"})
    return forms.FloatField(min_value=least, max_value=most, label=label, widget=widget)


class CropForm(Merging, forms.Form):
    x = _slider(0, 1, "Left to right")
    y = _slider(0, 1, "Top to bottom")
    zoom = _slider(1, MAX_ZOOM, "Zoom")
