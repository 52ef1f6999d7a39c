"""Teams and playtests are listed in the admin, and edited on the site's own pages."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.admin.base import CatalogueAdmin
from cards.models import Playtest, Team


class EditedOnTheSite(CatalogueAdmin):
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(f"add-{self.opts.model_name}")

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if found := self.get_object(request, object_id):
            return redirect(f"edit-{self.opts.model_name}", found.pk)
        return super().change_view(request, object_id, *args, **kwargs)


@admin.register(Team)
class TeamAdmin(EditedOnTheSite):
    about = "One explorer and three assistants, saved to print, check and play."
    list_display = ["name", "notes"]
    search_fields = ["name", "notes"]


@admin.register(Playtest)
class PlaytestAdmin(EditedOnTheSite):
    about = "The games that were played, and who won."
    list_display = ["date", "version", "winner", "finished", "minutes", "notes"]
    list_filter = ["finished", "winner"]
    search_fields = ["notes", "sides__team_name", "card_notes__text", "person_1", "person_2"]
