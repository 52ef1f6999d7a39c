import re
from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from cards.access import is_designer
from cards.errors import BadInput
from cards.language.record import MAX_COPIES
from cards.models import CardSet, Team, Version
from cards.pages.stale import MergingModelForm
from cards.versions.freezing import names_by_version
from printing.exports.addresses import folder_address, picture_address
from printing.models import Printer
from printing.order import (
    FLIPS,
    FORMATS,
    LAYOUTS,
    MAX_CARDS,
    MAX_MARGIN_MM,
    MAX_OFFSET_MM,
    PLAIN_SETTINGS,
    Order,
    Selection,
    Setup,
)
from printing.paper import CARD_SIZE_LABELS, PAPER_LABELS
from printing.shops import SHOPS, USUAL_SHOP

# These depend on a person's printer and card sleeves, so their session remembers them.
_REMEMBERED = ("paper", "size", "flip", "printer", "margin", "shop", "picture_url")
_DEFAULTS = {"format": "pdf", "size": "poker", "layout": "grid", "flip": "long", "shop": USUAL_SHOP}
_USES_LETTER = re.compile(r"[a-z]+-(US|CA|MX|PH|CL|CO)\b|en([,;]|$)|$", re.IGNORECASE)


def _radios(choices: dict[str, str], label: str) -> forms.ChoiceField:
    return forms.ChoiceField(choices=choices, label=label, widget=forms.RadioSelect)


def _version_choice(label: str, no_version: str) -> "forms.ModelChoiceField[Version]":
    return forms.ModelChoiceField(
        Version.objects.all(),
        label=label,
        to_field_name="name",
        required=False,
        empty_label=no_version,
    )


def _sets() -> list[tuple[int | str, str]]:
    """Today's sets, each with the last other name that a version has for it, then deleted ones."""
    today = dict(CardSet.objects.values_list("pk", "name"))
    others: dict[int, str] = {}
    for version, names in names_by_version("cards.cardset").items():
        for pk, name in names.items():
            if pk not in today:
                others.setdefault(pk, f"{name} (last in {version})")
            elif name != today[pk]:
                others.setdefault(pk, f"{today[pk]} ({name} in {version})")
    return [("", "Any"), *(today | others).items()]


class OrderForm(forms.Form):
    q = forms.CharField(
        label="Search",
        required=False,
        widget=forms.SearchInput({"placeholder": "faction:kaalik status:playtest"}),
    )
    cards = forms.CharField(required=False, widget=forms.HiddenInput)
    set = forms.TypedChoiceField(choices=_sets, coerce=int, empty_value=None, required=False)
    team = forms.ModelChoiceField(Team.objects.all(), required=False, empty_label="Any")
    changed = forms.BooleanField(label="Only what changed since the last run", required=False)
    version = _version_choice("Version", "The live game")
    since = _version_choice("Update pack, for someone who printed", "Nothing: print all")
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
    margin = forms.FloatField(
        label="Margin, in mm",
        min_value=0,
        max_value=MAX_MARGIN_MM,
        required=False,
        widget=forms.NumberInput({"placeholder": "Usual"}),
    )
    shop = _radios({key: shop.label for key, shop in SHOPS.items()}, "Print shop")
    bleed = forms.BooleanField(label="Bleed, to hide a stray cut", required=False)
    ink_saver = forms.BooleanField(label="Save ink", required=False)
    mark_overflow = forms.BooleanField(label="Print text that is too long, marked", required=False)
    booklet = forms.BooleanField(label="Rulebook as a folded booklet", required=False)
    record = forms.BooleanField(label="Record as a print run", required=False)
    picture_url = forms.CharField(
        label="Where the pictures will be",
        help_text="The whole path of the folder to unzip into, or a web folder’s address.",
        max_length=500,
        required=False,
    )
    picture_addresses = forms.CharField(
        label="Or the address of each picture",
        help_text="As Steam Cloud gives them, one to a line: each back, then each sheet of faces.",
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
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

    def clean(self) -> None:
        """An address that is left over from a deck doesn't stand in the way of other formats."""
        data = self.cleaned_data
        lines = data.get("picture_addresses", "").splitlines()
        data["picture_addresses"] = ()
        if data.get("format") != "tts":
            return
        try:
            data["picture_addresses"] = tuple(map(picture_address, filter(str.strip, lines)))
            data["picture_url"] = "" if lines else folder_address(data.get("picture_url", ""))
        except BadInput as fault:
            self.add_error("picture_addresses" if lines else "picture_url", str(fault))

    @property
    def order(self) -> Order:
        data = self.cleaned_data
        card_set, team = data["set"], data["team"] and data["team"].pk
        setup = Setup(**{key: data[key] for key in PLAIN_SETTINGS}, flip=data["flip"])
        setup = data["printer"].applied_to(setup) if data["printer"] else setup
        at, since = (str(data[key] or "") for key in ("version", "since"))
        # A version keeps the notes that its cards had, and those are for the designers.
        with_notes = is_designer(self.request.user) or not (at or since)
        which = data["q"], data["cards"], card_set, team, data["changed"], data["copies"]
        return Order(
            Selection(*which, at, since, with_notes),
            setup if data["margin"] is None else replace(setup, margin=data["margin"]),
            data["format"],
            picture_url=data["picture_url"],
            # Print runs track the team's own cards, so a playtester's printing isn't recorded.
            record=data["record"] and is_designer(self.request.user),
            author=self.request.user.get_username(),
            picture_addresses=data["picture_addresses"],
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

    def remember(self, *keys: str) -> None:
        """Keep these settings, or else all that depend on the person, for their next download."""
        remember(self.request, **{key: self.data.get(key, "") for key in keys or _REMEMBERED})


def remember(request: HttpRequest, **settings: object) -> None:
    if request.user.is_authenticated:
        request.session["print"] = request.session.get("print", {}) | settings


class PrinterForm(MergingModelForm):
    class Meta:
        model = Printer
        fields = ["name", "flip", "offset_right", "offset_up", "margin"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for name in ("offset_right", "offset_up"):
            self.fields[name].widget.attrs.update(min=-MAX_OFFSET_MM, max=MAX_OFFSET_MM, step=0.05)
        self.fields["margin"].widget.attrs.update(min=0, max=MAX_MARGIN_MM)
