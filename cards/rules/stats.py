"""The book's table of stats and its glossary, for the stats that the team's cards show."""

from cards.folding import fold
from cards.language.schema import Schema
from cards.wording.markdown import Block, Line, Paragraph, Span, Table

OWN_STAT = "A number that card text can use and change. It does nothing by itself."


def term_of(line: Line) -> str:
    """The bold words that open a glossary's entry or a table's row."""
    return fold(line[0].text).rstrip(".") if line and line[0].bold else ""


def with_shown_stats(
    blocks: tuple[Block, ...], schema: Schema, *, is_glossary: bool
) -> tuple[Block, ...]:
    """A hidden stat loses its row and its entry. One of the team's gains a row, if it has none."""
    stats = {fold(name): name for name in schema.stats.values()}
    hidden = stats.keys() - set(map(fold, schema.taught_stats.values()))

    def with_rows(table: Table) -> Table:
        header, *rows = table.rows
        terms = {term_of(row[0]) for row in rows}
        if len(header) != 2 or len(terms & stats.keys()) < 2:
            return table
        kept = (row for row in rows if term_of(row[0]) not in hidden)
        added = (
            ((Span(name, bold=True),), (Span(OWN_STAT),))
            for name in own_stats(schema)
            if fold(name) not in terms
        )
        return Table((header, *kept, *added))

    return tuple(
        with_rows(block) if isinstance(block, Table) else block
        for block in blocks
        if not (is_glossary and isinstance(block, Paragraph) and term_of(block.spans) in hidden)
    )


def own_stats(schema: Schema) -> list[str]:
    return [each.name for each in schema.added if each.type == "stat" and not each.hidden]
