"""The engine's short phrases for parts of the tree, as events and refusals use them."""

from collections.abc import Sequence
from typing import assert_never

from cards.engine.scope import Origin
from cards.language import tree
from cards.language.read_back.nouns import Nouns
from cards.language.read_back.verbs import ability_words
from cards.language.record import STAT_LABELS

_NOUNS = Nouns(tree.Program("spell", ()), None)
_CLOSE = {(0, 0): "local", (1, 1): "adjacent", (0, 1): "local or adjacent"}
_ADJECTIVES = {*_CLOSE.values(), "attached", "engaged", "wounded", "occupied"}
_FORBIDDEN = {"cast": "cast spells", "play": "play abilities", "regain": "regain Life"}
_SHIELDS = {"each": "against {} each time", "next": "against {} once", "total": "worth {}"}
_SHARES = {"all": "all", "half up": "half (rounded up) of", "half down": "half (rounded down) of"}


def series(words: Sequence[str], joiner: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def kind_words(kind: tree.Kind) -> str:
    """Such as "Kaalik ally" or "dirt hex that is adjacent"."""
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
                words = quality_words(test)
                (before if words in _ADJECTIVES else after).append(words)
    return " ".join([*before, noun]) + (f" that is {series(after)}" if after else "")


def quality_words(test: tree.Test) -> str:
    """What completes "it is ..." for a unit or hex that passes."""
    if isinstance(test, tree.Near) and test.anchor == tree.This():
        return _CLOSE.get((test.least, test.most)) or _NOUNS.test(test)
    return _NOUNS.test(test)


def nouns_of(origin: Origin) -> Nouns:
    """The words for the amounts and conditions of a spell or ability that is resolving."""
    return Nouns(origin.program, origin.range) if origin.program else _NOUNS


def trait_words(trait: tree.Trait) -> str:
    """Such as "+2 Armor" or "can't move". Its amount has been made a number."""
    match trait:
        case tree.StatChange(stat, amount, against):
            facing = "" if against is None else f" against any {kind_words(tree.Kind(against))}"
            return f"{amount:+} {STAT_LABELS[stat]}{facing}"
        case tree.StatSet(stat, value):
            return f"{STAT_LABELS[stat]} fixed at {value}"
        case tree.Granted(program, text):
            return f"“{text or ability_words(program)}”"
        case tree.Forbid(action, by, only):
            whom = f"{' by' * (action != 'attack')} any {kind_words(tree.Kind(by))}" if by else ""
            deed = "be attached to" if action == "be attached" else _FORBIDDEN.get(action, action)
            return f"can't {deed}{whom}{f' with {only}' if only else ''}"
        case tree.Shield(amount, spent, only):
            damage = f"{'all' if amount is None else amount} DMG{f' from {only}' if only else ''}"
            return f"a shield {_SHIELDS[spent].format(damage)}"
        case tree.Redirect(share=share):
            return f"a ward that passes on {_SHARES[share]} its DMG"
        case tree.Pierce(amount):
            return f"attacks that ignore {'all' if amount is None else amount} Armor"
        case tree.Frailty(amount):
            return f"a frailty that adds {amount} to the DMG it takes"
        case tree.Endure():
            return "a reprieve from its next death"
        case tree.Slip():
            return "freedom to move while engaged"
    assert_never(trait)


def gaining_words(traits: Sequence[tree.Trait]) -> str:
    """Such as "gains +1 ATK and +1 DEF and can't move"."""
    gained = [trait_words(trait) for trait in traits if not isinstance(trait, tree.Forbid)]
    barred = [trait_words(trait) for trait in traits if isinstance(trait, tree.Forbid)]
    return series([f"gains {series(gained)}"] * bool(gained) + barred)
