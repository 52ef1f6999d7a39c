from dataclasses import replace
from uuid import uuid4

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.advice.definitions import lint_definition
from cards.catalogue import samples
from cards.catalogue.lint import lint, to_show
from cards.catalogue.names import copy_name
from cards.catalogue.statuses import MAX_NAMED, move_to
from cards.catalogue.store import Edit, store, wait_for_other_writers
from cards.counting import counted
from cards.errors import BadInput
from cards.folding import fold
from cards.language.record_reading import read_value
from cards.library import current_edition, defining_rows
from cards.models import Ruling, Spell, Team, Unit
from cards.names import MAX_NAME
from cards.pages.confirming import next_url
from cards.pages.editor.forms import keep_picture
from cards.pages.editor.marks import pointers
from cards.pages.stale import was_overtaken
from cards.rulings.samples import rewritten_samples
from cards.search.index import refresh_index

CARDS_A_PAGE = 40
SPELLS_OFFERED = 30
#: A level of problem, and the search entry's count of it.
_COUNTS = {"error": "errors", "unread": "unread", "warning": "warnings"}


def problems(request: HttpRequest) -> HttpResponse:
    refresh_index()
    level = request.GET.get("level", "")
    levels = [level] if level in _COUNTS else list(_COUNTS)
    counts = [f"search_entry__{_COUNTS[each]}" for each in levels]
    units = Unit.objects.whole().filter(Q(*((f"{n}__gt", 0) for n in counts), _connector=Q.OR))
    ranked = units.order_by(*(f"-{count}" for count in counts), "name")
    page = Paginator(ranked, CARDS_A_PAGE).get_page(request.GET.get("page"))
    edition = current_edition()
    cards = []
    for unit in page:
        wanted = (each for each in lint(unit.record, edition) if each.level in levels)
        shown = to_show(wanted, unit.record, edition)
        cards.append((unit, pointers(unit.text, shown, edition.stats)))
    totals = Unit.objects.aggregate(
        **{each: Sum(f"search_entry__{count}", default=0) for each, count in _COUNTS.items()}
    )
    definitions = []
    for row in defining_rows():
        found = lint_definition(row.definition, edition)
        for problem in found:
            totals[problem.level] += 1
        if shown := [problem for problem in found if problem.level in levels]:
            url = reverse(f"admin:cards_{row._meta.model_name}_change", args=[row.pk])
            definitions.append(
                (row.definition, url, pointers(row.definition.text, shown, edition.stats))
            )
    context = {"page": page, "cards": cards, "totals": totals, "level": level}
    context["definitions"] = definitions if page.number == 1 else []
    return render(request, "editor/problems.html", context)


def find_spells(request: HttpRequest) -> HttpResponse:
    """The spells that the unit's page offers. Those named like the search come first."""
    typed = fold(request.GET.get("q", "")[:MAX_NAME])
    texts = Spell.objects.values_list("pk", "name", "effect")
    found = [
        (typed not in fold(name), pk)
        for pk, name, effect in texts
        if typed in fold(f"{name} {effect}")
    ]
    ids = [pk for _, pk in sorted(found, key=lambda match: match[0])[:SPELLS_OFFERED]]
    spells = Spell.objects.annotate(unit_count=Count("unit_spells")).in_bulk(ids)
    context = {"spells": [spells[pk] for pk in ids if pk in spells], "more": len(found) - len(ids)}
    context["notation"] = current_edition().notation
    return render(request, "editor/_spell_choices.html", context)


@require_POST
def upload_art(request: HttpRequest) -> HttpResponse:
    """Keeps a picture as soon as it is chosen, so that the preview can show it."""
    try:
        return JsonResponse({"art": keep_picture(request.FILES["picture"])})  # type: ignore[arg-type]
    except KeyError:
        return JsonResponse({"fault": "No picture was sent."})
    except BadInput as fault:
        return JsonResponse({"fault": str(fault)})


@require_POST
@transaction.atomic
def clone_card(request: HttpRequest, pk: int) -> HttpResponse:
    wait_for_other_writers()
    record = get_object_or_404(Unit, pk=pk).record
    name = copy_name(record.name, Unit.objects.values_list("name", flat=True))
    copy = Edit(replace(record, name=name, status="draft"), uuid4())
    (change,) = store([copy], author=request.user, note=f"Cloned {record.name}")
    messages.success(request, f"This is a new draft, cloned from {record.name}.")
    return redirect("admin:cards_unit_change", change.card_id)


@require_POST
def set_status(request: HttpRequest, pk: int) -> HttpResponse:
    unit = get_object_or_404(Unit, pk=pk)
    status = read_value("status", request.POST.get("status") or "?")
    move_and_report(request, Unit.objects.filter(pk=pk), status)
    return redirect(next_url(request, unit.get_absolute_url()))


def move_and_report(request: HttpRequest, units: QuerySet[Unit], status: str) -> None:
    overtaken = [
        pk
        for pk, name, now in units.values_list("pk", "name", "status")
        if was_overtaken(request, f"status-{pk}", now, status, f"{name} was moved to {now}")
    ]
    changes, held_back = move_to(status, units.exclude(pk__in=overtaken), request.user)
    if changes or not (held_back or overtaken):
        moved = changes[0].name if len(changes) == 1 else counted(len(changes), "card")
        messages.success(request, f"Moved {moved} to {status}.")
    for unit, error in held_back[:MAX_NAMED]:
        messages.error(request, f"{unit} can't move to {status} with an error: {error.message}")
    if len(held_back) > MAX_NAMED:
        messages.error(request, f"Errors held back {len(held_back) - MAX_NAMED} more.")


def remove_samples(request: HttpRequest) -> HttpResponse:
    edited = samples.edited_samples()
    if request.method == "POST":
        ticked = request.POST.getlist("edited")
        also = [unit.pk for unit in edited if str(unit.pk) in ticked]
        changes = samples.remove_samples(request.user, also)
        kept = samples.edited_samples().count()
        rest = f" Kept {counted(kept, 'card')} that you had edited." if kept else ""
        messages.success(request, f"Removed {counted(len(changes), 'sample card')}.{rest}")
        return redirect("/")
    units = samples.removable_samples()
    rewritten = [ruling.pk for ruling in rewritten_samples()]
    own_rulings = Ruling.objects.filter(Q(is_sample=False) | Q(pk__in=rewritten))
    context = {
        "units": units,
        "edited": edited,
        "sample_rulings": Ruling.objects.filter(is_sample=True).count() - len(rewritten),
        "own_rulings": own_rulings.filter(units__in=units).distinct(),
        "own_teams": Team.objects.filter(
            is_sample=False, slots__card_uid__in=units.values("uid")
        ).distinct(),
    }
    return render(request, "editor/remove_samples.html", context)
