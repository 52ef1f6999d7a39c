"""The admin's forms for chapters, rules and examples."""

from typing import Any

from django import forms
from django.utils.text import Truncator

from cards.models import Chapter, GameOptions, Rule, Ruling
from cards.pages.mechanics.forms import DefinitionForm
from cards.pages.stale import MergingModelForm
from cards.rules.loading import edited_fields
from cards.wording.placeholders import filled
from cards.wording.rewording import reworded


class WordingForm(MergingModelForm):
    """Shows wording as it reads under the options in force, and keeps it following them.

    It knows the wording that it replaces, so that the history can keep it.
    """

    texts: tuple[str, ...] = ("title", "teaching")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = [getattr(self.instance, field) for field in self.texts]
        self.options = GameOptions.current().as_dict()
        self.sources = {name: getattr(self.instance, name) for name in self.texts[1:]}
        for name, source in self.sources.items():
            if (shown := filled(source, self.options)) != source:
                self.initial[name] = shown

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or self.cleaned_data
        shipped = edited_fields(self.instance) if self.instance.pk else {}
        for name in self.sources.keys() & cleaned.keys():
            typed, source = cleaned[name].replace("\r\n", "\n"), self.sources[name]
            is_original = name in shipped and filled(shipped[name], self.options).strip() == typed
            cleaned[name] = (
                shipped[name]
                if is_original
                else reworded(source.replace("\r\n", "\n"), typed, self.options)
            )
        return cleaned

    @property
    def replaced(self) -> dict[str, str]:
        """The wording that this form overwrites, under its field's label."""
        before = zip(self.texts, self.stored, strict=True)
        # A browser sends every line end back as CRLF, which is no edit.
        return {
            str(self[name].label): filled(was, self.options)
            for name, was in before
            if was and was.splitlines() != self.cleaned_data[name].splitlines()
        }


class RuleForm(WordingForm, DefinitionForm):
    texts = ("title", "wording", "fine_points")
    confirmed = forms.BooleanField(
        required=False,
        help_text="Removes the provisional mark from the rule and its fine points, everywhere.",
    )
    meaning = forms.ChoiceField(
        label="If you reworded it",
        required=False,
        choices={"same": "It means the same", "changed": "It means something else"},
        widget=forms.RadioSelect,
        help_text="Unless you say that it means the same, each ruling that cites it says that "
        "the checker still plays the original.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["confirmed"] = self.instance.confirmed_at is not None
        if word_id := self.fields.get("word_id"):
            word_id.required = False
            word_id.help_text += " Leave it blank to have one made from the title."
        if not self.instance.pk:
            self.initial.setdefault("chapter", Chapter.for_house_rules().pk)

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned.get("word_id") == "":
            title = cleaned.get("title", "")
            cleaned["word_id"] = self.instance.word_id or Rule.objects.free_id(title)
        return cleaned


class ExampleForm(MergingModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        published = Ruling.objects.filter(published=True).values_list("key", "question")
        choices = {"": "---------"} | {key: Truncator(text).chars(100) for key, text in published}
        if key := self.instance.ruling_key:
            choices.setdefault(key, f"{key} (removed or unpublished, so not printed)")
        self.fields["ruling_key"] = forms.ChoiceField(label="Ruling", choices=list(choices.items()))
