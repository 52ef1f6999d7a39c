"""The engine's short phrases for parts of the tree, as events and refusals use them."""

from collections.abc import Sequence
from functools import lru_cache

from cards.engine.scope import Origin
from cards.language import tree
from cards.language.stat_names import StatNames
from cards.language.wording.nouns import Nouns

_NO_PROGRAM = tree.Program("spell", ())
_CLOSE = {(0, 0): "local", (1, 1): "adjacent", (0, 1): "local or adjacent"}
_ADJECTIVES = {*_CLOSE.values(), "attached", "engaged", "wounded", "occupied"}


def series(words: Sequence[str], joiner: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def kind_words(kind: tree.Kind, stats: StatNames) -> str:
    """Such as "Kaalik ally" or "dirt hex that is adjacent"."""
    if kind.noun == "spell":
        caster = kind_words(tree.Kind(kind.tests), stats)
        return f"spell of any {caster}" if kind.tests else "spell"
    noun: str = kind.noun
    before: list[str] = []
    after: list[str] = []
    for test in kind.tests:
        match test:
            case tree.Side("ally" | "enemy" as side) if noun == "unit":
                noun = side
            case tree.Role(role) if noun == "unit":
                noun = role
            case tree.Tribe(names):
                before.append(series(names, "or"))
            case tree.OnTerrain(names) if kind.noun == "hex":
                before.append(series(names, "or"))
            case tree.InPlay() | tree.InRange():
                pass
            case _:
                words = quality_words(test, stats)
                (before if words in _ADJECTIVES else after).append(words)
    return " ".join([*before, noun]) + (f" that is {series(after)}" if after else "")


def quality_words(test: tree.Test, stats: StatNames) -> str:
    """What completes "it is ..." for a unit or hex that passes."""
    if isinstance(test, tree.Near) and test.anchor == tree.This():
        return _CLOSE.get((test.least, test.most)) or _plain_nouns(stats).test(test)
    return _plain_nouns(stats).test(test)


def nouns_of(origin: Origin, stats: StatNames) -> Nouns:
    """The words for the amounts and conditions of a spell or ability that is resolving."""
    return Nouns(origin.program, origin.range, stats) if origin.program else _plain_nouns(stats)


@lru_cache(maxsize=16)
def _plain_nouns(stats: StatNames) -> Nouns:
    """The words for a node taken alone, outside any spell or ability."""
    return Nouns(_NO_PROGRAM, None, stats)


def opening(words: str) -> str:
    """The words as they start a sentence."""
    return words[:1].upper() + words[1:]
