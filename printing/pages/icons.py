"""The icons that are drawn and not uploaded, for the pages."""

import re

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cards.access import for_readers
from printing.card.icons import outline_of
from printing.card.palette import ICON_COLOURS

_GREY = (0.3, 0.33, 0.39)


@for_readers
@require_safe
def drawn_icon(request: HttpRequest) -> HttpResponse:
    """`?of=` is a built-in stat's key, or the initials of one of the team's."""
    drawn = request.GET.get("of", "")
    drawn = drawn if drawn in ICON_COLOURS else drawn[:2]
    # A PDF puts each operator after its numbers, and an SVG before them.
    steps = re.findall(r"([-0-9. ]*)([mlch])", outline_of(drawn))
    path = "".join(operator.upper().replace("H", "Z") + numbers for numbers, operator in steps)
    colour = "".join(f"{round(255 * part):02x}" for part in ICON_COLOURS.get(drawn, _GREY))
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" height="42" viewBox="-10.5 -10.5 21 21">'
        f'<path transform="scale(1 -1)" fill-rule="evenodd" fill="#{colour}" d="{path}"/></svg>'
    )
    return HttpResponse(svg, "image/svg+xml", headers={"Cache-Control": "private, max-age=86400"})
