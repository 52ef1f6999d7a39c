"""Fits one card into its layout: where each box ends up, and the words in it. It draws nothing."""

from dataclasses import dataclass, field

from cards.edition.layouts import CARD_WIDTH, SMALLEST_TEXT, WORDLESS, LayoutBox
from printing.card import fitting, placing, stat_rows
from printing.card.fitting import Column
from printing.card.placing import Boxes, can_grow, least_art, placed, resized, yielding_art
from printing.card.rules_text import card_text, reminders_of
from printing.card.typeset import TextBlock
from printing.card.wording import digit_font, font_of, revision_line, stat_text, words_in
from printing.face import Face
from printing.fonts import REGULAR, width_of
from printing.paper import POKER, Box, Size

PADDING = 5.0
LIFE = Size(29.4, 34.0)
MARK_HEIGHT = 12.0

_NAME_INDENT = 19.0
_TEXT_PADDING = 3.0
# The boxes that can grow, and their most lines. The longest allowed name needs 12.
_MOST_LINES = {"name": 12, "type_line": 4, "fields": 6, "footer": 6}
_TEXT_LEVELS = {"top": 0, "middle": 0.45, "bottom": 1}


@dataclass(frozen=True, slots=True)
class Words:
    """What is set in a box, and how far its room is from the box's left and right sides."""

    block: TextBlock
    left: float
    right: float


@dataclass(slots=True)
class CardLayout:
    face: Face
    boxes: Boxes
    words: dict[int, Words] = field(default_factory=dict)
    """By the box's place in the layout. A box with nothing to say is not here, and isn't drawn."""
    text: Column = field(default_factory=list)
    text_panel: Box | None = None
    """The part of the text's box that has a shape behind it."""
    life_box: Box | None = None
    stat_boxes: dict[str, Box] = field(default_factory=dict)
    """A tile for each stat that has no box of its own."""
    excess_words: int = 0
    """How many words must go, from the end, for the rest to fit at the smallest size."""
    lost_words: int = 0
    """How many words don't print. This is more, because the mark that says so takes room too."""
    too_small: list[LayoutBox] = field(default_factory=list)
    """The boxes, other than the text's, that can't hold what they show."""
    left_out: tuple[str, ...] = ()
    """The keywords' reminders that there is no room for."""

    def box(self, shows: str) -> Box | None:
        index = self.face.layout.places.get(shows)
        return None if index is None else self.boxes[index]

    @property
    def badge_box(self) -> Box | None:
        line, width = self.box("type_line"), _badge_width(self.face.record.attach_kind)
        if not (line and width):
            return None
        return Box(line.right - self.under_life(line) - width - 1.5, line.centre[1] - 5, width, 10)

    def under_life(self, box: Box) -> float:
        """How much of a box's right end the medallion takes."""
        life = self.life_box
        is_under = life and box.x < life.x < box.right and life.y < box.centre[1] < life.top
        return box.right - life.x + 2 if life and is_under else 0

    def resize(self, index: int, height: float) -> None:
        if abs(height - self.boxes[index].height) > 1e-6:
            self.boxes = resized(self.face.layout, self.boxes, index, height)

    def lose(self, box: LayoutBox, words: int) -> None:
        if words:
            self.lost_words += words
            self.too_small.append(box)


def lay_out(face: Face, size: Size = POKER) -> CardLayout:
    """Reminders give way to the designers' own words, the longest first.

    No size has one that a poker card leaves out, so one fingerprint holds for them all.
    """
    reminders = tuple(reminders_of(face))
    least = len(lay_out(face).left_out) if reminders and size != POKER else 0
    for count in range(least, len(reminders) + 1):
        card = _laid_out(face, size, reminders[:count])
        if not card.lost_words:
            break
    return card


def _laid_out(face: Face, size: Size, left_out: tuple[str, ...]) -> CardLayout:
    layout = face.layout
    card = CardLayout(face, placed(layout, size), left_out=left_out)
    medallion = card.box("life") if "life" in face.stats else None
    # Life under a word that is too long for its medallion takes a tile, like any other stat.
    if medallion and stat_rows.word_width(face.stats["life"]) + 1 <= medallion.width:
        card.life_box = medallion
    elsewhere = layout.own_boxes | {"life"} if card.life_box else layout.own_boxes
    stats = tuple(stat for stat in face.stats.items() if stat[0] not in elsewhere)
    for index, box in enumerate(layout.boxes):
        if box.shows == "stats":
            _make_room_for_stats(card, index, stats)
        elif box.shows not in (*WORDLESS, "life", "text"):
            _set_words(card, index, box)
    _set_stats(card, stats)
    card.excess_words = card.lost_words
    if "text" in layout.places:
        _set_text(card, layout.places["text"])
    # Boxes move as the text takes its room, so these two are placed last.
    if row := card.box("stats"):
        card.stat_boxes = stat_rows.tiles_in(row, stats)
    card.life_box = card.life_box and card.box("life")
    return card


def _make_room_for_stats(card: CardLayout, index: int, stats: stat_rows.Stats) -> None:
    box = card.boxes[index]
    rows = len(stat_rows.rows_of(stats, box.width))
    if can_grow(card.face.layout, index) and (rows or _spans_the_card(card, index)):
        # A box that is tall enough for several rows is not one tile's height.
        is_row = box.height < stat_rows.height_of(2, 0)
        needed = stat_rows.height_of(rows, box.height if is_row else 0)
        card.resize(index, needed if is_row or not rows else max(needed, box.height))


