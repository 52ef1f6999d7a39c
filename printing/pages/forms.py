import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from cards.access import is_designer
from cards.errors import BadInput
from cards.language.record import MAX_COPIES
from cards.models import CardSet, Team
from cards.pages.stale import MergingModelForm
from printing.models import Printer
from printing.order import (
    FLIPS,
    FORMATS,
    LAYOUTS,
    MAX_CARDS,
    MAX_OFFSET_MM,
    PLAIN_SETTINGS,
    Order,
    Selection,
    Setup,
)
from printing.paper import CARD_SIZE_LABELS, PAPER_LABELS

# These depend on a person's printer and card sleeves, so their session remembers them.
_REMEMBERED = ("paper", "size", "flip", "printer", "picture_url")
_DEFAULTS = {"format": "pdf", "size": "poker", "layout": "grid", "flip": "long"}
_USES_LETTER = re.compile(r"[a-z]+-(US|CA|MX|PH|CL|CO)\b|en([,;]|$)|$", re.IGNORECASE)


def _radios(choices: dict[str, str], label: str) -> forms.ChoiceField:
    return forms.ChoiceField(choices=choices, label=label, widget=forms.RadioSelect)


class OrderForm(forms.Form):
    q = forms.CharField(
        label="Search",
        required=False,
        widget=forms.SearchInput({"placeholder": "faction:kaalik status:playtest"}),
    )
    cards = forms.CharField(required=False, widget=forms.HiddenInput)
    set = forms.ModelChoiceField(CardSet.objects.all(), required=False, empty_label="Any")
    team = forms.ModelChoiceField(Team.objects.all(), required=False, empty_label="Any")
    changed = forms.BooleanField(label="Only what changed since the last run", required=False)
    copies = forms.IntegerField(
        min_value=1,
        max_value=MAX_COPIES,
        required=False,
        widget=forms.NumberInput({"placeholder": "As set"}),
    )
    format = _radios(FORMATS, "What to make")
    paper = _radios(PAPER_LABELS, "Paper")
    layout = _radios(LAYOUTS, "Layout")
    flip = _radios(FLIPS, "The printer flips on the")
    size = forms.ChoiceField(choices=CARD_SIZE_LABELS, label="Card size")
    printer = forms.ModelChoiceField(Printer.objects.all(), required=False, empty_label="Not saved")
    bleed = forms.BooleanField(label="Bleed, to hide a stray cut", required=False)
    ink_saver = forms.BooleanField(label="Save ink", required=False)
    mark_overflow = forms.BooleanField(label="Print text that is too long, marked", required=False)
    booklet = forms.BooleanField(label="Rulebook as a folded booklet", required=False)
    record = forms.BooleanField(label="Record as a print run", required=False)
    picture_url = forms.CharField(
        label="Where the pictures will be",
        help_text="The folder that you will unzip into, or a web address if others are to join.",
        max_length=500,
        required=False,
    )

    def __init__(self, request: HttpRequest, given: QueryDict) -> None:
        """Fields that `given` lacks take their usual values, so a link may give just `?q=`."""
        self.request = request
        language = request.headers.get("Accept-Language", "")
        usual = {"paper": "letter" if _USES_LETTER.match(language) else "a4", **_DEFAULTS}
        usual |= request.session.get("print", {})
        if not Printer.objects.filter(pk=usual.get("printer") or 0).exists():
            usual["printer"] = ""
        # Recording is on by default for a link. A submitted form always has a format, and there a
        # missing `record` means that the box was unticked.
        usual["record"] = "" if "format" in given else "on"
        super().__init__(usual | given.dict(), label_suffix="")

    def clean_cards(self) -> tuple[int, ...]:
        keys = [key for key in self.cleaned_data["cards"].split(",") if key]
        if len(keys) > MAX_CARDS or not all(re.fullmatch(r"[0-9]{1,15}", key) for key in keys):
            raise ValidationError("The list of chosen cards in this link is damaged.")
        return tuple(map(int, keys))

    @property
    def order(self) -> Order:
        data = self.cleaned_data
        card_set, team = (data[key] and data[key].pk for key in ("set", "team"))
        setup = Setup(**{key: data[key] for key in PLAIN_SETTINGS}, flip=data["flip"])
        return Order(
            Selection(data["q"], data["cards"], card_set, team, data["changed"], data["copies"]),
            data["printer"].applied_to(setup) if data["printer"] else setup,
            data["format"],
            picture_url=data["picture_url"],
            # Print runs track the team's own cards, so a playtester's printing isn't recorded.
            record=data["record"] and is_designer(self.request.user),
            author=self.request.user.get_username(),
        )

    def valid_order(self) -> Order:
        """The order, or BadInput. For a view with no page to show the form's errors on."""
        if not self.is_valid():
            raise BadInput(" ".join(self.faults))
        return self.order

    @property
    def faults(self) -> list[str]:
        return [
            f"{self[name].label}: {error}" for name in self.errors for error in self[name].errors
        ]

    @property
    def as_query(self) -> str:
        query = QueryDict(mutable=True)
        query.update({name: self.data[name] for name in self.fields if self.data.get(name)})
        return query.urlencode()

    def remember(self) -> None:
        self.request.session["print"] = {key: self.data.get(key, "") for key in _REMEMBERED}


class PrinterForm(MergingModelForm):
    class Meta:
        model = Printer
        fields = ["name", "flip", "offset_right", "offset_up"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for name in ("offset_right", "offset_up"):
            self.fields[name].widget.attrs.update(min=-MAX_OFFSET_MM, max=MAX_OFFSET_MM, step=0.05)
