"""Factions, creature types, terrains and sets."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html

from cards.admin.base import CatalogueAdmin, use_by
from cards.admin.defining import DefiningAdmin
from cards.catalogue.renaming import rename_differences, rename_row
from cards.catalogue.uses import (
    definitions_naming,
    namesakes,
    spare_spells_naming,
    units_naming,
    units_of,
)
from cards.counting import counted
from cards.engine.hexes import PLAIN_TERRAIN
from cards.errors import BadInput
from cards.history.diffs import card_diffs
from cards.models import CardSet, CreatureType, Faction, Terrain
from cards.models.vocabulary import Coloured, Named
from cards.names import name_key
from cards.pages.confirming import MAX_LISTED


class NamedAdmin(CatalogueAdmin):
    list_display = ["name", "units"]
    ordering = ["name"]
    #: The filter that narrows the list of units to those that have this row.
    unit_lookup = ""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = super().get_queryset(request)
        return rows.annotate(unit_count=Count("units")) if self.unit_lookup else rows

    @admin.display(ordering="unit_count")
    def units(self, row: Any) -> str:
        url = f"{reverse('admin:cards_unit_changelist')}?{self.unit_lookup}={row.pk}"
        return format_html('<a href="{}">{}</a>', url, counted(row.unit_count, "unit"))

    def uses_of(self, row: Named) -> list[str]:
        how = f"has the {self.opts.verbose_name}"
        return [
            *(use_by(unit, how, row) for unit in units_of(row)),
            *(use_by(unit, "has text that names", row) for unit in units_naming(row)),
            *(f"The spell {spell} names {row}" for spell in spare_spells_naming(row)),
            *(
                f"The {e.definition.sort} {e.definition.name} names {row}"
                for e in definitions_naming(row)
            ),
        ]

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        undecided = request.method == "POST" and "in_texts" not in request.POST
        if undecided and (offer := self.offer_to_rewrite(request, object_id)):
            return offer
        try:
            return super().change_view(request, object_id, *args, **kwargs)
        except BadInput as fault:
            messages.error(request, f"Nothing was renamed. {fault}")
            return redirect(request.path)

    def offer_to_rewrite(self, request: HttpRequest, object_id: str) -> HttpResponse | None:
        row = self.get_object(request, object_id)
        if row is None:
            return None
        form = self.get_form(request, row)(
            request.POST, instance=self.get_object(request, object_id)
        )
        if not form.is_valid() or form.instance.name == row.name:
            return None
        name = form.instance.name
        found = rename_differences(row, name, in_texts=True)
        texts = [
            each
            for each in found
            if each.before and each.after and each.before.text != each.after.text
        ]
        old_clashes = namesakes(row, row.name)
        clashes = [other for other in namesakes(row, name) if other not in old_clashes]
        if not texts and not clashes:
            return None
        context = {
            "row": row,
            "opts": self.opts,
            "name": name,
            "form": form,
            "clashes": [(other._meta.verbose_name, other) for other in clashes],
            "old_clashes": [(other._meta.verbose_name, other) for other in old_clashes if texts],
            "count": len(texts),
            "cards": card_diffs(texts[:MAX_LISTED]),
        }
        return render(request, "editor/rename.html", context)

    def save_model(self, request: HttpRequest, obj: Named, form: Any, change: bool) -> None:
        if change and obj.name != form.initial.get("name", obj.name):
            in_texts = request.POST.get("in_texts") != "no"
            if changes := rename_row(obj, obj.name, in_texts=in_texts, author=request.user):
                messages.success(request, f"The new name is on {counted(len(changes), 'card')}.")
        obj.save()


class ColouredAdmin(NamedAdmin):
    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        if db_field.name == "colour":
            kwargs["widget"] = forms.ColorInput
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        # A colour picker can't be blank, and would make every new row black.
        return {"colour": self.model.free_colour()}

    @admin.display(description="Name", ordering="name")
    def coloured_name(self, row: Coloured) -> str:
        return format_html('<span class="swatch" style="background: {}"></span>{}', row.colour, row)


@admin.register(Faction)
class FactionAdmin(ColouredAdmin):
    about = "A faction gives its cards their colour, and card text can name it."
    list_display = ["coloured_name", "units"]
    unit_lookup = "faction__id__exact"


@admin.register(CreatureType)
class CreatureTypeAdmin(NamedAdmin):
    about = "A unit can have several types, and card text can name them, in the plural too."
    unit_lookup = "types__id__exact"


@admin.register(Terrain)
class TerrainAdmin(DefiningAdmin, ColouredAdmin):
    about = "What a hex can be. Card text names them, as in “target dirt hex”."
    list_display = ["coloured_name", "short_text"]
    fields = ["name", "colour", "text", "as_it_plays", "reaches"]

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)
        if obj and name_key(obj.name) == PLAIN_TERRAIN:
            form.base_fields["name"].disabled = True
            form.base_fields["name"].help_text = (
                "This name is fixed: the rules, saved links and scenario files all count on every "
                f"unpainted hex being {PLAIN_TERRAIN}. Its colour can change."
            )
        return form

    def uses_of(self, row: Named) -> list[str]:
        plain = name_key(row.name) == PLAIN_TERRAIN
        return [f"Every hex with no other terrain is {row}"] * plain + super().uses_of(row)


@admin.register(CardSet)
class CardSetAdmin(NamedAdmin):
    about = "A set numbers its cards, and its code is printed at their foot."
    list_display = ["name", "code", "units"]
    unit_lookup = "card_set__id__exact"
