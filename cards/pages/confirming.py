"""What the pages that ask "are you sure?" have in common."""

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme

#: How many cards such a page shows. It gives the number of the rest.
MAX_LISTED = 100


def next_url(request: HttpRequest, default: str) -> str:
    """Where the request asks to go afterwards, if that is a path on this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    local = url.startswith("/") and url.isprintable() and url_has_allowed_host_and_scheme(url, None)
    return url if local else default
