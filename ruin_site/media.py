from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.views.static import serve

from cards.access import for_readers


@for_readers
def art(request: HttpRequest, name: str) -> HttpResponseBase:
    """Art goes through a view, so that it obeys the same rules as the pages that show it."""
    response = serve(request, name, document_root=str(settings.MEDIA_ROOT / "art"))
    response["Cache-Control"] = "private, max-age=86400"
    return response
