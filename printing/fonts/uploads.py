"""The fonts that the team has uploaded: a row each, and a file named after its content."""

import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from django.conf import settings

from cards.catalogue.recording import recording
from cards.edition import Edition
from cards.errors import BadInput
from cards.files import written_whole
from cards.font_files import font_name
from cards.search.index import forget_index
from printing.fonts.cleaning import printable
from printing.models import TeamFont

MAX_FONTS = 20

_frozen_fonts: ContextVar[tuple[Path, ...] | None] = ContextVar("frozen fonts", default=None)


def fonts_of(edition: Edition) -> AbstractContextManager[None]:
    """Inside this, a version's text is set in the fonts that the team had when it was frozen."""
    return using_fonts(edition.fonts if edition.version else None)


@contextmanager
def using_fonts(names: Iterable[str] | None) -> Iterator[None]:
    """With None, those that the team had up to a second ago."""
    paths = None if names is None else tuple(Path(settings.MEDIA_ROOT, name) for name in names)
    token = _frozen_fonts.set(paths)
    try:
        yield
    finally:
        _frozen_fonts.reset(token)


def uploaded_fonts() -> tuple[Path, ...]:
    if (frozen := _frozen_fonts.get()) is not None:
        return frozen
    if not Path(settings.MEDIA_ROOT, "fonts").is_dir():
        return ()
    return _uploaded_in(int(time.monotonic()))


@lru_cache(maxsize=1)
def _uploaded_in(second: int) -> tuple[Path, ...]:
    """Cached for one second, because every piece of text that needs a fallback asks for it."""
    return tuple(font.path for font in TeamFont.objects.all())


def add_font(data: bytes) -> TeamFont:
    font = keep_font(data)
    with recording():
        font, _ = TeamFont.objects.get_or_create(file=font.file.name, defaults={"name": font.name})
    fonts_changed()
    return font


def keep_font(data: bytes) -> TeamFont:
    """Check a font by its content and keep its file. The row that is returned isn't saved."""
    from printing.fonts.converting import UnusableFont, check_font

    stored = font_name(data)
    if TeamFont.objects.count() >= MAX_FONTS:
        raise BadInput(f"There can be at most {MAX_FONTS} fonts. Remove one first.")
    try:
        name = printable(check_font(data).encode("utf-8", "replace").decode())[:100]
    except UnusableFont as fault:
        raise BadInput(f"This font can't be used: {fault}.") from fault
    path = Path(settings.MEDIA_ROOT, stored)
    path.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(path) as file:
        file.write(data)
    return TeamFont(name=name, file=stored)


def remove_font(font: TeamFont) -> None:
    """Deletes the row but not the file, which a version or a backup may need."""
    with recording():
        font.delete()
    fonts_changed()


def fonts_changed() -> None:
    _uploaded_in.cache_clear()
    # The search index holds each card's problems, and a missing character is one.
    forget_index()
