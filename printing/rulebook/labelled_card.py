"""A card from the card renderer, with its parts named."""

from dataclasses import replace
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from cards.language.numbers import NUMBER_WORDS
from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from printing.card import Face, draw_card, regions
from printing.colours import ACCENT, MUTED, WHITE
from printing.fonts import BOLD
from printing.paper import POKER
from printing.pdf import draw_text
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import Strip, fused, paint_at, spaced

# A made-up card, so that the figure shows every part and works with an empty catalogue.
SPECIMEN = Face(
    CardRecord(
        name="Specimen Psion",
        faction="Kaalik",
        types=("Insect",),
        life=4,
        move=2,
        atk=1,
        defense=10,
        dmg=1,
        armor=0,
        reach=1,
        text=(
            "Abilities:\n-Bond; Range 0: Attach this unit to target ally.\n"
            "Spells:\n2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit"
        ),
        attach_kind="symbiotic",
        flavor="It thinks for two.",
        card_set="Rulebook",
    ),
    colour="#6b3fa0",
    number=1,
    revision=1,
)

# Each part: its region of the card, whether it is pointed at from the right, and what it is.
_PARTS = (
    ("name", False, "Name", ""),
    ("life", True, "{life}", ""),
    ("type_line", False, "Faction, role and creature types", ", which other cards may name"),
    ("badge", True, "Attach badge", ", on a unit that can ride another"),
    ("text", False, "Abilities and spells", ", with any flavour text below"),
    ("stats", True, "The other {others} stats", ""),
    ("footer", False, "Set, number and revision", ""),
)
_CALLOUT = 22


def labelled_card(width: float, stats: StatNames) -> Strip:
    record = SPECIMEN.record.updated({key: 2 for key in stats if key not in BUILT_IN_STATS})
    draw = partial(_draw_with_callouts, replace(SPECIMEN, record=record, stats=stats))
    others = len(stats) - 1
    spelled = {number: word for word, number in NUMBER_WORDS.items()}
    words = {"life": stats.get("life", "Life"), "others": spelled.get(others, others)}
    scale = min(1, width / (POKER.width + 2 * _CALLOUT))

    def paint(canvas: Canvas) -> None:
        canvas.scale(scale, scale)
        paint_at(canvas, draw, (width / scale - POKER.width) / 2, -POKER.height)

    key = [
        run
        for number, (_, _, name, note) in enumerate(_PARTS, 1)
        for run in (
            Run(f"{number}\xa0", BOLD, ACCENT),
            Run(name.format(**words), BOLD),
            Run(f"{note}. "),
        )
    ]
    return fused([Strip(POKER.height * scale, paint), *spaced(set_lines(key, width, 8), 7)])


def _draw_with_callouts(face: Face, canvas: Canvas) -> None:
    draw_card(canvas, face, 0, 0)
    boxes = regions(face)
    for number, (region, from_right, _, _) in enumerate(_PARTS, 1):
        if region not in boxes:
            continue
        y = boxes[region].centre[1]
        x = POKER.width + 15 if from_right else -15
        for ink, weight in ((WHITE, 2.2), (MUTED, 0.8)):
            canvas.setStrokeColor(ink)
            canvas.setLineWidth(weight)
            canvas.line(x, y, boxes[region].right if from_right else boxes[region].x, y)
        canvas.setFillColor(ACCENT)
        canvas.circle(x, y, 6.5, stroke=0, fill=1)
        canvas.setFillColor(WHITE)
        draw_text(canvas, x, y - 2.9, str(number), BOLD, 8.5, align=0.5)
