"""The book for download, and its pictures for the rules page."""

import io
from functools import lru_cache

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page

from cards.access import for_readers
from cards.errors import BadInput
from cards.language.stat_names import StatNames
from cards.versions.freezing import edition_at
from cards.wording.figures import FIGURES
from printing.pages.forms import OrderForm, remember
from printing.paper import PAPERS
from printing.pdf import new_canvas
from printing.raster import page_picture, png_of
from printing.rulebook import write_rulebook
from printing.rulebook.figures import figure
from printing.rulebook.missing import missing_characters
from printing.rulebook.strips import paint_at

_WIDTH, _MARGIN, _PIXELS_PER_POINT = 240, 5, 3
_MOST_WARNINGS = 5


@for_readers
def rulebook(request: HttpRequest) -> FileResponse:
    paper = request.GET.get("paper") or request.session.get("print", {}).get("paper", "letter")
    booklet = request.GET.get("booklet") == "1"
    if paper not in PAPERS:
        raise BadInput(f"The paper is {' or '.join(PAPERS)}.")
    form, edition = OrderForm(request, request.GET), edition_at(request.GET.get("version") or None)
    write_rulebook(file := io.BytesIO(), paper, booklet, edition, form.valid_order().setup.margin)
    remember(request, paper=paper)
    for warning in missing_characters(edition)[:_MOST_WARNINGS]:
        messages.warning(request, f"In the rulebook that you downloaded: {warning}")
    file.seek(0)
    name = f"ruin-rulebook-{paper}{'-booklet' * booklet}.pdf"
    return FileResponse(file, as_attachment=True, filename=name)


@for_readers
@cache_control(private=True, no_cache=True)
@conditional_page
def figure_picture(request: HttpRequest, name: str) -> HttpResponse:
    if name not in FIGURES:
        raise Http404
    stats = edition_at(request.GET.get("version") or None).schema.taught_stats
    return HttpResponse(_figure_png(name, tuple(stats.items())), content_type="image/png")


@lru_cache(maxsize=16)
def _figure_png(name: str, stats: tuple[tuple[str, str], ...]) -> bytes:
    strip = figure(name, _WIDTH, StatNames(stats))
    width, height = _WIDTH + 2 * _MARGIN, strip.height + 2 * _MARGIN
    canvas = new_canvas(file := io.BytesIO(), (width, height), name)
    paint_at(canvas, strip.paint, _MARGIN, height - _MARGIN)
    canvas.save()
    pixels = round(width * _PIXELS_PER_POINT), round(height * _PIXELS_PER_POINT)
    return png_of(page_picture(file.getvalue(), pixels), effort=6)
