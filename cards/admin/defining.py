"""What the pages of keywords, counters, terrains and rules share: card text with a live check."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from cards.admin.base import CatalogueAdmin
from cards.catalogue.reach import draft_those_with_errors, reach
from cards.counting import counted
from cards.engine.words import series
from cards.library import DefiningRow, current_edition
from cards.pages.mechanics.forms import SORTS, DefinitionForm
from cards.pages.mechanics.views import typed_reading

MAX_LINKED = 60
MAX_NAMED = 5


class DefiningAdmin(CatalogueAdmin):
    form: Any = DefinitionForm
    change_form_template = "admin/cards/definition_form.html"
    readonly_fields = ["as_it_plays", "reaches"]
    #: The admin's front page lists it under the team's own mechanics.
    is_teams_own = True

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [name for name in super().get_fields(request, obj) if obj or name != "reaches"]

    @admin.display(description="Card text")
    def short_text(self, row: DefiningRow) -> str:
        return self.styled_cell(row, Truncator(row.definition.text).chars(160))

    @admin.display(description="How it plays")
    def as_it_plays(self, row: DefiningRow) -> str:
        """After a save that failed, the row has what was typed."""
        model = str(self.opts.model_name)
        stored = self.model.objects.filter(pk=row.pk).first()
        address = reverse("check-definition", args=[model])
        address += f"?{urlencode({'stored': stored.definition.name})}" if stored else ""
        said = render_to_string("mechanics/_reading.html", typed_reading(model, vars(row), stored))
        return format_html('<div id="reading" data-check="{}">{}</div>', address, said)

    @admin.display(description="It reaches")
    def reaches(self, row: DefiningRow) -> str:
        stored = self.model.objects.get(pk=row.pk).definition
        reaches = [
            (each, each.units[:MAX_LINKED], max(0, len(each.units) - MAX_LINKED))
            for each in reach(stored, current_edition().vocabulary)
        ]
        return render_to_string("mechanics/_reach.html", {"reaches": reaches})

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        played = {*SORTS[str(self.opts.model_name)][1:], "verb", "reminder", "print_reminder"}
        if played & {*form.changed_data}:
            self.tell_of_reach(request, form.instance)

    def tell_of_reach(self, request: HttpRequest, row: DefiningRow) -> None:
        reaches = reach(row.definition, current_edition().vocabulary)
        units = [unit for each in reaches for unit in each.units]
        if units and row.definition.sort in ("keyword", "counter"):
            messages.info(request, f"This reaches {_cards([unit.name for unit in units])}.")
        if drafted := draft_those_with_errors(units):
            names = _cards([change.name for change in drafted])
            messages.warning(request, f"It puts an error on {names}. Each has gone back to draft.")


def _cards(names: list[str]) -> str:
    more = [f"{len(names) - MAX_NAMED:,} more"] * (len(names) > MAX_NAMED)
    return f"{counted(len(names), 'card')}: {series([*names[:MAX_NAMED], *more])}"
