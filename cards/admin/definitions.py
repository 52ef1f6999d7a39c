"""Keywords and counters."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest

from cards.admin.defining import DefiningAdmin
from cards.admin.vocabulary import NamedAdmin
from cards.catalogue.renaming import change_verb, follow_reminder
from cards.counting import counted
from cards.models import Counter, Keyword
from cards.pages.mechanics.forms import KeywordForm


@admin.register(Keyword)
class KeywordAdmin(DefiningAdmin, NamedAdmin):
    about = (
        "A word that stands for card text. With a verb it is a status, as in “Stun target enemy”."
    )
    form = KeywordForm
    list_display = ["name", "short_text", "verb"]
    search_fields = ["name", "text", "verb"]
    fields = ["name", "text", "as_it_plays", "verb", "reminder", "print_reminder", "reaches"]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        old = Keyword.objects.get(pk=obj.pk).definition if change else None
        has_new_verb = change and obj.verb and "verb" in form.changed_data
        if has_new_verb and (changes := change_verb(obj, obj.verb)):
            messages.success(request, f"The new verb is on {counted(len(changes), 'card')}.")
        super().save_model(request, obj, form, change)
        has_new_words = {"text", "reminder"} & {*form.changed_data}
        if old and has_new_words and (changes := follow_reminder(old, obj)):
            messages.success(request, f"The new reminder is on {counted(len(changes), 'card')}.")


@admin.register(Counter)
class CounterAdmin(DefiningAdmin, NamedAdmin):
    about = "Any word can name a counter. List one here to give it text, as poison might have."
    list_display = ["name", "short_text"]
    search_fields = ["name", "text"]
    fields = ["name", "text", "as_it_plays", "reaches"]
