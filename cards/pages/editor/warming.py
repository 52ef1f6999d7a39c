"""Does once, as the site starts, the loading that would otherwise hold up the first keystroke."""

from django.template.loader import render_to_string

from cards.language.record import CardRecord
from cards.pages.editor.review import review, rows_of

# An unread line and one that can never matter, between them, use every part of the check.
CARD = CardRecord(
    "Warming",
    life=1,
    text="Spells:\n1 Use -One; Range 1: Target enemy can't move for 1 turn.\n"
    "-Two; Range 1: Tickle target enemy for 1 DMG.",
)


def warm_editor() -> None:
    context = review(CARD, None) | rows_of(CARD.text)
    for template in ("editor/_live.html", "editor/_rows.html"):
        render_to_string(template, context)
