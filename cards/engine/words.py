"""The engine's short phrases for parts of the tree, as events and refusals use them."""

from collections.abc import Sequence
from typing import assert_never

from cards.language import tree
from cards.language.numbers import counted
from cards.language.record import STAT_LABELS

_SIDES = {"ally": "an ally", "enemy": "an enemy", "yours": "a friend"}
_STATUSES = {"carrying": "carrying a rider", "gone": "out of play", "moved": "done moving"}
_FORBIDDEN = {"cast": "cast spells", "play": "play abilities", "regain": "regain Life"}
_SHARES = {"all": "all", "half up": "half (rounded up) of", "half down": "half (rounded down) of"}


def series(words: Sequence[str], joiner: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def hexes(distance: int) -> str:
    return counted(distance, "hex", "hexes")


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
                (after if " " in words else before).append(words)
    return " ".join([*before, noun]) + (f" that is {series(after)}" if after else "")


def quality_words(test: tree.Test) -> str:
    """What completes "it is ..." for a unit or hex that passes."""
    match test:
        case tree.Side(side):
            return _SIDES[side]
        case tree.Role(role):
            return f"an {role}"
        case tree.Tribe(names):
            return series(names, "or")
        case tree.Status(status):
            return _STATUSES.get(status, status)
        case tree.OnTerrain(names):
            return f"on {series(names, 'or')}"
        case tree.StatWithin(stat, least, most):
            return f"at {STAT_LABELS[stat]} {_span(least, most)}"
        case tree.Among(ref):
            return _ref_words(ref)
        case tree.Not(opposite):
            return f"not {quality_words(opposite)}".removeprefix("not not ")
        case tree.InRange() | tree.InPlay():
            return "in range" if isinstance(test, tree.InRange) else "in play"
        case tree.Near():
            return _near_words(test)
        case tree.RidesOn(host):
            return f"attached to {_ref_words(host)}"
        case tree.InLine():
            return "in a straight line from the source"
    assert_never(test)


def _span(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"{most} or less" if least is None else f"{least} or more"
    return str(least) if least == most else f"{least} to {most}"


def _near_words(near: tree.Near) -> str:
    close = {(0, 0): "local", (1, 1): "adjacent", (0, 1): "local or adjacent"}
    if word := close.get((near.least, near.most)):
        return word if near.anchor == tree.This() else f"{word} to {_ref_words(near.anchor)}"
    return f"{_span(near.least, near.most)} hexes from {_ref_words(near.anchor)}"


def _ref_words(ref: tree.Ref) -> str:
    match ref:
        case tree.This():
            return "the source"
        case tree.Host() | tree.OldHost():
            return "the source's host"
        case tree.Target(index):
            return f"target number {index + 1}"
        case tree.Again(earlier) | tree.HexOf(earlier):
            return _ref_words(earlier)
        case tree.Each(kind) | tree.Chosen(kind):
            return f"any {kind_words(kind)}"
        case tree.Involved():
            return "the unit that set it off"
        case tree.Several(refs):
            return series([_ref_words(each) for each in refs], "or")
    assert_never(ref)


def trait_words(trait: tree.Trait) -> str:
    """Such as "+2 Armor" or "can't move". Its amount has been made a number."""
    match trait:
        case tree.StatChange(stat, amount, against):
            facing = "" if against is None else f" against any {kind_words(tree.Kind(against))}"
            return f"{amount:+} {STAT_LABELS[stat]}{facing}"
        case tree.StatSet(stat, value):
            return f"{STAT_LABELS[stat]} fixed at {value}"
        case tree.Granted(text=text):
            return f"“{text}”"
        case tree.Forbid(action, by, only):
            whom = f" by any {kind_words(tree.Kind(by))}" if by else ""
            deed = "be attached to" if action == "be attached" else _FORBIDDEN.get(action, action)
            return f"can't {deed}{whom}{f' with {only}' if only else ''}"
        case tree.Shield(amount, spent, only):
            size = "all" if amount is None else str(amount)
            when = {"each": "each time", "next": "the next time", "total": "in all"}[spent]
            return f"a shield against {size} DMG{f' from {only}' if only else ''}, {when}"
        case tree.Redirect(share=share):
            return f"a ward that passes on {_SHARES[share]} its DMG"
        case tree.Pierce():
            return "attacks that ignore Armor"
    assert_never(trait)


def gaining_words(traits: Sequence[tree.Trait]) -> str:
    """Such as "gains +1 ATK and +1 DEF and can't move"."""
    gained = [trait_words(trait) for trait in traits if not isinstance(trait, tree.Forbid)]
    barred = [trait_words(trait) for trait in traits if isinstance(trait, tree.Forbid)]
    return series([f"gains {series(gained)}"] * bool(gained) + barred)
