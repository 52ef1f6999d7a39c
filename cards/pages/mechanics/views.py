"""The list of the team's mechanics, the live check, and defining a keyword from a card."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.advice.definitions import lint_definition
from cards.errors import BadInput
from cards.language.definitions import Definition
from cards.language.problems import Problem
from cards.language.record import TOKEN
from cards.library import DefiningRow, current_edition
from cards.models import Counter, Keyword, Rule, Terrain, Unit
from cards.pages.mechanics.forms import SORTS, KeywordForm, edition_without, typed_definition
from cards.pages.mechanics.reading import reading_context
from cards.pages.repeats import repeatable


@dataclass(frozen=True)
class Listed:
    definition: Definition
    url: str
    problems: list[Problem]
    colour: str


def mechanics(request: HttpRequest) -> HttpResponse:
    edition = current_edition()

    def listed(row: DefiningRow) -> Listed:
        url = reverse(f"admin:cards_{row._meta.model_name}_change", args=[row.pk])
        problems = lint_definition(row.definition, edition) if row.definition.text else []
        return Listed(row.definition, url, problems, getattr(row, "colour", ""))

    context = {
        "notation": edition.notation,
        "keywords": list(map(listed, Keyword.objects.all())),
        "counters": list(map(listed, Counter.objects.all())),
        "terrains": list(map(listed, Terrain.objects.all())),
        "house_rules": list(map(listed, Rule.objects.house_rules())),
        "tokens": Unit.objects.filter(role=TOKEN).order_by("name").values_list("pk", "name"),
    }
    return render(request, "mechanics/mechanics.html", context)


def typed_reading(model: str, typed: Any, row: DefiningRow | None = None) -> dict[str, Any]:
    """The context for `mechanics/_reading.html`, from what a form holds."""
    try:
        definition = typed_definition(model, typed)
    except BadInput as fault:
        return {"faults": {"text": [f"It {fault}"]}}
    if not definition.text:
        return {}
    return reading_context(definition, edition_without(row), SORTS[model][2])


@repeatable
@require_POST
def check_definition(request: HttpRequest, model: str) -> HttpResponse:
    if model not in SORTS:
        raise Http404
    stored = request.GET.get("stored", "")
    row = Keyword.objects.filter(name=stored).first() if model == "keyword" else None
    return render(request, "mechanics/_reading.html", typed_reading(model, request.POST, row))


def define_keyword(request: HttpRequest) -> HttpResponse:
    """The card editor shows this in a dialog. With no script it is a page of its own."""
    if request.method == "POST":
        form = KeywordForm(request.POST)
        if form.is_valid():
            keyword = form.save()
            if "in-dialog" in request.POST:
                return HttpResponse(status=204)
            messages.success(request, f"Defined {keyword}.")
            return redirect("mechanics")
    else:
        offered = {key: request.GET.get(key, "") for key in ("name", "text", "verb")}
        form = KeywordForm(initial=offered)
    reading = typed_reading("keyword", form.data if form.is_bound else form.initial)
    return render(request, "mechanics/define.html", {"form": form, **reading})
