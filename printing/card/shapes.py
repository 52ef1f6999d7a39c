"""Outlines as PDF path operators, for `Pen.paint`."""

import math
from collections.abc import Iterable
from functools import lru_cache

from printing.paper import Box

Point = tuple[float, float]
_QUARTER_CIRCLE = 0.5523


def polyline(points: Iterable[Point]) -> str:
    first, *rest = (f"{x:.2f} {y:.2f}" for x, y in points)
    return f"{first} m {' l '.join(rest)} l "


def segment(left: float, y: float, right: float) -> str:
    return f"{left:.2f} {y:.2f} m {right:.2f} {y:.2f} l "


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "h "


@lru_cache(maxsize=1024)
def rectangle(box: Box) -> str:
    return f"{box.x:.2f} {box.y:.2f} {box.width:.2f} {box.height:.2f} re "


@lru_cache(maxsize=512)
def chamfered(box: Box, cut: float) -> str:
    """A box with its corners cut at the slope of a hex's side."""
    left, low, right, high = box.x, box.y, box.right, box.top
    across = cut * 0.577
    right_side = [(right - across, low), (right, low + cut), (right, high - cut)]
    top = [(right - across, high), (left + across, high)]
    return polygon([*right_side, *top, (left, high - cut), (left, low + cut), (left + across, low)])


@lru_cache(maxsize=512)
def rounded(box: Box, radius: float) -> str:
    left, low, right, high = box.x, box.y, box.right, box.top
    r, k = radius, radius * (1 - _QUARTER_CIRCLE)
    corners = (
        (right - r, low, right - k, low, right, low + k, right, low + r),
        (right, high - r, right, high - k, right - k, high, right - r, high),
        (left + r, high, left + k, high, left, high - k, left, high - r),
        (left, low + r, left, low + k, left + k, low, left + r, low),
    )
    corner = "{:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c "
    return f"{left + r:.2f} {low:.2f} m {''.join(corner.format(*each) for each in corners)}h "


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at that bearing from (x, y), clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y + radius * math.cos(angle)


@lru_cache(maxsize=1024)
def star(x: float, y: float, radii: tuple[float, ...], points: int, turn: float = 0) -> str:
    """A polygon whose corners take each of the radii in turn, `points` times round."""
    corners = radii * points
    step = 360 / len(corners)
    return polygon(around(x, y, radius, turn + i * step) for i, radius in enumerate(corners))


def hexagon(x: float, y: float, radius: float) -> str:
    return star(x, y, (radius,), 6)


def circle(x: float, y: float, radius: float) -> str:
    r, k = radius, radius * _QUARTER_CIRCLE
    quarters = (
        ((r, k), (k, r), (0, r)),
        ((-k, r), (-r, k), (-r, 0)),
        ((-r, -k), (-k, -r), (0, -r)),
        ((k, -r), (r, -k), (r, 0)),
    )
    curves = (" ".join(f"{x + dx:.2f} {y + dy:.2f}" for dx, dy in each) for each in quarters)
    return f"{x + r:.2f} {y:.2f} m {' c '.join(curves)} c h "
