"""The page where designers decide who gets in."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cards.access import is_designer
from cards.counting import counted
from cards.errors import BadInput
from ruin_site.models import LIFETIMES, Link, Purpose, Role, Studio


@never_cache
def people(request: HttpRequest, new_link: dict[str, str] | None = None) -> HttpResponse:
    context = {
        "people": [
            (user, Role.of(user)) for user in User.objects.order_by("-is_active", "username")
        ],
        "links": Link.objects.live().select_related("user"),
        "new_link": new_link,
        "studio": Studio.current(),
    }
    return render(request, "accounts/people.html", context)


@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    role = _chosen_role(request)
    path = Link.issue(Purpose.INVITATION, role, by=request.user.pk)
    days = LIFETIMES[Purpose.INVITATION].days
    return _show_link(
        request, path, f"Send this to the new {role}. It works once, for {days} days."
    )


@require_POST
def password_link(request: HttpRequest, pk: int) -> HttpResponse:
    user = get_object_or_404(User, pk=pk, is_active=True)
    path = Link.issue(Purpose.NEW_PASSWORD, user=user, by=request.user.pk)
    return _show_link(request, path, f"Send this to {user.username}. It works once, for a day.")


@require_POST
def withdraw_link(request: HttpRequest, pk: int) -> HttpResponse:
    Link.objects.filter(pk=pk).delete()
    messages.success(request, "That link no longer works.")
    return redirect("people")


@require_POST
def change_person(request: HttpRequest, pk: int) -> HttpResponse:
    user = get_object_or_404(User, pk=pk)
    # This is also what keeps a team from losing its last designer.
    if user == request.user:
        raise BadInput("You can't change your own access. Ask another designer.")
    was_active, was_designer = user.is_active, is_designer(user)
    if "active" in request.POST:
        user.is_active = request.POST["active"] == "yes"
    else:
        _chosen_role(request).give_to(user)
    user.save()
    Link.objects.filter(user=user).delete()
    if not user.is_active:
        _end_sessions(user)
    is_lowered = (was_active and not user.is_active) or (was_designer and not is_designer(user))
    also = _withdraw_links(user) if is_lowered else ""
    now = f"is now a {Role.of(user)}" if user.is_active else "can no longer sign in"
    messages.success(request, f"{user.username} {now}.{also}")
    return redirect("people")


@require_POST
def set_visitors(request: HttpRequest) -> HttpResponse:
    studio = Studio.current()
    studio.open_to_visitors = request.POST.get("open") == "yes"
    studio.save()
    state = "can now read the site" if studio.open_to_visitors else "must now sign in"
    messages.success(request, f"Visitors {state}.")
    return redirect("people")


def _withdraw_links(user: User) -> str:
    """A link that they made would let them back in, or make them a designer again.

    The first release recorded no makers, so a link that has none may be theirs too.
    """
    said = ""
    if theirs := Link.objects.live().filter(issued_by=user).delete()[0]:
        said += f" Withdrew {counted(theirs, 'link')} that they had made."
    if unknown := Link.objects.live().filter(issued_by=None).delete()[0]:
        said += f" Withdrew {counted(unknown, 'link')} whose maker isn't known."
    return said


def _end_sessions(user: User) -> None:
    """Otherwise each browser that they left would be signed in again if they were let back in."""
    for session in Session.objects.all():
        if session.get_decoded().get(SESSION_KEY) == str(user.pk):
            session.delete()


def _chosen_role(request: HttpRequest) -> Role:
    if request.POST.get("role") not in Role.values:
        raise BadInput("The role must be designer or playtester.")
    return Role(request.POST["role"])


def _show_link(request: HttpRequest, path: str, advice: str) -> HttpResponse:
    url = request.build_absolute_uri(path)
    # Whoever runs the site usually opens it at an address that is of no use to anyone else.
    if _is_local(url):
        shared = Studio.current().address + path
        if _is_local(shared):
            advice += " It opens only on this computer: to share, start Ruin with --host 0.0.0.0."
        else:
            url = shared
    return people(request, {"url": url, "advice": advice})


def _is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
