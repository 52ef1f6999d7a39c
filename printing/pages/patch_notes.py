import io

from django.http import FileResponse, HttpRequest
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from cards.access import for_readers
from cards.errors import BadInput
from cards.pages.versions.notes import notes_asked_for
from printing.pages.forms import OrderForm
from printing.patch_notes import write_patch_notes

MAX_CARDS = 1_000


@for_readers
@require_safe
def patch_notes(request: HttpRequest) -> FileResponse:
    notes, paper = (
        notes_asked_for(request),
        OrderForm(request, request.GET).valid_order().setup.paper,
    )
    if len(notes.added) + len(notes.changed) + len(notes.removed) > MAX_CARDS:
        raise BadInput(
            f"More than {MAX_CARDS:,} cards differ, which is too many to set while you wait. "
            "Copy the notes as Markdown, or make the PDF with the patch_notes command."
        )
    write_patch_notes(file := io.BytesIO(), notes, paper)
    file.seek(0)
    name = slugify(f"ruin patch notes {notes.title}".replace(".", "-"))
    return FileResponse(file, as_attachment=True, filename=f"{name}.pdf")
