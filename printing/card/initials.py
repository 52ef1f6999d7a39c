"""The icon of a stat that the team has added: a hex with its initials cut out."""

from functools import lru_cache
from itertools import chain

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from printing.card.shapes import hexagon
from printing.fonts.embedding import BOLD, SHIPPED

_CAPITAL = 0.69


class _Outline(BasePen):  # type: ignore[misc]
    """Collects PDF operators, with their points in the font's units."""

    steps: list[tuple[str, list[tuple[float, float]]]]

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("m", [point]))

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("l", [point]))

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.steps.append(("c", list(points)))

    def _closePath(self) -> None:
        self.steps.append(("h", []))


@lru_cache(maxsize=128)
def initials_outline(initials: str) -> str:
    """The letters are outlines, because as text they would be far below the smallest size."""
    with TTFont(SHIPPED[BOLD], lazy=True) as font:
        glyphs, names, em = font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm
        letters = [glyphs[names[ord(each)]] for each in initials if ord(each) in names]
        width = sum(letter.width for letter in letters)
        scale = min(15 / em, 14.5 / max(width, 1))
        left, low, path = -width * scale / 2, -_CAPITAL * em * scale / 2, hexagon(0, 0, 10.4)
        for letter in letters:
            pen = _Outline(glyphs)
            pen.steps = []
            letter.draw(pen)
            for operator, points in pen.steps:
                placed = chain.from_iterable((left + x * scale, low + y * scale) for x, y in points)
                path += "".join(f"{number:.2f} " for number in placed) + f"{operator} "
            left += letter.width * scale
    return path
