from collections import Counter

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from cards.catalogue.kinds import KINDS
from cards.counting import counted
from cards.errors import BadInput
from cards.history.clashes import OnClash
from cards.history.diffs import card_diffs, row_diffs
from cards.history.restoring import Restoration
from cards.history.reverting import Revertible, plan_revert, revert
from cards.history.timeline import deletions, is_taken_back, row_deletions, row_steps, steps
from cards.models import Batch, Change, RowChange
from cards.pages.confirming import MAX_LISTED, next_url

BATCHES_A_PAGE = 20
CHANGES_A_BATCH = 4
CHANGES_A_PAGE = 50
_ON_CLASH: dict[str, OnClash] = {"skip": "skip", "overwrite": "overwrite"}


def history(request: HttpRequest) -> HttpResponse:
    cards, rows = Change.objects.order_by("pk"), RowChange.objects.filter(implied=False)
    batches = Batch.objects.prefetch_related(
        Prefetch("changes", cards[:CHANGES_A_BATCH], to_attr="first_cards"),
        Prefetch("row_changes", rows.order_by("pk")[:CHANGES_A_BATCH], to_attr="first_rows"),
    )
    page = Paginator(batches, BATCHES_A_PAGE).get_page(request.GET.get("page"))
    sizes: Counter[int] = Counter()
    for changes in (cards, rows):
        in_page = changes.filter(batch__in=[batch.pk for batch in page]).order_by()
        sizes.update(dict(in_page.values_list("batch").annotate(Count("pk"))))
    of_cards = steps(change for batch in page for change in batch.first_cards)
    of_rows = row_steps(change for batch in page for change in batch.first_rows)
    listed = [
        (
            batch,
            is_taken_back(batch),
            sizes[batch.pk],
            [step for step in of_cards if step.change.batch_id == batch.pk],
            [step for step in of_rows if step.change.batch_id == batch.pk],
        )
        for batch in page
    ]
    return render(request, "history/history.html", {"page": page, "batches": listed})


def batch_history(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    rows, cards = batch.row_changes.filter(implied=False), batch.changes.all()
    keys = [
        (changes.model, key)
        for changes in (rows, cards)
        for key in changes.order_by("pk").values_list("pk", flat=True)
    ]
    page = Paginator(keys, CHANGES_A_PAGE).get_page(request.GET.get("page"))
    rows = rows.filter(pk__in=[key for model, key in page if model is RowChange])
    cards = cards.filter(pk__in=[key for model, key in page if model is Change])
    context = {
        "batch": batch,
        "taken_back": is_taken_back(batch),
        "page": page,
        "rows": row_steps(rows.order_by("pk")),
        "steps": steps(cards.order_by("pk")),
    }
    return render(request, "history/batch.html", context)


def row_history(request: HttpRequest, model: str, key: str) -> HttpResponse:
    try:
        kind = KINDS[model]
        row = kind.rows([key]).get(key)
    except (KeyError, ValidationError, OverflowError):
        raise Http404 from None
    changes = RowChange.objects.filter(model=model, key=key).select_related("batch")
    if (named := row or changes.first()) is None:
        raise Http404
    page = Paginator(changes, CHANGES_A_PAGE).get_page(request.GET.get("page"))
    context = {"name": str(named), "noun": kind.noun, "deleted": row is None}
    return render(request, "history/row.html", context | {"page": page, "steps": row_steps(page)})


def card_history(request: HttpRequest, pk: int) -> HttpResponse:
    changes = Change.objects.filter(card_id=pk).select_related("batch")
    latest = changes.first()
    if latest is None:
        raise Http404
    page = Paginator(changes, CHANGES_A_PAGE).get_page(request.GET.get("page"))
    context = {"latest": latest, "page": page, "steps": steps(page)}
    return render(request, "history/card.html", context)


def deleted_cards(request: HttpRequest) -> HttpResponse:
    page = Paginator(deletions(), CHANGES_A_PAGE).get_page(request.GET.get("page"))
    rows = row_steps(row_deletions().filter(batch__changes=None)[:CHANGES_A_PAGE])
    return render(request, "history/deleted.html", {"page": page, "rows": rows})


def revert_batch(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    return _revert(request, batch, reverse("history"))


def revert_change(request: HttpRequest, pk: int) -> HttpResponse:
    change = get_object_or_404(Change, pk=pk)
    return _revert(request, change, reverse("card-history", args=[change.card_id]))


def revert_row(request: HttpRequest, pk: int) -> HttpResponse:
    change = get_object_or_404(RowChange, pk=pk)
    return _revert(request, change, reverse("row-history", args=[change.model, change.key]))


def _revert(request: HttpRequest, what: Revertible, home: str) -> HttpResponse:
    back = next_url(request, home)
    refusal = ""
    if request.method == "POST":
        try:
            on_clash = _ON_CLASH.get(request.POST.get("on_clash", ""), "refuse")
            newest = Batch.objects.first()
            changes = revert(what, author=request.user, on_clash=on_clash)
        except BadInput as fault:
            refusal = str(fault)
        else:
            if Batch.objects.first() != newest:
                messages.success(request, _done(what, changes))
            else:
                messages.info(request, "There was nothing to revert.")
            return redirect(back)
    batch = what if isinstance(what, Batch) else what.batch
    context = {
        "batch": batch,
        "change": None if isinstance(what, Batch) else what,
        "rename": batch.renames.first() if batch.note.startswith("Renamed") else None,
        "back": back,
        "refusal": refusal,
    }
    return render(request, "history/revert.html", context | _preview(what))


def _preview(what: Revertible) -> dict[str, object]:
    try:
        safe, clashes = plan_revert(what)
        whole = plan_revert(what, "overwrite")[0] if clashes else safe
    except BadInput as fault:
        return {"refusal": str(fault), "impossible": True}
    safe_count = len(safe.differences) + len(safe.listed_rows)
    return {"clashes": clashes, "safe_count": safe_count, **shown(whole)}


def shown(planned: Restoration) -> dict[str, object]:
    """The context of `history/_restoration.html`, and the plan's warnings."""
    rows = planned.listed_rows
    return {
        "warnings": planned.warnings,
        "count": len(planned.differences),
        "cards": card_diffs(planned.differences[:MAX_LISTED]),
        "row_count": len(rows),
        "rows": [(row, row_diffs(row.kind, row.before, row.after)) for row in rows[:MAX_LISTED]],
    }


def _done(what: Revertible, changes: list[Change]) -> str:
    if isinstance(what, RowChange):
        return f"{'Reverted' if what.after else 'Recovered'} {what.name}."
    if len(changes) == 1:
        return f"{'Reverted' if changes[0].before else 'Recovered'} {changes[0].name}."
    return f"Reverted. {counted(len(changes), 'card')} changed." if changes else "Reverted."
