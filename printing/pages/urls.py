from django.urls import include, path

from cards.pages.overview import attention
from printing.pages import (
    exports,
    icons,
    overview,
    packet,
    patch_notes,
    pictures,
    print_page,
    rulebook,
    setup,
)

# Registered with the addresses, so that commands don't pay for importing the overview.
attention.register(overview.reprints_due)
attention.register(overview.removals_due)

_export = [
    path("", exports.progress, name="print-export"),
    path("file/", exports.file, name="print-export-file"),
    path("cancel/", exports.cancel, name="print-export-cancel"),
]

urlpatterns = [
    path("rules/rulebook.pdf", rulebook.rulebook, name="rulebook-pdf"),
    path("rules/figures/<slug:name>.png", rulebook.figure_picture, name="rule-figure"),
    path("cards/<int:pk>/picture.png", pictures.picture, name="card-picture"),
    path("cards/icon.svg", icons.drawn_icon, name="drawn-icon"),
    path("cards/preview.png", pictures.preview, name="card-preview"),
    path("versions/notes.pdf", patch_notes.patch_notes, name="patch-notes-pdf"),
    path("nights/<int:pk>/packet.pdf", packet.packet, name="night-packet"),
    path("print/", print_page.print_page, name="print"),
    path("print/cards.pdf", print_page.download, name="print-download"),
    path("print/outlook/", print_page.preview, name="print-outlook"),
    path("print/sheets/<int:number>/front.png", print_page.sheet, name="print-sheet"),
    path(
        "print/sheets/<int:number>/back.png", print_page.sheet, {"back": True}, "print-sheet-back"
    ),
    path("print/first-pages.png", print_page.first_pages, name="print-first-pages"),
    path("print/exports/<slug:token>/", include(_export)),
    path("print/", include("printing.pages.looks.urls")),
    path("print/setup/", setup.setup, name="print-setup"),
    path("print/calibration.pdf", setup.calibration, name="print-calibration"),
    path("print/printers/new/", setup.printer, name="add-printer"),
    path("print/printers/<int:pk>/", setup.printer, name="edit-printer"),
    path("print/printers/<int:pk>/remove/", setup.remove_printer, name="remove-printer"),
    path("print/fonts/new/", setup.add_font, name="add-font"),
    path("print/fonts/<int:pk>/remove/", setup.remove_font, name="remove-font"),
    path("print/runs/", setup.runs, name="print-runs"),
    path("print/runs/taken-out/", print_page.taken_out, name="print-taken-out"),
    path("print/runs/<int:pk>/undo/", setup.undo_run, name="undo-print-run"),
]
