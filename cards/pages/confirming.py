"""What the pages that ask "are you sure?" have in common, and where they go afterwards."""

from django.http import HttpRequest, HttpResponseRedirect
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme

#: How many cards such a page shows. It gives the number of the rest.
MAX_LISTED = 100


def next_url(request: HttpRequest, default: str) -> str:
    """Where the request asks to go afterwards, if that is a path on this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    # Django turns down any long address, such as a game's, but only the path can name a host.
    path = url.partition("?")[0]
    local = url.startswith("/") and url.isprintable()
    return url if local and url_has_allowed_host_and_scheme(path, None) else default


def redirect_to(url: str) -> HttpResponseRedirect:
    """For an address that holds a game or a list of cards, and may be too long for `redirect`."""
    response = HttpResponseRedirect("/")
    response["Location"] = iri_to_uri(url)
    return response
