"""The one card renderer. Sheets, previews, PNGs and the rulebook all draw through it."""

from printing.card.back import draw_back
from printing.card.front import draw_card, draw_portrait
from printing.card.icons import draw_icon
from printing.card.layout import regions
from printing.face import Face, Style

__all__ = ["Face", "Style", "draw_back", "draw_card", "draw_icon", "draw_portrait", "regions"]
