"""The forms of the rows that hold a definition."""

from collections.abc import Mapping
from typing import Any

from django import forms

from cards.edition import Edition
from cards.errors import BadInput
from cards.language.definition_texts import validate_definition
from cards.language.definitions import Definition, Sort
from cards.language.record import MAX_TEXT
from cards.language.record_reading import read_line, read_text
from cards.library import DefiningRow, current_edition
from cards.models import Keyword
from cards.names import MAX_NAME
from cards.pages.stale import MergingModelForm

#: For each model, its sort of definition, and the fields that hold the name and the text.
SORTS: dict[str, tuple[Sort, str, str]] = {
    "keyword": ("keyword", "name", "text"),
    "counter": ("counter", "name", "text"),
    "terrain": ("terrain", "name", "text"),
    "rule": ("house rule", "title", "card_text"),
}


def typed_definition(model: str, typed: Mapping[str, Any]) -> Definition:
    """What a form holds so far, however unfinished it is."""
    sort, name, text = SORTS[model]

    def line(key: str) -> str:
        return read_line(str(typed.get(key) or "")[:MAX_NAME])

    words = read_text(str(typed.get(text) or "")[:MAX_TEXT])
    return Definition(sort, line(name) or "Unnamed", words, line("verb"))


def edition_without(row: DefiningRow | None) -> Edition:
    """The game with only the name of this stored row, which is about to get other values.

    A keyword that is being renamed would otherwise be told that its verb is taken.
    """
    edition = current_edition()
    if isinstance(row, Keyword) and row.pk:
        return edition.with_definitions([Definition(row.sort, row.name)])
    return edition


class WholeText(forms.Textarea):
    """Two people's edits of this clash, where those of a plain text area merge line by line.

    Two sentences that were each written as the whole text would mean something else together.
    """


class DefinitionForm(MergingModelForm):
    """A card with errors can wait as a draft. A definition can't, so an error stops the save."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.model = str(self.instance._meta.model_name)
        _, self.name_field, self.text_field = SORTS[self.model]
        if text := self.fields.get(self.text_field):
            text.widget = WholeText({"rows": 3, "class": "vLargeTextField"})

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or self.cleaned_data
        if self.text_field not in cleaned or self.name_field not in cleaned:
            return cleaned
        try:
            definition = typed_definition(self.model, cleaned)
        except BadInput as fault:
            raise forms.ValidationError(f"Its text {fault}") from None
        cleaned[self.text_field] = definition.text
        for problem in validate_definition(definition, edition_without(self.instance).vocabulary):
            if problem.level == "error":
                field = "verb" if problem.field == "verb" else self.text_field
                self.add_error(field, problem.message)
        return cleaned


class KeywordForm(DefinitionForm):
    class Meta:
        model = Keyword
        fields = ["name", "text", "verb", "reminder", "print_reminder"]
        help_texts = {"name": "Such as Rooted. End it with N if it takes a number: Virulent N."}
