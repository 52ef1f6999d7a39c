from django import forms
from django.core.exceptions import ValidationError

from cards.errors import BadInput
from cards.models import Ruling
from cards.pages.stale import MergingModelForm


class RulingForm(MergingModelForm):
    class Meta:
        model = Ruling
        fields = ["question", "answer", "published"]
        widgets = {
            "question": forms.TextInput({"autofocus": True}),
            "answer": forms.Textarea({"rows": 4}),
        }
        help_texts = {"question": "As a player would ask it."}


def corrected_answer(text: str) -> str:
    try:
        return str(RulingForm.base_fields["answer"].clean(text))
    except ValidationError as error:
        raise BadInput(f"The answer can't be saved. {' '.join(error.messages)}") from error
