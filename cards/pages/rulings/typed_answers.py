"""Answers typed on the page of changed rulings, which wait in the session until they are saved.

The page has a box for each ruling and reloads at every button, so whatever one press doesn't save
must still be there afterwards.
"""

from django.http import HttpRequest

from cards.models import Ruling
from cards.rulings.review import fingerprint

_WAITING = "typed_answers"


def plain(answer: str) -> str:
    """As a form gives it back, whichever line ends the browser sent."""
    return "\n".join(answer.strip().splitlines())


def answer_mark(ruling: Ruling) -> str:
    return fingerprint(plain(ruling.answer))


def waiting(request: HttpRequest) -> dict[str, str]:
    """By the ruling's primary key."""
    return dict(request.session.get(_WAITING, {}))


def remember(request: HttpRequest) -> dict[str, str]:
    """Keep each answer that differs from the one that the page showed, and return those."""
    sent = {
        name.removeprefix("answer-"): plain(request.POST.get(name, ""))
        for name in request.POST
        if name.startswith("answer-")
    }
    if "answer" in request.POST:
        sent |= dict.fromkeys(request.POST.getlist("ruling"), plain(request.POST.get("answer", "")))
    typed = {
        key: text
        for key, text in sent.items()
        if fingerprint(text) != request.POST.get(f"said-{key}")
    }
    forget(request, *sent)
    request.session[_WAITING] = waiting(request) | typed
    return typed


def forget(request: HttpRequest, *keys: str) -> None:
    if keys:
        request.session[_WAITING] = {k: v for k, v in waiting(request).items() if k not in keys}
