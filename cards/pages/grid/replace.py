"""Find and replace: the address holds what to replace, and a POST confirms its preview."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from cards.catalogue.renaming import store_following_tokens
from cards.catalogue.replacing import (
    Replaced,
    Replacement,
    edits_without,
    fingerprint,
    plan_replacement,
)
from cards.catalogue.uses import rows_named
from cards.errors import BadInput, quoted
from cards.history.diffs import word_diff
from cards.language.schema import BUILT_IN_SCHEMA
from cards.pages.grid.saved import report_saved
from cards.spreadsheets.exporting import chosen_units

MAX_WORDS = 300
PLACES = {"text": "Card text", "flavor": "Flavour", "text flavor": "Card text and flavour"}


class ReplaceForm(forms.Form):
    find = forms.CharField(max_length=MAX_WORDS, strip=False)
    put = forms.CharField(label="Replace with", max_length=MAX_WORDS, strip=False, required=False)
    place = forms.ChoiceField(label="In", choices=PLACES.items(), required=False)
    q = forms.CharField(
        label="On the cards that this search finds",
        required=False,
        widget=forms.TextInput({"placeholder": "Every card"}),
    )
    match_case = forms.BooleanField(label="Match capitals", required=False)
    within_words = forms.BooleanField(label="Also inside longer words", required=False)

    def clean(self) -> None:
        for name in ("find", "put"):
            if {"\n", "\r"} & set(self.cleaned_data.get(name, "")):
                self.add_error(name, "Replace words within one line.")

    @property
    def replacement(self) -> Replacement:
        typed = self.cleaned_data
        keys = tuple((typed["place"] or "text").split())
        whole_words = not typed["within_words"]
        return Replacement(typed["find"], typed["put"], keys, typed["match_case"], whole_words)


def replace(request: HttpRequest) -> HttpResponse:
    asked = request.GET if request.GET.get("find") else None
    form = ReplaceForm(asked, initial={"q": request.GET.get("q", "")}, label_suffix="")
    context: dict[str, Any] = {"form": form}
    if not form.is_valid():
        return render(request, "grid/replace.html", context)
    replacement = form.replacement
    context["named"] = _named(replacement.find.strip())
    try:
        units = chosen_units(form.cleaned_data["q"]).select_related("faction", "card_set")
        plan = plan_replacement(replacement, units.iterator())
        listed, ticked = set(request.POST.getlist("listed")), set(request.POST.getlist("card"))
        unticked = listed - ticked
        left_alone = [each for each in plan if str(each.difference.uid) in unticked]
        context |= {
            "previewed": fingerprint(plan, replacement),
            "cards": [(each, _lines(each), str(each.difference.uid) in unticked) for each in plan],
            "harmed": sum(each.stops_being_understood for each in plan),
        }
        if request.method == "POST":
            if request.POST.get("previewed") != context["previewed"]:
                raise BadInput(
                    "Someone has changed these cards since your preview, so nothing was "
                    "replaced. Here is what would change now."
                )
            if not (edits := edits_without(plan, left_alone)):
                raise BadInput("Tick the cards to change first.")
            note = f"Replaced {quoted(replacement.find)} with {quoted(replacement.put)}"
            report_saved(request, store_following_tokens(edits, request.user, note))
            return redirect("replace")
    except BadInput as fault:
        context["refusal"] = str(fault)
    return render(request, "grid/replace.html", context)


def _named(words: str) -> list[tuple[str, str, str]]:
    """What the words are the name of, with the address where it is renamed."""
    return [
        (
            str(row._meta.verbose_name),
            row.name,
            reverse(f"admin:cards_{row._meta.model_name}_change", args=[row.pk]),
        )
        for row in rows_named(words)
    ]


def _lines(card: Replaced) -> list[dict[str, Any]]:
    """Each line that changes or gains a problem, and then the problems that are on no line."""
    lines, rest = [], list(card.new_problems)
    for key in ("name", "text", "flavor"):
        before, after = (str(each.value(key) or "") for each in (card.before, card.after))
        old, new = before.split("\n"), after.split("\n")
        pairs = zip(old, new, strict=True) if len(old) == len(new) else [(before, after)]
        for number, (was, now) in enumerate(pairs, 1):
            own = [each for each in rest if (each.field, each.line) == (key, number)]
            rest = [each for each in rest if each not in own]
            if own or was != now:
                label = f"Line {number}" if key == "text" else BUILT_IN_SCHEMA.label(key)
                lines.append({"label": label, "pieces": word_diff(was, now), "problems": own})
    return [*lines, {"label": "Card", "problems": rest}] if rest else lines
