"""Loads the grammar, the fonts and the renderer before the first designer types."""

import gc
from importlib import import_module

from django.conf import settings
from django.db import connections


def warm_up() -> None:
    # Imported late: the site should be listening before any of this is loaded.
    from cards.library import current_edition
    from cards.pages.editor.warming import CARD, warm_editor
    from printing.pages.pictures import DEFAULT_WIDTH
    from printing.pictures import card_picture
    from printing.raster import quick_png
    from printing.revisions import unsaved_face

    try:
        import_module(settings.ROOT_URLCONF)
        warm_editor()
        quick_png(card_picture(unsaved_face(CARD, current_edition(), None), DEFAULT_WIDTH))
        # All of this stays loaded. A collection that looked through it would hold up a keystroke.
        gc.freeze()
    finally:
        connections.close_all()
