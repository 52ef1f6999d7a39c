"""The admin's forms for chapters, rules and examples."""

import hashlib
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.text import Truncator

from cards.models import Ruling

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Any]
else:
    ModelForm = forms.ModelForm


class WordingForm(ModelForm):
    """When two people edit the same wording, the second to save is told, and keeps their typing."""

    texts: tuple[str, ...] = ("title", "teaching")
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = [getattr(self.instance, field) for field in self.texts]
        self.initial["seen"] = hashlib.sha256(ascii(self.stored).encode()).hexdigest()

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

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("seen") not in (None, "", self.initial["seen"]):
            data = self.data.copy()  # type: ignore[attr-defined]
            data["seen"], self.data = self.initial["seen"], data
            raise forms.ValidationError(
                "Someone else saved this while you were editing. Your typing is below: save again "
                f"to replace theirs, which reads: {' / '.join(filter(None, self.stored))}"
            )
        return super().clean()


class RuleForm(WordingForm):
    texts = ("title", "wording", "fine_points")
    confirmed = forms.BooleanField(
        required=False,
        help_text="Removes the provisional mark from the rule and its fine points, everywhere.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["confirmed"] = self.instance.confirmed_at is not None


class ExampleForm(ModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        published = Ruling.objects.filter(published=True).values_list("key", "question")
        choices = {"": "---------"} | {key: Truncator(text).chars(100) for key, text in published}
        if key := self.instance.ruling_key:
            choices.setdefault(key, f"{key} (removed or unpublished, so not printed)")
        self.fields["ruling_key"] = forms.ChoiceField(label="Ruling", choices=list(choices.items()))
