"""The lines that a keyword stands for, where a tree gives it to a unit."""

from cards.language.definition_texts import EXAMPLE_NUMBER, read_definition_text
from cards.language.mechanics.keywords import Keyword
from cards.language.reading import Reading
from cards.language.vocabulary import Vocabulary


def keyword_readings(keyword: Keyword, vocabulary: Vocabulary) -> tuple[Reading, ...]:
    """An N that is worked out in play is given an example's value."""
    definition = vocabulary.definitions.find("keyword", keyword.name)
    number = keyword.number if isinstance(keyword.number, int) else EXAMPLE_NUMBER
    return read_definition_text(definition, vocabulary, number) if definition else ()
