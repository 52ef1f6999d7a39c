"""Acts on a form and keeps its receipt in one transaction, while other writers wait.

A repeat therefore finds the receipt even if it arrives in the middle of the first, and a view
reads and writes its rows with nobody else's save in between. All that it stores is one batch of
history.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.template.response import SimpleTemplateResponse
from django.utils.deprecation import MiddlewareMixin

from cards.catalogue.recording import recording
from cards.pages.repeats import is_repeatable
from ruin_site.errors import apology_for, typed_in
from ruin_site.sending.receipts import Receipt, contents_of, form_key
from ruin_site.sending.tags import FORM_KEY

View = Callable[..., HttpResponseBase]

#: How the address of a form that adds something ends.
ADDING = ("/new/", "/add/")


class ActOnce(MiddlewareMixin):
    """It calls the view itself, so it must be the last middleware that has a `process_view`."""

    def process_view(
        self, request: HttpRequest, view: View, args: Any, kwargs: Any
    ) -> HttpResponseBase | None:
        if request.method != "POST" or is_repeatable(view):
            return None
        try:
            with recording(request.user):
                act = partial(view, request, *args, **kwargs)
                return _answer(request, act) if form_key(request) else act()
        except Exception as error:
            # Django offers `process_exception` only the errors of a view that it called itself.
            if apology := apology_for(request, error):
                return apology
            raise


def _answer(request: HttpRequest, act: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    contents = contents_of(request)
    if receipt := Receipt.find(request):
        if receipt.contents == contents:
            return receipt.answer_again(request)
        if request.path.endswith(ADDING) and "Location" in receipt.headers:
            return _ask_before_adding_another(request, receipt)
    with connection.execute_wrapper(writes := _Writes()):
        response = act()
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    if isinstance(response, HttpResponse) and response.status_code < 400:
        receipt = Receipt.of(request, response)
        # A form that was refused may be sent again as it is, once the cause is gone.
        refused = any(level >= messages.WARNING for level, _, _ in receipt.notices)
        if writes.seen or ("Location" in response and not refused):
            receipt.keep(request)
    return response


class _Writes:
    seen = False

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        self.seen |= sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *rest)


def _ask_before_adding_another(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    """After Back, a changed form may be a correction or a second thing. Only its author knows."""
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        if name not in (FORM_KEY, "csrfmiddlewaretoken")
        for value in values
    ]
    context = {"first": receipt.headers["Location"], "fields": fields, "typed": typed_in(request)}
    return render(request, "already_saved.html", context)