def _set_stats(card: CardLayout, stats: stat_rows.Stats) -> None:
    """Counts the stats that get no tile, and the numbers that are too wide for theirs."""
    face, places = card.face, card.face.layout.places
    if row := card.box("stats"):
        tiles = stat_rows.tiles_in(row, stats)
        card.lose(face.layout.boxes[places["stats"]], len(stats) - len(tiles))
    if "life" in places and "life" in face.stats:
        box = face.layout.boxes[places["life"]]
        too_small = box.width < LIFE.width - 0.3 or box.height < LIFE.height - 0.3
        card.lose(box, too_small if card.life_box else not row and "life" in dict(stats))


def _spans_the_card(card: CardLayout, index: int) -> bool:
    """Such a box has its row to itself, so the row can close up when the box is empty."""
    return card.face.layout.boxes[index].width > CARD_WIDTH * 0.8


def _set_words(card: CardLayout, index: int, spec: LayoutBox) -> None:
    face, box = card.face, card.boxes[index]
    grows = spec.shows in _MOST_LINES and can_grow(face.layout, index)
    if (paragraph := words_in(spec, face)) is None:
        if grows and _spans_the_card(card, index):
            card.resize(index, 0)
        return
    left, right = _insets(card, spec, box)
    width = box.width - left - right
    if width < SMALLEST_TEXT:
        card.lose(spec, max(len(paragraph.text.split()), 1))
        return
    if grows:
        fit = fitting.fitted_name if spec.shows == "name" else fitting.on_one_line
        block, most = fit(paragraph, width, spec.size), _MOST_LINES[spec.shows]
        padding = 3 if spec.shape and spec.shows != "footer" else 0
        card.resize(index, max(box.height, min(len(block.lines), most) * block.leading + padding))
    else:
        block = fitting.fitted_within(paragraph, width, box.height, spec.size)
        most = int((box.height + 0.01) / block.leading)
    # A number that is broken over two lines would be read as two numbers.
    is_broken = spec.field in face.stats and _number_width(face, spec, block.size) > width
    card.lose(spec, block.words_after(most) or is_broken or most == 0)
    card.words[index] = Words(block.first_lines(most), left, right)


def _number_width(face: Face, spec: LayoutBox, size: float) -> float:
    return width_of(stat_text(face.record, spec.field), digit_font(font_of(spec, face)), size)


def _insets(card: CardLayout, spec: LayoutBox, box: Box) -> tuple[float, float]:
    """Words keep clear of their box's shape, of the badge or the revision, and of Life."""
    left = right = min(PADDING, box.width / 12) if spec.shape else 0
    if spec.shows == "footer":
        return 1, width_of(revision_line(card.face), REGULAR, SMALLEST_TEXT) + 7
    right = max(right, card.under_life(box))
    if spec.shows == "type_line":
        badge = _badge_width(card.face.record.attach_kind)
        right += badge + (4 if badge and not spec.shape else 0)
    if spec.shows == "name" and spec.shape == "classic":
        left = _NAME_INDENT
    return left, right


def _set_text(card: CardLayout, index: int) -> None:
    layout, box = card.face.layout, card.boxes[index]
    spec, art = layout.boxes[index], yielding_art(layout)
    full_art = 0 if art is None else card.boxes[art].height
    kept_art = 0 if art is None else min(full_art, least_art(layout))
    across, down = text_padding(spec)
    room = box.height if art is None else placing.shared_room(layout, card.boxes, art)[1]
    paragraphs = card_text(card.face, font_of(spec, card.face), card.left_out)
    width = max(box.width - 2 * across, SMALLEST_TEXT)
    largest = min(spec.size, width)
    text, height = fitting.fitted_text(
        paragraphs, width, largest, room - 2 * down, full_art, kept_art
    )
    needed = height + 2 * down
    if art is not None:
        art_height = max(min(full_art, room - needed), kept_art)
        card.boxes = placing.with_art_height(layout, card.boxes, art, art_height)
        box = card.boxes[index]
    overflows = needed > room - kept_art + 1e-6 and (bool(text) or box.height < 0)
    if text and width > box.width - 2 * across:
        card.lose(spec, 1)
    if card.lost_words or overflows:
        card.excess_words += fitting.excess_words(text, box.height - 2 * down)
        card.excess_words = max(card.excess_words, 1)
        text, cut = fitting.cut_off(text, box.height - down - MARK_HEIGHT)
        card.lost_words = max(card.lost_words + cut, 1)
    spare = 0 if card.lost_words else max(box.height - needed, 0)
    above = spare * _TEXT_LEVELS[spec.level]
    card.text = [(depth + (down + above), block) for depth, block in text]
    card.text_panel = box
    if spec.hugs:
        hugging = Box(box.x, box.y + spare - above, box.width, box.height - spare)
        card.text_panel = hugging if text else None


def text_padding(spec: LayoutBox) -> tuple[float, float]:
    return (PADDING, _TEXT_PADDING) if spec.shape else (0, 0)


def art_box(face: Face, size: Size) -> Box | None:
    """The art's window at its largest."""
    index = face.layout.places.get("art")
    return None if index is None else placed(face.layout, size)[index]


def regions(face: Face, size: Size = POKER) -> dict[str, Box]:
    """The parts of a card, measured from its lower left corner, for labelling a picture of it."""
    card = lay_out(face, size)
    parts = {shows: card.box(shows) for shows in face.layout.places}
    parts |= {"life": card.life_box, "badge": card.badge_box, **card.stat_boxes}
    return {name: box for name, box in parts.items() if box and box.height}


def _badge_width(kind: str) -> float:
    return stat_rows.word_width(kind.capitalize()) + 16 if kind else 0
