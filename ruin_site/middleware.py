from collections.abc import Callable
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from cards.access import Audience, audience_of, is_designer

View = Callable[..., HttpResponse]

# Faction colours and chart sizes are data, so they stand in style attributes.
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
    """Holds every view to the audience that it declares."""

    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        audience = audience_of(view)
        if audience is Audience.ANYONE or is_designer(request.user):
            return None
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        if audience is Audience.DESIGNERS:
            raise PermissionDenied
        return None
