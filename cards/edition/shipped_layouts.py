"""The layouts that every team starts with. A team changes a copy, never one of these.

Print runs store a layout's digest, so a change here makes its cards due for a reprint.
"""

from cards.edition.layouts import Layout
from cards.edition.layouts import LayoutBox as Box

CLASSIC = Layout(
    "Classic",
    (
        Box("art", 9, 33, 162, 108, shape="classic"),
        Box("emblem", 12, 36, 70, 20),
        Box("text", 9, 154, 162, 54.395, shape="classic"),
        Box("type_line", 9, 141, 162, 13, font="bold", size=7.5, shape="classic"),
        Box("name", 9, 11, 147.3, 20, font="title", size=13, shape="classic"),
        Box("life", 141.6, 9, 29.4, 34),
        Box("stats", 9, 210.895, 162, 23, font="bold", size=10.8, shape="classic"),
        Box("footer", 9, 235.395, 162, 7.605, size=6.5),
    ),
)

FULL_ART = Layout(
    "Full art",
    (
        Box("art", 0, 0, 180, 252),
        Box("panel", 0, 0, 180, 56, shape="fade_down", fill="accent", opacity=0.6),
        Box("panel", 0, 170, 180, 82, shape="fade_up", fill="deep"),
        Box("panel", 5, 5, 170, 242, shape="cut", line="glow"),
        Box("panel", 9, 11, 162, 30, shape="cut", fill="deep", line="glow", opacity=0.8),
        Box("name", 15, 12.5, 151, 17, font="title", size=14, colour="white"),
        Box("type_line", 15, 28.5, 151, 10.5, font="bold", size=7, colour="glow"),
        Box("emblem", 110, 46, 60, 18, align="right"),
        Box("life", 141.6, 9, 29.4, 34),
        Box(
            *("text", 9, 66, 162, 131),
            size=8.5,
            level="bottom",
            shape="cut",
            fill="deep",
            line="glow",
            opacity=0.85,
            hugs=True,
        ),
        Box("fields", 9, 198.5, 162, 11, size=7.5, colour="white", align="centre"),
        Box(
            *("stats", 9, 210, 162, 23),
            font="bold",
            size=11,
            colour="white",
            shape="round",
            fill="accent",
            opacity=0.85,
        ),
        Box("footer", 9, 235.395, 162, 7.605, size=6.5, colour="glow"),
    ),
    background="deep",
)

TEXT_HEAVY = Layout(
    "Text-heavy",
    (
        Box("panel", 9, 11, 162, 42, shape="cut", fill="deep", line="gold"),
        Box("art", 9, 9, 40, 46, shape="hexagon", line="gold"),
        Box("name", 53, 14, 114, 25, font="title", size=14, colour="white"),
        Box("type_line", 53, 41.5, 114, 11, font="bold", size=7, colour="gold"),
        Box("life", 141.6, 9, 29.4, 34),
        Box("text", 9, 57, 162, 140, size=10, shape="cut", fill="paper", line="deep"),
        Box("fields", 9, 198.5, 162, 11, size=7.5, align="centre", shape="cut", fill="tint"),
        Box("stats", 9, 210.895, 162, 23, font="bold", size=10.8, shape="classic"),
        Box("emblem", 111, 234.5, 36, 9, align="right"),
        Box("footer", 9, 235.395, 162, 7.605, size=6.5),
    ),
)

NO_STATS = Layout(
    "No stats",
    (
        Box("panel", 6.5, 6.5, 167, 239, shape="cut", fill="accent", line="gold"),
        Box("art", 12, 35, 156, 112, shape="square", line="gold"),
        Box("emblem", 15, 38, 70, 20),
        Box("name", 12, 11, 156, 22, font="title", size=14, colour="white", align="centre"),
        Box("text", 12, 160, 156, 60, align="centre", shape="square", fill="paper", line="gold"),
        Box(
            *("type_line", 12, 147, 156, 13),
            font="bold",
            size=7.5,
            colour="gold",
            align="centre",
            shape="square",
            fill="deep",
            line="gold",
        ),
        Box("fields", 12, 221, 156, 11, size=7.5, colour="white", align="centre"),
        Box("footer", 12, 234, 156, 7.605, size=6.5, colour="glow"),
    ),
    background="deep",
)

SHIPPED_LAYOUTS = {layout.name: layout for layout in (CLASSIC, FULL_ART, TEXT_HEAVY, NO_STATS)}
