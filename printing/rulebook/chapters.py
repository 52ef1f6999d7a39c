"""A chapter: its teaching, then each rule with its examples."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from cards.rules.book import ChapterText, RuleText
from cards.wording.markdown import PROVISIONAL_MARK, Heading, headed_parts
from cards.wording.plain_text import line_text
from printing.colours import ACCENT, LINE, MUTED
from printing.fonts import BOLD, width_of
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.prose import Prose, rule_mark
from printing.rulebook.strips import (
    Bookmark,
    Strip,
    band,
    indented,
    kept_together,
    kept_with_next,
    marked,
    overlaid,
    spaced,
)

RULES_HEADING = "The rules in full"
# A rule of up to this many lines is not parted by the foot of a column. Nor is one that has fine
# points, unless it is taller than a column.
_SHORT_RULE = 7


def chapter_strips(
    chapter: ChapterText, prose: Prose, examples_of: Callable[[RuleText], list[Strip]]
) -> list[Strip]:
    strips = list(_teaching(chapter, prose))
    if chapter.rules:
        mark = Bookmark(f"{chapter.anchor} rules", RULES_HEADING, level=1)
        strips += marked(prose.heading(RULES_HEADING), mark)
    numbers = [prose.citations[rule.id].label for rule in chapter.rules]
    indent = max((width_of(number, BOLD, prose.size) for number in numbers), default=0) + 5
    for rule in chapter.rules:
        strips += [*_rule(rule, prose, indent), *examples_of(rule)]
    return strips


def _teaching(chapter: ChapterText, prose: Prose) -> Iterator[Strip]:
    """The prose, with each of its headings in the outline."""
    for index, blocks in enumerate(headed_parts(chapter.teaching.blocks)):
        strips = prose.blocks(blocks)
        if isinstance(blocks[0], Heading):
            title = line_text(blocks[0].spans, prose.citations)
            strips = marked(strips, Bookmark(f"{chapter.anchor} {index}", title, level=1))
        yield from strips


def _rule(rule: RuleText, prose: Prose, indent: float) -> list[Strip]:
    inner = replace(prose.narrowed(indent), size=prose.size - 0.3)
    label = prose.citations[rule.id].label
    number = inner.lines(Run(label, BOLD, ACCENT))[0]
    body = [*kept_with_next(_heading(rule, inner)), *spaced(inner.blocks(rule.wording.blocks), 0)]
    if rule.fine_points:
        small = replace(inner, size=prose.size - 1.2, colour=MUTED)
        heading = "Fine points" + PROVISIONAL_MARK * rule.fine_points_provisional
        body += spaced(kept_with_next(small.text(heading, BOLD)), 3)
        body += spaced(small.blocks(rule.fine_points.blocks), 0)
    first, *rest = indented(body, indent)
    strips = [band(prose.width, 0.4, LINE), Strip(3.5), overlaid(number, first), *rest]
    strips[:3] = kept_with_next(strips[:3])
    mark = Bookmark(rule_mark(rule.id), f"{label} {rule.title}", level=2)
    tallest = math.inf if rule.fine_points else prose.size * 1.4 * _SHORT_RULE
    return spaced(marked(kept_together(strips, tallest), mark), 4.5)


def _heading(rule: RuleText, prose: Prose) -> list[Strip]:
    """The title, with the id at the end of its line if there is room, or else below it."""
    title, size = prose.text(rule.title, BOLD), prose.size - 2
    leading = prose.size * 1.36 / size + 0.15
    word_id = set_lines([Run(rule.id, colour=MUTED)], prose.width, size, leading, align=1)
    if width_of(rule.title, BOLD, prose.size) + width_of(rule.id, BOLD, size) + 6 > prose.width:
        return title + word_id
    return [overlaid(title[0], replace(word_id[0], height=0))] if title else word_id
