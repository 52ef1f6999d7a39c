from uuid import UUID

from django.apps import AppConfig


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        from cards.catalogue.lint import register_edition_check
        from cards.catalogue.recording import register
        from cards.library import PRINTING_PARTS
        from cards.signals import (
            batch_begun,
            batch_stored,
            font_found,
            font_imported,
            rows_restored,
        )
        from printing.card_check import printing_problems
        from printing.models import TeamFont

        register_edition_check(printing_problems)
        register(TeamFont)
        PRINTING_PARTS["fonts"] = lambda: tuple(TeamFont.objects.values_list("file", flat=True))
        rows_restored.connect(_after_undo)
        batch_begun.connect(record_first_faces)
        batch_stored.connect(_after_batch)
        font_found.connect(_keep_font)
        font_imported.connect(_add_font)


def _keep_font(data: bytes, **_: object) -> None:
    from printing.fonts.uploads import keep_font

    keep_font(data)


def _add_font(data: bytes, **_: object) -> None:
    from printing.fonts.uploads import add_font

    add_font(data)


def record_first_faces(**_: object) -> None:
    """The cards' faces must be on record before anything changes them."""
    from printing.models import SettledLook

    if not SettledLook.objects.exists():
        _after_batch(set())


def _after_batch(uids: set[UUID], **_: object) -> None:
    # Imported late, so that a command which stores nothing doesn't load the renderer.
    from printing.revisions import settle_revisions

    settle_revisions(uids)


def _after_undo(models: set[type], **_: object) -> None:
    from printing.fonts.uploads import fonts_changed
    from printing.models import TeamFont

    if TeamFont in models:
        fonts_changed()
