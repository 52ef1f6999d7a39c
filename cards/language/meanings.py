"""What a card does, in single words: the vocabulary of the `does:` search."""

from collections.abc import Iterator
from functools import lru_cache

from cards.language import tree as t
from cards.language.mechanics import SEARCH_WORDS
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary

MEANINGS = {
    **{each.word: each.meaning for each in sorted(SEARCH_WORDS)},
    "area": "acts on each unit of a kind",
    "trigger": "has a trigger",
    "passive": "has a passive ability",
}


@lru_cache(maxsize=8192)
def meanings(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """The keys of MEANINGS that are true of the lines that are understood."""
    programs = tuple(reading.program for reading in read_card(text, vocabulary))
    words = {word for node in t.walk(programs) for word in _meanings_of(node)}
    passive = any(program is not None and program.timing == "passive" for program in programs)
    return frozenset(words | {"passive"} if passive else words)


def _meanings_of(node: object) -> Iterator[str]:
    if isinstance(node, t.Node):
        yield from node.search_words()
    if isinstance(node, t.Effect) and isinstance(getattr(node, "who", None), t.Each):
        yield "area"
    if isinstance(node, t.Trigger):
        yield "trigger"
