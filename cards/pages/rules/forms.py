"""The admin's forms for chapters, rules and examples."""

from typing import Any

from django import forms
from django.utils.text import Truncator

from cards.models import Ruling
from cards.pages.stale import MergingModelForm


class WordingForm(MergingModelForm):
    """Knows the wording that it replaces, so that the history can keep it."""

    texts: tuple[str, ...] = ("title", "teaching")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = [getattr(self.instance, field) for field in self.texts]

    @property
    def replaced(self) -> dict[str, str]:
        """The wording that this form overwrites, under its field's label."""
        before = zip(self.texts, self.stored, strict=True)
        # A browser sends every line end back as CRLF, which is no edit.
        return {
            str(self[name].label): was
            for name, was in before
            if was and was.splitlines() != self.cleaned_data[name].splitlines()
        }


class RuleForm(WordingForm):
    texts = ("title", "wording", "fine_points")
    confirmed = forms.BooleanField(
        required=False,
        help_text="Removes the provisional mark from the rule and its fine points, everywhere.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["confirmed"] = self.instance.confirmed_at is not None


class ExampleForm(MergingModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        published = Ruling.objects.filter(published=True).values_list("key", "question")
        choices = {"": "---------"} | {key: Truncator(text).chars(100) for key, text in published}
        if key := self.instance.ruling_key:
            choices.setdefault(key, f"{key} (removed or unpublished, so not printed)")
        self.fields["ruling_key"] = forms.ChoiceField(label="Ruling", choices=list(choices.items()))
