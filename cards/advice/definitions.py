"""A definition's problems: those of its text, and its lines that can never matter."""

from cards.advice.never_matters import never_matters
from cards.edition import Edition
from cards.language.definition_texts import EXAMPLE_NUMBER, validate_definition
from cards.language.definitions import Definition
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.language.renaming import as_card_text

#: These warnings depend on the rest of a card, which a definition doesn't have.
_ABOUT_THE_CARD = ("no-permission", "wasted-on-rider", "own-rider", "never-enters")


def lint_definition(definition: Definition, edition: Edition) -> list[Problem]:
    """The edition must have the definition."""
    text = as_card_text(definition.filled(definition.text, EXAMPLE_NUMBER))
    # Each is about a line of the stand-in card, so it has no place in the definition's own text.
    advice = (
        Problem(each.level, each.code, 1, 1, each.message)
        for each in never_matters(CardRecord("This unit", text=text), edition)
        if each.code not in _ABOUT_THE_CARD
    )
    return [*validate_definition(definition, edition.vocabulary), *advice]
