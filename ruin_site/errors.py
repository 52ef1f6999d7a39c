"""The pages that say what went wrong."""

import re

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from cards.errors import BadInput
from ruin_site.failures import is_disk_full

PROSE_FIELDS = (
    *("text", "effect", "flavor", "notes", "question", "answer"),
    *("teaching", "wording", "fine_points", "card_text", "reminder"),
    *("about", "choices", "note", "questions"),
)
# A page that has several of one field ends each one's name with the key of its row.
_PROSE = re.compile(f"({'|'.join(PROSE_FIELDS)})(?:[-_][0-9a-f-]+)?")


def apology(request: HttpRequest, status: int, heading: str, explanation: str) -> HttpResponse:
    context = {"heading": heading, "explanation": explanation}
    return render(request, "apology.html", context, status=status)


def apology_for(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """The page for bad input or a full disk. Any other error is the studio's own fault."""
    if isinstance(error, BadInput):
        return unsent(request, "That didn't work", str(error), 400)
    if is_disk_full(error):
        # Reloading sends the form again, where going back would show it empty.
        explanation = (
            "Nothing was changed. Keep this page open, free some space on the computer that "
            "runs Ruin, and reload the page to try again."
        )
        return apology(request, 507, "The disk is full", explanation)
    return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        explanation = (
            "The site isn't served under this name. To share it on a network, start it with "
            "--host 0.0.0.0. Behind a proxy, set RUIN_URL."
        )
    elif isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        explanation = "That is more than a form can send at once. Nothing was changed."
    else:
        explanation = "The browser sent something that the site can't read."
    return apology(request, 400, "That didn't work", explanation)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = (
        "Playtesters can read, print, use the checker, log games, comment and ask questions. "
        "A designer can change your role."
    )
    return apology(request, 403, "This is for designers", explanation)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    explanation = "Nothing was changed. Go back, reload the page and send it again."
    return unsent(request, "That page was out of date", f"{explanation} The site needs cookies.")


def unsent(request: HttpRequest, heading: str, explanation: str, status: int = 403) -> HttpResponse:
    """Shows what was typed, because Back reloads an admin page and would lose it."""
    context = {"heading": heading, "explanation": explanation, "typed": typed_in(request)}
    return render(request, "apology.html", context, status=status)


def typed_in(request: HttpRequest) -> dict[str, str]:
    """What was typed in the fields that hold a person's own prose, by their labels."""
    typed: dict[str, str] = {}
    for name, text in request.POST.dict().items():
        if (prose := _PROSE.fullmatch(name)) and text.strip():
            label = prose[1].replace("_", " ")
            typed[f"{label} {len(typed) + 1}" if label in typed else label] = text.strip()
    return typed


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = "The address may be mistyped, or what it showed may have been deleted."
    if request.method == "POST":
        explanation = (
            "Someone may have deleted or renamed it since you opened the page. Keep this page "
            "open: once a designer has brought it back from History, reload to send this again."
        )
        return unsent(request, "Nothing was saved", explanation, 404)
    return unsent(request, "There is no such page", explanation, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    # Drawn with no request, because reading the user may be the very thing that failed.
    context = {
        "heading": "Something went wrong",
        "explanation": "The fault is the studio's. The window that runs it has the details.",
    }
    return HttpResponse(render_to_string("apology.html", context), status=500)
