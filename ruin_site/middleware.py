from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from cards.access import Audience, audience_of, is_designer
from cards.pages.confirming import redirect_to
from ruin_site.errors import apology, apology_for, typed_in, unsent
from ruin_site.models import Studio

View = Callable[..., HttpResponse]

# Inline styles are allowed because faction colours and chart sizes come from the data.
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self'; "
    "style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


class Gate(MiddlewareMixin):
    """Lets a request through only if its user is in the audience that the view declares."""

    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        audience = audience_of(view)
        if audience is Audience.ANYONE or is_designer(request.user):
            return None
        if not request.user.is_authenticated:
            if audience is Audience.READERS and Studio.current().open_to_visitors:
                return None
            if typed_in(request):
                advice = "Nothing was changed. Sign in, then make the change again."
                return unsent(request, "You were signed out", advice)
            onward = urlencode({"next": request.get_full_path()}, safe="/")
            return redirect_to(f"{reverse('sign-in')}?{onward}")
        if audience is Audience.DESIGNERS:
            raise PermissionDenied
        return None


class Apologies(MiddlewareMixin):
    """Turns bad input and a full disk into a page that says so, wherever they come up."""

    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        # PostgreSQL can't even compare text that holds a NUL character.
        if "%00" in request.get_full_path():
            return apology(request, 400, "That didn't work", "The address holds a null character.")
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return apology_for(request, error)
