"""A form that was opened before a colleague saved never undoes what they saved.

Beside each field, the page holds the value that the field was opened with. On saving, a field
that was left alone takes what is stored by then, and a text is merged line by line. Where both
people changed the same thing, the form comes back with the typing and says what the other wrote.
"""

import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from django import forms
from django.contrib import messages
from django.forms.formsets import DELETION_FIELD_NAME
from django.http import HttpRequest
from django.utils.datastructures import MultiValueDict
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.history.merging import merge_values

OPENED = "opened-"

#: A field's value as a browser sends it: one text, or several if several can be chosen.
Sent = str | list[str]
FormT = TypeVar("FormT", bound=forms.BaseForm)


def was_overtaken(request: HttpRequest, name: str, stored: str, chosen: str, said: str) -> bool:
    """For a button that sets one value: whether it would undo a change that its page didn't show.

    If so, the next page warns with `said`. The button's form has the value that the page showed, in
    a hidden field named `opened-NAME`. A script sends none, and is never overtaken.
    """
    if stored in (request.POST.get(OPENED + name, stored), chosen):
        return False
    advice = "since you opened the page, and has been left so. Choose again to change it."
    messages.warning(request, f"{said} {advice}")
    return True


class MergingField(forms.BoundField):
    def as_widget(self, *args: Any, **kwargs: Any) -> SafeString:
        return super().as_widget(*args, **kwargs) + self.opened_input

    @property
    def opened_input(self) -> SafeString:
        """For a template that draws the field's control by hand."""
        if not self.is_merged:
            return SafeString()
        html = '<input type="hidden" name="{}{}" value="{}">'
        return format_html(html, OPENED, self.html_name, json.dumps(self.stored))

    @property
    def is_merged(self) -> bool:
        widget = self.field.widget
        unmergeable = isinstance(widget, forms.FileInput | forms.MultiWidget)
        return not (unmergeable or widget.is_hidden or self.field.disabled)

    @property
    def stored(self) -> Sent:
        return self._as_sent(self.field.prepare_value(self.initial))

    @property
    def typed(self) -> Sent:
        return self._as_sent(self.data)

    @property
    def opened(self) -> Sent:
        """A script sends no such value, and what it posts is then saved as it is."""
        try:
            value = json.loads(self.form.data.get(OPENED + self.html_name, ""))
        except (ValueError, RecursionError):
            return self.stored
        return value if isinstance(value, type(self.stored)) else self.stored

    def _as_sent(self, value: Any) -> Sent:
        widget = self.field.widget
        if isinstance(widget, forms.CheckboxInput):
            return "on" if value else ""
        shown: Any = widget.format_value(value) or ""
        if getattr(widget, "allow_multiple_selected", False):
            return sorted(shown)
        # A browser changes line ends, and the letter case of a colour. Neither is an edit.
        text = "".join(shown).replace("\r\n", "\n").strip()
        return text.lower() if getattr(widget, "input_type", "") == "color" else text

    def in_words(self, sent: Sent) -> str:
        if isinstance(self.field.widget, forms.CheckboxInput):
            return "ticked" if sent else "not ticked"
        values = [sent] if isinstance(sent, str) else sent
        labels = {str(value): label for value, label in getattr(self.field, "choices", ())}
        return ", ".join(f"“{labels.get(value, value)}”" for value in values if value) or "nothing"


class Merging(forms.BaseForm):
    """Put this first among a form's bases. The form's initial values must be what is stored."""

    bound_field_class = MergingField

    def full_clean(self) -> None:
        clashes = self.clashes
        self.empty_permitted |= self.row_is_gone
        super().full_clean()
        if clashes:
            # The browser then scrolls to the warning, which may be far down the page.
            for name, each in self.fields.items():
                each.widget.attrs["autofocus"] = name == clashes[0].name
        for field in clashes:
            self.add_error(
                field.name,
                f"Not saved yet: someone else changed this to {field.in_words(field.stored)} "
                "while you were editing. Your typing is kept here. Check it, then save again.",
            )

    @cached_property
    def changed_data(self) -> list[str]:
        if self.row_is_gone:
            return []
        # A formset asks this before it cleans the form, so the merging must be done by then.
        clashing = [field.name for field in self.clashes]
        return list(dict.fromkeys([*super().changed_data, *clashing]))

    @property
    def row_is_gone(self) -> bool:
        """A formset's row that was deleted meanwhile. Django would refuse the page for good."""
        instance = getattr(self, "instance", None)
        key = self.fields.get("id")
        is_listed = isinstance(key, forms.ModelChoiceField) and bool(self["id"].data)
        return is_listed and instance is not None and instance._state.adding

    def typed_in_a_deleted_row(self) -> str:
        if not self.row_is_gone or self.data.get(self.add_prefix(DELETION_FIELD_NAME)):
            return ""
        fields = (field for field in self if isinstance(field, MergingField) and field.is_merged)
        return ", ".join(
            f"{field.in_words(field.typed)} under {field.label}"
            for field in fields
            if field.typed != field.opened
        )

    @cached_property
    def clashes(self) -> list[MergingField]:
        """Takes a colleague's changes into the form's data, and gives the fields that clash."""
        instance = getattr(self, "instance", None)
        if not self.is_bound or (instance is not None and instance._state.adding):
            return []
        fields = {f.name: f for f in self if isinstance(f, MergingField) and f.is_merged}
        typed = {name: field.typed for name, field in fields.items()}
        merged, clashes = merge_values(
            {name: field.opened for name, field in fields.items()},
            typed,
            {name: field.stored for name, field in fields.items()},
            by_line=[name for name, field in fields.items() if field.widget_type == "textarea"],
        )
        if taken := {fields[name].html_name: v for name, v in merged.items() if v != typed[name]}:
            self.data = _with(self.data, taken)
        return [fields[name] for name in clashes]


def _with(data: Any, values: dict[str, Sent]) -> MultiValueDict[str, Any]:
    lists = dict(data.lists()) if hasattr(data, "lists") else {k: [v] for k, v in data.items()}
    return MultiValueDict(
        lists | {name: [new] if isinstance(new, str) else new for name, new in values.items()}
    )


def merging(form: type[FormT]) -> type[FormT]:
    """The same form, made to merge. It is for a class that the admin or a factory builds."""
    if issubclass(form, Merging):
        return form
    return cast(type[FormT], type(form.__name__, (Merging, form), {}))


if TYPE_CHECKING:

    class MergingModelForm(Merging, forms.ModelForm[Any]): ...

else:

    class MergingModelForm(Merging, forms.ModelForm):
        """The base of every form that edits a row."""
