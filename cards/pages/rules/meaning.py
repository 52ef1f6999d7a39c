"""Asks whether a rewording changed what a rule means, since the engine plays it as before."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from cards.models import Rule
from cards.pages.rules.questions import OptionSetting
from cards.pages.stale import was_overtaken
from cards.rules.book import Wording, current_book
from cards.rules.loading import edited_fields
from cards.wording.placeholders import filled

_ANSWERS = {"same": "It means the same", "changed": "It means something else"}


def ask_about_meaning(request: HttpRequest, pk: int) -> HttpResponse:
    row = get_object_or_404(Rule, pk=pk)
    if not row.is_cited:
        raise Http404
    stored, chosen = "changed" if row.meaning_changed else "same", request.POST.get("meaning", "")
    answered = f"This was answered with “{_ANSWERS[stored]}”"
    if chosen in _ANSWERS and not was_overtaken(request, "meaning", stored, chosen, answered):
        row.meaning_changed = chosen == "changed"
        row.save(update_fields=["meaning_changed"])
        said = "Each ruling that cites {} says that the checker still plays the original."
        messages.success(request, (said if row.meaning_changed else "Saved {}.").format(row))
        return redirect("admin:cards_rule_changelist")
    book, shipped = current_book(), edited_fields(row)
    rule = book.rules[row.word_id]
    original = {
        name: Wording(
            filled(shipped.get(name, getattr(row, name)), book.options.as_dict()), book.citations
        )
        for name in ("wording", "fine_points")
    }
    context = {
        "rule": rule,
        "meaning": stored,
        "original": original | {"html": original["wording"].html},
        "settings": [OptionSetting(name, book.options) for name in rule.options],
    }
    return render(request, "rules/meaning.html", context)
