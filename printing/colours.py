"""The colours of the rulebook and the kit."""

from reportlab.lib.colors import Color, HexColor

INK = HexColor("#25221e")
MUTED = HexColor("#655e52")
LINE = HexColor("#c9c0b0")
WASH = HexColor("#f6f1e7")
WHITE = HexColor("#ffffff")
NIGHT = HexColor("#24202a")
ACCENT = HexColor("#a33d12")
EMBER = HexColor("#e8793f")
PLAYERS = {1: HexColor("#1f63b5"), 2: HexColor("#c2491d")}


def tint(colour: Color, strength: float, ground: Color = WHITE) -> Color:
    """A colour mixed into a background. Real transparency makes some printers blur the page."""
    parts = zip(colour.rgb(), ground.rgb(), strict=True)
    red, green, blue = (under + (over - under) * strength for over, under in parts)
    return Color(red, green, blue)
