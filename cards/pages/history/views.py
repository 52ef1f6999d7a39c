from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from cards.counting import counted
from cards.errors import BadInput
from cards.history.diffs import card_diffs
from cards.history.reverting import OnClash, plan_revert, revert
from cards.history.timeline import deletions, steps
from cards.models import Batch, Change, Rename
from cards.pages.confirming import MAX_LISTED, next_url

BATCHES_A_PAGE = 20
CHANGES_A_BATCH = 4
CHANGES_A_PAGE = 50
_ON_CLASH: dict[str, OnClash] = {"skip": "skip", "overwrite": "overwrite"}


def history(request: HttpRequest) -> HttpResponse:
    first_few = Change.objects.order_by("pk")[:CHANGES_A_BATCH]
    batches = Batch.objects.prefetch_related(Prefetch("changes", first_few, to_attr="first_few"))
    page = Paginator(batches, BATCHES_A_PAGE).get_page(request.GET.get("page"))
    in_page = Change.objects.filter(batch__in=[batch.pk for batch in page]).order_by()
    sizes = dict(in_page.values_list("batch").annotate(Count("pk")))
    shown = steps(change for batch in page for change in batch.first_few)
    listed = [
        (
            batch,
            sizes.get(batch.pk, 0),
            [step for step in shown if step.change.batch_id == batch.pk],
        )
        for batch in page
    ]
    return render(request, "history/history.html", {"page": page, "batches": listed})


def batch_history(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    page = Paginator(batch.changes.order_by("pk"), CHANGES_A_PAGE).get_page(request.GET.get("page"))
    context = {"batch": batch, "page": page, "steps": steps(page)}
    return render(request, "history/batch.html", context)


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
    return render(request, "history/deleted.html", {"page": page})


def revert_batch(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    return _revert(request, batch, batch, reverse("history"))


def revert_change(request: HttpRequest, pk: int) -> HttpResponse:
    change = get_object_or_404(Change, pk=pk)
    return _revert(request, change, change.batch, reverse("card-history", args=[change.card_id]))


def _revert(request: HttpRequest, what: Batch | Change, batch: Batch, home: str) -> HttpResponse:
    back = next_url(request, home)
    refusal = ""
    if request.method == "POST":
        try:
            on_clash = _ON_CLASH.get(request.POST.get("on_clash", ""), "refuse")
            changes = revert(what, author=request.user, on_clash=on_clash)
        except BadInput as fault:
            refusal = str(fault)
        else:
            messages.success(request, _done(changes))
            return redirect(back)
    context = {
        "batch": batch,
        "change": what if isinstance(what, Change) else None,
        "rename": Rename.objects.filter(batch=batch).first(),
        "back": back,
        "refusal": refusal,
    }
    return render(request, "history/revert.html", context | _preview(what))


def _preview(what: Batch | Change) -> dict[str, object]:
    try:
        safe = plan_revert(what)
        whole = plan_revert(what, "overwrite") if safe.clashes else safe
    except BadInput as fault:
        return {"refusal": str(fault), "impossible": True}
    return {
        "clashes": safe.clashes,
        "safe_count": len(safe.differences),
        "count": len(whole.differences),
        "cards": card_diffs(whole.differences[:MAX_LISTED]),
    }


def _done(changes: list[Change]) -> str:
    if len(changes) == 1:
        return f"{'Reverted' if changes[0].before else 'Recovered'} {changes[0].name}."
    return f"Reverted. {counted(len(changes), 'card')} changed."
