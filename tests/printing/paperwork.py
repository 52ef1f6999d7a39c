"""Makes PDFs and measures them, as someone with a ruler would."""

import io
from dataclasses import replace

import pdfplumber
from pypdf import PdfReader

from cards.language.record import CardRecord
from printing.face import Face
from printing.order import Setup
from printing.paper import Box
from printing.sheets.writing import write_sheets

ATTUNEMENT = (
    '3 Uses -Defensive Attunement; Range 2: Target ally gains "If this unit has a local or '
    'adjacent Kaalik ally, it gains +2 Armor" for 5 turns.'
)
MIND_BLAST = "2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit"
SWARM = (
    "1 Use -Force of the Swarm; Range 2: Deal X DMG to target unit, where X is ½ the number of "
    "Kaalik units in play, rounded up"
)
SEER = CardRecord(
    "Kaalik Seer",
    faction="Kaalik",
    types=("Insect", "Mystic"),
    life=4,
    move=2,
    atk=-1,
    defense=10,
    dmg=1,
    armor=0,
    text=f"Spells:\n{ATTUNEMENT}\n{MIND_BLAST}\n{SWARM}",
    flavor="One thought, many heads.",
    card_set="Core",
)
ENDLESS = "Abilities:\n-Ramble: " + " ".join(f"word{n}" for n in range(400))


def seer(art=None, **changes):
    return Face(replace(SEER, **changes), "#6b4a8f", 7, 3, "COR", art)


def sheets(faces, **setup):
    write_sheets(pdf := io.BytesIO(), faces, Setup(**setup))
    return pdf.getvalue()


def pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def text_of(pdf):
    """In the order that it was drawn, on one line."""
    return " ".join(" ".join(p.extract_text() for p in PdfReader(io.BytesIO(pdf)).pages).split())


def box_of(shape):
    return Box(shape["x0"], shape["y0"], shape["width"], shape["height"])


def cards_on(page):
    """The ground of each card, bleed included, in the order drawn. Nothing else is as large."""
    large = [box_of(r) for r in page.rects if r["fill"] and min(r["width"], r["height"]) > 175]
    return [box for box in large if max(box.width, box.height) < 365 and box.width != box.height]


def holds(outer, inner, slack=0.05):
    grown = outer.grown(slack)
    across = grown.x <= inner.x and inner.right <= grown.right
    return across and grown.y <= inner.y and inner.top <= grown.top


def overlaps(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.top and other.y < one.top


def letters_in(page, box):
    return [char for char in page.chars if overlaps(box, box_of(char))]


def lone_card(face, **setup):
    """The page, the card's box and the letters that touch it."""
    page = pages(sheets([face], **setup))[0]
    card = cards_on(page)[0]
    return page, card, letters_in(page, card)
