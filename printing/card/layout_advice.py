"""What may spoil every card of a layout, whatever its words are."""

from itertools import combinations

from cards.edition.layouts import CARD_HEIGHT, CARD_WIDTH, CONTENTS, WORDLESS, Layout, LayoutBox
from printing.card.placing import MARGIN

# Boxes may overlap by this much, since their words don't reach their very edges.
_SLACK = 1.5


def advice_on(layout: Layout) -> list[str]:
    worded = [box for box in layout.boxes if box.shows not in WORDLESS]
    advice = [
        f"{_called(box)} is within 3 mm of the edge, where a cut that drifts may clip its words."
        for box in worded
        if _distance_to_edge(box) < MARGIN - _SLACK
    ]
    return advice + [
        f"{_called(one)} and {_called(other)} overlap, so their words may run together."
        for one, other in combinations(worded, 2)
        if _overlap(one, other) and not _gives_way(one, other) and not _gives_way(other, one)
    ]


def _called(box: LayoutBox) -> str:
    return f"“{box.field.capitalize() if box.shows == 'field' else CONTENTS[box.shows]}”"


def _distance_to_edge(box: LayoutBox) -> float:
    return min(box.x, box.y, CARD_WIDTH - box.x - box.width, CARD_HEIGHT - box.y - box.height)


def _overlap(one: LayoutBox, other: LayoutBox) -> bool:
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return min(across, down) > _SLACK


def _gives_way(box: LayoutBox, life: LayoutBox) -> bool:
    """A line of words ends before the medallion that it runs into."""
    is_line = box.shows not in ("text", "stats", "footer")
    is_level = life.y < box.y + box.height / 2 < life.y + life.height
    return life.shows == "life" and is_line and is_level and box.x < life.x
