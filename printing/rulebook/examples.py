"""A worked example: a saved ruling, with the engine's diagrams and narration."""

from dataclasses import replace

from cards.rules.book import RuleText
from cards.rules.examples import WorkedExample
from printing.colours import ACCENT, EMBER, MUTED, WASH
from printing.fonts import BOLD, ITALIC, width_of
from printing.rulebook.back_matter import answer_strips, card_marks
from printing.rulebook.diagrams import diagrams
from printing.rulebook.lines import Run
from printing.rulebook.prose import Prose
from printing.rulebook.strips import (
    Strip,
    backed,
    band,
    fused,
    height_of,
    indented,
    kept_together,
    kept_with_next,
    marked,
    overlaid,
    spaced,
)

_PADDING = 8
# How many of a sentence's rules are printed. It may cite eight, with the deciding ones first.
_CITED = 2


def example_strips(
    example: WorkedExample, rule: RuleText, prose: Prose, tallest: float
) -> list[Strip]:
    """An example in a box, which is kept in one column unless it is taller than `tallest`."""
    inner = prose.narrowed(2 * _PADDING)
    small = replace(inner, size=inner.size - 1)
    label = small.lines(Run("Example for rule ", BOLD, ACCENT), *small.cited([rule.id]))
    inside = [
        *kept_with_next([Strip(_PADDING - 2), *label, *inner.text(example.ruling.question, BOLD)]),
        *spaced(diagrams(example.played, example.edition, inner.width), 4),
        *_narration(example, rule, small),
        *spaced(kept_together(answer_strips(example, inner), 80), 4),
    ]
    inside = [*inside[:-1], *kept_with_next(inside[-1:]), Strip(_PADDING)]
    box = [*kept_with_next([band(prose.width, 1.5, EMBER)])]
    box += backed(indented(inside, _PADDING), prose.width, WASH)
    box = spaced(marked(box, *card_marks(example.ruling)), 8)
    if height_of(box) > tallest:
        return box
    return [fused(box, floats=True)]


def _narration(example: WorkedExample, rule: RuleText, prose: Prose) -> list[Strip]:
    strips = prose.lines(Run(example.options_note, ITALIC, MUTED))
    indent = width_of(str(len(example.narration)), BOLD, prose.size) + 4
    for number, (text, rule_ids) in enumerate(example.narration, 1):
        chief = dict.fromkeys([*rule_ids[:_CITED], *{rule.id}.intersection(rule_ids)])
        words = prose.narrowed(indent).lines(Run(f"{text} "), *prose.cited(chief, ",\xa0"))
        first, *rest = indented(words, indent)
        strips += spaced([overlaid(first, *prose.lines(Run(str(number), BOLD, MUTED))), *rest], 2)
    verdict = Run(f"Verdict: {example.verdict_label.lower()}.", BOLD)
    return spaced(strips + spaced(kept_with_next(prose.lines(verdict)), 2), 5)
