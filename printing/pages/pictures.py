"""A card as a PNG: a stored one for the lists, and an unsaved one for the editor."""

import hashlib
from functools import cache
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_readers
from cards.errors import BadInput
from cards.language.record_reading import read_record
from cards.library import current_edition
from cards.models import Unit
from cards.pages.posted_json import posted_json
from cards.pages.repeats import repeatable
from cards.versions.freezing import edition_at
from printing.cache import cache_folder, keep, prune
from printing.face import Face, Style
from printing.faces import face_of, faces_of, fingerprint
from printing.fonts.uploads import fonts_of
from printing.paper import CARD_SIZES, POKER
from printing.pictures import card_png
from printing.raster import png_of
from printing.revisions import unsaved_face

DEFAULT_WIDTH = 500
MIN_WIDTH, MAX_WIDTH = 20, 1500
_KEPT_DAYS = 30


@for_readers
@require_safe
def picture(request: HttpRequest, pk: int) -> HttpResponse:
    edition = edition_at(request.GET.get("version") or None)
    if edition.version:
        faces = (face_of(card, edition) for card in edition.cards.listed() if card.pk == pk)
        face = next(faces, None)
    else:
        face = next(faces_of(Unit.objects.filter(pk=pk), edition), None)
    if face is None:
        raise Http404
    with fonts_of(edition):
        return _picture(request, face)


def _picture(request: HttpRequest, face: Face) -> HttpResponse:
    width = _width(request)
    style = Style(CARD_SIZES.get(request.GET.get("size", ""), POKER), "ink_saver" in request.GET)
    recipe = f"{fingerprint(face)} {face.version} {width} {style} {_renderer_stamp()}"
    name = hashlib.sha256(recipe.encode()).hexdigest()[:32]
    response = get_conditional_response(request, etag=f'"{name}"')
    response = response or HttpResponse(_png(face, width, style, name), "image/png")
    response["ETag"] = f'"{name}"'
    # Kept by the browser, but checked each time: a card's colour can change with no edit to it.
    response["Cache-Control"] = "private, no-cache"
    return response


@repeatable
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """Takes a card record as JSON. `?unit=` is the card being edited, for its footer."""
    if (values := posted_json(request)) is None:
        raise BadInput("A preview takes one card record, as JSON.")
    if isinstance(values, dict) and not str(values.get("name") or "").strip():
        values["name"] = "New card"
    unit = Unit.objects.whole().filter(pk=_whole_number(request.GET.get("unit"))).first()
    edition = current_edition()
    face = unsaved_face(read_record(values, edition.schema), edition, unit)
    return HttpResponse(card_png(face, _width(request)), "image/png")


def _whole_number(typed: str | None, default: int = 0) -> int:
    return int(typed) if typed and typed.isdecimal() and len(typed) < 10 else default


def _width(request: HttpRequest) -> int:
    return min(max(_whole_number(request.GET.get("w"), DEFAULT_WIDTH), MIN_WIDTH), MAX_WIDTH)


def _png(face: Face, width: int, style: Style, name: str) -> bytes:
    path = cache_folder("pictures") / f"{name}.png"
    try:
        return path.read_bytes()
    except OSError:
        png = card_png(face, width, style, png_of)
    # Only round widths are cached, or one visitor could fill the disk by asking for every width.
    if width % 50 == 0:
        keep(path, png)
    if name.startswith("00"):
        prune("pictures", _KEPT_DAYS)
    return png


@cache
def _renderer_stamp() -> int:
    """Changes with an upgrade, which may change how cards look."""
    return max(path.stat().st_mtime_ns for path in Path(__file__).parents[1].glob("card/*.py"))
