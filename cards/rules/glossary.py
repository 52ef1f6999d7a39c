"""The team's definitions, as entries among the glossary's own."""

from collections.abc import Iterator

from cards.edition.notation import Notation, as_prose
from cards.folding import fold
from cards.language.definitions import Definition, Sort
from cards.wording.markdown import Block, Paragraph, Span

# What each sort is called, what leads in to its text, and what is said if it has none.
_WORDING: dict[Sort, tuple[str, str, str]] = {
    "keyword": ("Keyword", "", "It does nothing by itself, but other cards look for it."),
    "counter": ("Counter", "A unit that carries one has: ", "It is only a tally."),
    "terrain": ("Terrain", "A unit in such a hex has: ", "It does nothing by itself."),
    "house rule": ("House rule", "Every unit has: ", "It has no card text."),
}


def with_definitions(blocks: tuple[Block, ...], notation: Notation) -> tuple[Block, ...]:
    """Each goes before the first entry that follows it in the alphabet."""
    waiting = sorted(notation.definitions, key=lambda each: fold(each.name), reverse=True)
    merged: list[Block] = []
    for block in blocks:
        while waiting and fold(waiting[-1].name) < _term(block):
            merged.append(Paragraph(tuple(_entry(waiting.pop(), notation))))
        merged.append(block)
    return (*merged, *(Paragraph(tuple(_entry(each, notation))) for each in reversed(waiting)))


def _term(block: Block) -> str:
    if isinstance(block, Paragraph) and block.spans and block.spans[0].bold:
        return fold(block.spans[0].text).rstrip(".")
    return ""


def _entry(definition: Definition, notation: Notation) -> Iterator[Span]:
    noun, lead, without_text = _WORDING[definition.sort]
    text = as_prose(definition) or definition.reminder
    yield Span(f"{definition.name[:1].upper()}{definition.name[1:]}.", bold=True)
    yield Span(f" {noun}.", italic=True)
    yield Span(f" {lead if text else without_text}")
    for piece in notation.styled(text, keywords=False):
        yield Span(piece.text, piece.bold, piece.italic)
    if text and not text.endswith(tuple('.!"”)*')):
        yield Span(".")
    if definition.verb:
        yield Span(f" To {definition.verb} a unit is to give it this keyword.")
    if definition.rule:
        yield from (Span(" "), Span(rule=definition.rule))
