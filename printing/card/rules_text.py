"""A card's text and flavour as paragraphs, in the designers' template and in printing order."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from cards.edition.notation import Notation, Styled
from cards.language.lines import HEADING
from cards.language.markup import without_emphasis
from cards.language.problems import LINE_BREAK
from cards.language.template import HEADINGS, Entry, Stray, grouped, read_template
from printing.card.inline_icons import InlineIcon
from printing.card.typeset import MeasuredText
from printing.face import Face
from printing.fonts import BOLD, BOLD_ITALIC, ITALIC, REGULAR

_HANG = 0.6
# By whether it is bold, and then whether it is italic.
_FONTS = ((REGULAR, ITALIC), (BOLD, BOLD_ITALIC))


def card_text(face: Face, font: str = REGULAR, without: Collection[str] = ()) -> list[MeasuredText]:
    """What the text's box shows, `without` some reminders. `font` replaces the regular one."""
    record, notation = face.record, face.notation
    if face.free_text:
        paragraphs = [measured(line, font) for line in notation.styled_lines(record.text)]
    else:
        paragraphs = _abilities_and_spells(record.text, notation, font, without)
    if record.flavor and "flavor" not in face.layout.own_boxes:
        paragraphs += [
            measured(line, REGULAR, "flavour") for line in notation.flavour(record.flavor)
        ]
    return paragraphs


def measured(
    pieces: Iterable[Styled], font: str, kind: str = "text", hang: float = 0
) -> MeasuredText:
    return MeasuredText(*_parts(pieces, font), kind=kind, hang=hang)


def reminders_of(face: Face) -> list[str]:
    """What the definitions would add to the card's keywords, the longest first."""
    notation = face.notation
    if face.free_text or not notation.definitions:
        return []
    wanted = {notation.reminder(use) for use in read_template(face.record.text).keywords}
    return sorted(wanted - {""}, key=lambda words: (-len(words), words))


def marked_words(face: Face, without: Collection[str]) -> tuple[object, ...]:
    """All that prints in another way than it was typed: emphasis, icons, keywords and reminders."""
    text, flavour, notation = face.record.text, face.record.flavor, face.notation
    typed = text + flavour
    keyword_lines = [line for line in read_template(text).strays if line.keywords]
    if not (notation.definitions or keyword_lines or "*" in typed or "{" in typed or "_" in text):
        return ()
    lines = notation.styled_lines(flavour, keywords=False)
    if face.free_text:
        lines += notation.styled_lines(text)
    elif "text" in face.layout.places:
        template = read_template(text)
        for entry in template.entries:
            lines += [notation.styled(entry.name, keywords=False), notation.styled(entry.effect)]
            if _had_marks_in_its_head(entry, text):
                lines.append([Styled(entry.name, bold=True)])
        lines += [
            line for each in template.strays for line in notation.keyword_lines(each, without)
        ]
        lines += [[Styled(line.text, bold=True)] for line in keyword_lines if _is_moved(line, text)]
    return tuple(
        (piece.icon.word, piece.icon.picture or piece.icon.drawn) if piece.icon else piece[:3]
        for line in lines
        for piece in line
        if not piece.is_plain
    )


def _is_moved(keywords: Stray, text: str) -> bool:
    """A line of keywords gets a heading if it has none, and is joined if it was wrapped."""
    above = LINE_BREAK.split(text)[: keywords.line]
    return keywords.text not in text or not any(HEADING.match(line.strip()) for line in above)


def _had_marks_in_its_head(entry: Entry, text: str) -> bool:
    """The template takes them off a name, which is bold anyway."""
    line = LINE_BREAK.split(text)[entry.line - 1][entry.head[1] - 1 if entry.head else 0 :]
    return without_emphasis(line, before=line.find(":")) != line


def _abilities_and_spells(
    text: str, notation: Notation, font: str, without: Collection[str]
) -> list[MeasuredText]:
    def set_out(strays: Iterable[Stray]) -> list[MeasuredText]:
        lines = (line for stray in strays for line in notation.keyword_lines(stray, without))
        return [measured(line, font, hang=_HANG) for line in lines]

    template = read_template(text)
    groups = grouped(template.entries)
    paragraphs = set_out(stray for stray in template.strays if stray.section is None)
    for section, heading in HEADINGS.items():
        body = [
            _entry(entry, group.label if index == 0 else "", notation, font)
            for group in groups
            if group.section == section
            for index, entry in enumerate(group.entries)
        ]
        if strays := [stray for stray in template.strays if stray.section == section]:
            others = (stray for stray in strays if not notation.has_keyword(stray))
            body = set_out(filter(notation.has_keyword, strays)) + body + set_out(others)
        if body:
            paragraphs += [_heading(heading), *body]
    return paragraphs


@cache
def _heading(words: str) -> MeasuredText:
    return MeasuredText((BOLD, words), kind="heading")


def _entry(entry: Entry, label: str, notation: Notation, font: str) -> MeasuredText:
    head = [(ITALIC, label), (font, " -" if label else "-")]
    details, effect = f"{entry.details}:", entry.body[len(entry.name + entry.details) + 1 :]
    first, *rest = notation.styled(effect)
    words = [Styled(details + first.text), *rest]
    name = notation.styled(entry.name, keywords=False)
    return MeasuredText(*head, *_parts(name, BOLD), *_parts(words, font), hang=_HANG)


def _parts(pieces: Iterable[Styled], font: str) -> Iterator[tuple[str, str] | InlineIcon]:
    for text, bold, italic, icon in pieces:
        if icon:
            yield InlineIcon.of(icon, text)
        elif bold or italic:
            # In a box whose own font is italic, emphasised words stand upright.
            is_italic = italic != (font in (ITALIC, BOLD_ITALIC))
            yield _FONTS[bold or font in (BOLD, BOLD_ITALIC)][is_italic], text
        else:
            yield font, text
