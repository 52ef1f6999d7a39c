import io

from django.http import FileResponse, HttpRequest
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from cards.access import for_readers
from cards.pages.versions.notes import notes_asked_for
from printing.pages.forms import OrderForm
from printing.patch_notes import write_patch_notes


@for_readers
@require_safe
def patch_notes(request: HttpRequest) -> FileResponse:
    notes, paper = (
        notes_asked_for(request),
        OrderForm(request, request.GET).valid_order().setup.paper,
    )
    write_patch_notes(file := io.BytesIO(), notes, paper)
    file.seek(0)
    name = slugify(f"ruin patch notes {notes.title}".replace(".", "-"))
    return FileResponse(file, as_attachment=True, filename=f"{name}.pdf")
