import io

from django.contrib import messages
from django.http import FileResponse, HttpRequest
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from cards.access import for_members
from cards.models import Night
from printing.packet import write_packet
from printing.pages.forms import OrderForm, remember

_MOST_WARNINGS = 5


@for_members
@require_safe
def packet(request: HttpRequest, pk: int) -> FileResponse:
    """It takes the card size, the printer and the margin that were last used on the Print page."""
    night, given = get_object_or_404(Night, pk=pk), request.GET.copy()
    # An unticked box is not sent, and would otherwise take its value from the Print page.
    for box in ("ink_saver", "mark_overflow"):
        given.setdefault(box, "")
    setup = OrderForm(request, given).valid_order().setup
    written = write_packet(file := io.BytesIO(), night, setup, "no_board" not in given)
    remember(request, paper=setup.paper)
    for warning in written.warnings[:_MOST_WARNINGS]:
        messages.warning(request, f"In the packet that you downloaded: {warning}")
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"ruin-night-{night.date}.pdf")
