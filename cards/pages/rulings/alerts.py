"""Tells each designer, once, on their next page, which rulings have started to differ.

It reads the database and not the request that made the change, so that it also tells of
imports, commands and other people's edits.
"""

from collections.abc import Callable
from datetime import datetime

from django.contrib import messages
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.access import is_designer
from cards.models import Ruling

View = Callable[[HttpRequest], HttpResponse]

MOST_NAMED = 3
_TOLD = "told_of_rulings_until"


def announce_changed_rulings(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        accepted = request.headers.get("Accept", "text/html")
        if request.method == "GET" and "text/html" in accepted and is_designer(request.user):
            _announce(request)
        return get_response(request)

    return middleware


def _announce(request: HttpRequest) -> None:
    changed = Ruling.objects.changed()
    if told := request.session.get(_TOLD):
        changed = changed.filter(changed_at__gt=datetime.fromisoformat(told))
    if latest := changed.aggregate(latest=Max("changed_at"))["latest"]:
        request.session[_TOLD] = latest.isoformat()
        if request.path != reverse("changed-rulings"):
            messages.warning(request, _message(list(changed.values_list("question"))))


def _message(rulings: list[tuple[str]]) -> SafeString:
    page, more = reverse("changed-rulings"), len(rulings) - MOST_NAMED
    return format_html(
        '{} out differently: {}{} <a href="{}">See before and after</a>',
        "1 ruling now comes" if len(rulings) == 1 else f"{len(rulings):,} rulings now come",
        format_html_join(" ", "“{}”", rulings[:MOST_NAMED]),
        f" and {more:,} more." if more > 0 else "",
        page,
    )
