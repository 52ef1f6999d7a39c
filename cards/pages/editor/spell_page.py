"""A spell's page in the admin. Saving rewrites its line on every unit, which is shown first."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cards.catalogue.statuses import back_to_draft, blocked
from cards.catalogue.store import Edit, differences, store, wait_for_other_writers
from cards.counting import counted
from cards.errors import BadInput
from cards.history.diffs import card_diffs
from cards.language.numbers import MAX_NUMBER
from cards.language.record import MAX_TEXT, CardRecord
from cards.language.record_reading import read_value
from cards.language.template import Entry, read_template, replace_entry, write_template
from cards.library import current_edition
from cards.models import Spell, Unit
from cards.names import MAX_NAME, name_key, without_controls
from cards.pages.confirming import MAX_LISTED
from cards.pages.editor.lines import box_context
from cards.pages.repeats import repeatable


class SpellForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    range = forms.IntegerField(min_value=0, max_value=MAX_NUMBER)
    effect = forms.CharField(max_length=MAX_TEXT // 2, widget=forms.Textarea({"rows": 3}))

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            template = read_template(write_template([self.entry]))
            if template.entries != (self.entry,):
                reasons = [problem.message for problem in template.problems]
                self.add_error("name", reasons[:1] or "A name can't hold a colon or a semicolon.")
        return self.cleaned_data

    @property
    def entry(self) -> Entry:
        name, effect = (
            " ".join(without_controls(read_value("text", self.cleaned_data.get(key))).split())
            for key in ("name", "effect")
        )
        return Entry("spells", name, range=self.cleaned_data.get("range"), effect=effect)


def spell_page(request: HttpRequest, spell: Spell) -> HttpResponse:
    if request.method != "POST":
        form = SpellForm(initial={key: getattr(spell, key) for key in SpellForm.base_fields})
        return _page(request, spell, form)
    form = SpellForm(request.POST)
    if not form.is_valid():
        return _page(request, spell, form)
    try:
        with transaction.atomic():
            wait_for_other_writers()
            return _save(request, Spell.objects.filter(pk=spell.pk).first() or Spell(), form)
    except BadInput as fault:
        form.add_error(None, str(fault))
        return _page(request, spell, form)


def _save(request: HttpRequest, spell: Spell, form: SpellForm) -> HttpResponse:
    entry = form.entry
    if Spell.objects.filter(key=name_key(entry.name)).exclude(pk=spell.pk).exists():
        raise BadInput(f"There is already a spell called {entry.name}.")
    edits = _edits(spell, entry)
    found = differences(edits)
    faults = blocked(found)
    conflict = bool(spell.pk) and request.POST.get("opened_as") != spell.entry.body
    unseen = bool(found) and request.POST.get("shown") != entry.body
    if conflict or unseen or (faults and "_demote" not in request.POST):
        preview = {
            "shown": entry.body,
            "count": len(found),
            "cards": card_diffs(found[:MAX_LISTED]),
        }
        return _page(request, spell, form, conflict=conflict, faults=faults, **preview)
    spell.name, spell.range, spell.effect = entry.name, entry.range, entry.effect
    spell.key = name_key(entry.name)
    spell.save()
    by_card = {edit.uid: edit for edit in [*edits, *back_to_draft(faults)]}
    changes = store(by_card.values(), author=request.user, note=f"Edited the spell {spell}")
    where = f" It changed on {counted(len(changes), 'unit')}." if changes else ""
    messages.success(request, f"Saved {spell}.{where}")
    return redirect("admin:cards_spell_change", spell.pk)


def _edits(spell: Spell, entry: Entry) -> list[Edit]:
    edits = []
    for unit in Unit.objects.whole().filter(unit_spells__spell__pk=spell.pk or 0):
        text = read_value("text", replace_entry(unit.text, entry, spell.name))
        edits.append(Edit(replace(unit.record, text=text), unit.uid))
    return edits


def _page(request: HttpRequest, spell: Spell, form: SpellForm, **preview: Any) -> HttpResponse:
    context = {
        "spell": spell,
        "form": form,
        "holders": spell.pk and spell.unit_spells.select_related("unit").order_by("unit__name"),
        **_reading(form.entry if form.is_bound else spell.entry),
        **preview,
    }
    return render(request, "editor/spell.html", context)


def _reading(entry: Entry) -> dict[str, Any]:
    """The spell's read-back and problems. Those that depend on a unit are on that unit's page."""
    if not entry.effect:
        return {}
    text = write_template([replace(entry, name=entry.name or "This spell")])
    return box_context(CardRecord("Caster", text=text), current_edition(), "effect", _effect_in)


def _effect_in(text: str) -> str:
    return " ".join(entry.effect for entry in read_template(text).entries)


@repeatable
@require_POST
def check_spell(request: HttpRequest) -> HttpResponse:
    form = SpellForm(request.POST)
    form.full_clean()
    return render(request, "editor/_spell_reading.html", _reading(form.entry))
