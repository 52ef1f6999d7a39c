"""The team's definitions, as entries among the glossary's own."""

from collections.abc import Iterator

from cards.edition import Edition
from cards.edition.notation import Notation, as_prose
from cards.folding import fold
from cards.language.definitions import Definition, Sort
from cards.rules.stats import OWN_STAT, own_stats, term_of
from cards.wording.markdown import Block, Paragraph, Span

# What each sort is called, what leads in to its text, and what is said if it has none.
_WORDING: dict[Sort, tuple[str, str, str]] = {
    "keyword": ("Keyword", "", "It does nothing by itself, but other cards look for it."),
    "counter": ("Counter", "A unit that carries one has: ", "It is only a tally."),
    "terrain": ("Terrain", "A unit in such a hex has: ", "It does nothing by itself."),
    "house rule": ("House rule", "Every unit has: ", "It has no card text."),
}


def with_definitions(blocks: tuple[Block, ...], edition: Edition) -> tuple[Block, ...]:
    """Each goes before the first entry that follows it in the alphabet. So does a team's stat."""
    notation, written = edition.notation, set(map(_term, blocks))
    entries = [Paragraph(tuple(_entry(each, notation))) for each in notation.definitions]
    entries += [
        Paragraph((Span(f"{name}.", bold=True), Span(" Stat.", italic=True), Span(f" {OWN_STAT}")))
        for name in own_stats(edition.schema)
        if fold(name) not in written
    ]
    waiting = sorted(entries, key=_term, reverse=True)
    merged: list[Block] = []
    for block in blocks:
        while waiting and _term(waiting[-1]) < _term(block):
            merged.append(waiting.pop())
        merged.append(block)
    return (*merged, *reversed(waiting))


def _term(block: Block) -> str:
    return term_of(block.spans) if isinstance(block, Paragraph) else ""


def _entry(definition: Definition, notation: Notation) -> Iterator[Span]:
    noun, lead, without_text = _WORDING[definition.sort]
    text = as_prose(definition) or definition.reminder
    yield Span(f"{definition.name[:1].upper()}{definition.name[1:]}.", bold=True)
    yield Span(f" {noun}.", italic=True)
    yield Span(f" {lead if text else without_text}")
    for piece in notation.styled(text, keywords=False):
        yield Span(piece.text, piece.bold, piece.italic, icon=piece.icon)
    if text and not text.endswith(tuple('.!"”)*')):
        yield Span(".")
    if definition.verb:
        yield Span(f" To {definition.verb} a unit is to give it this keyword.")
    if definition.rule:
        yield from (Span(" "), Span(rule=definition.rule))
