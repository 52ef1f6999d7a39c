"""Words for what a unit has: "gets +1 ATK for each adjacent ally", "can't move or attack"."""

from collections.abc import Callable
from typing import assert_never

from cards.language import tree as t
from cards.language.read_back.nouns import Nouns
from cards.language.read_back.wording import a, listed, stat_name

_ACTIONS = {
    "cast": "cast spells",
    "play": "play abilities",
    "regain": "regain Life",
    "be attached": "be attached to",
    "be moved": "be moved by other units' effects",
    "be pushed": "be pushed or pulled",
}


def traits_words(
    traits: tuple[t.Trait, ...], nouns: Nouns, quote: Callable[[t.Program], str]
) -> str:
    """Said of one unit. Changes share one "gets", and things forbidden one "can't"."""
    changes = [_change(each, nouns) for each in traits if isinstance(each, t.StatChange)]
    forbidden = [_action(each, nouns) for each in traits if isinstance(each, t.Forbid)]
    parts = [f"gets {listed(changes)}"] if changes else []
    parts += [f"can't {listed(forbidden, 'or')}"] if forbidden else []
    for trait in traits:
        if isinstance(trait, t.Granted):
            parts.append(f"has the ability “{quote(trait.program)}”")
        elif not isinstance(trait, t.StatChange | t.Forbid):
            parts.append(_other(trait, nouns))
    return listed(parts)


def _change(change: t.StatChange, nouns: Nouns) -> str:
    stat, amount, times = stat_name(change.stat), change.amount, 1
    if isinstance(amount, t.Scaled) and amount.per == 1:
        times, amount = amount.times, amount.amount
    match amount:
        case int():
            words = f"{amount * times:+} {stat}"
        case t.Count(t.Each(kind)):
            words = f"{times:+} {stat} for each {nouns.sweep(kind)}"
        case _:
            size = nouns.amount(t.Scaled(amount, abs(times)))
            words = f"{'extra' if times > 0 else 'less'} {stat} equal to {size}"
    if change.against is None:
        return words
    if change.stat in ("atk", "dmg"):
        return f"{words} when attacking {_whoever(change.against, nouns)}".rstrip()
    return f"{words} when attacked" + (
        f" by {_whoever(change.against, nouns)}" if change.against else ""
    )


def _whoever(tests: tuple[t.Test, ...], nouns: Nouns) -> str:
    match tests:
        case ():
            return ""
        case (t.Among(ref),):
            return nouns.any_of(ref)
    return a(nouns.kind(t.Kind(tests)))


def _action(forbid: t.Forbid, nouns: Nouns) -> str:
    action, whom = _ACTIONS.get(forbid.action, forbid.action), _whoever(forbid.by, nouns)
    if forbid.action == "be targeted":
        means = forbid.only or "spells and abilities"
        return f"{action} by the {means} of {whom}" if whom else f"{action} by {means}"
    if forbid.action == "be moved" and whom:
        return f"be moved by the effects of {whom}"
    return f"{action} {'' if action == 'attack' else 'by '}{whom}" if whom else action


def _other(
    trait: t.StatSet | t.Shield | t.Redirect | t.Pierce | t.Frailty | t.Endure | t.Slip,
    nouns: Nouns,
) -> str:
    match trait:
        case t.StatSet(stat, value):
            return f"has exactly {value} {stat_name(stat)}"
        case t.Shield():
            return _shield(trait)
        case t.Redirect(to, share, once):
            part = "all" if share == "all" else f"half (rounded {share[5:]}) of"
            return f"passes {part} the {'next ' * once}DMG meant for it to {nouns.ref(to)}"
        case t.Pierce(amount):
            return f"ignores {amount or 'all'} Armor when attacking"
        case t.Frailty(amount):
            return f"takes {amount} more DMG whenever any gets past its Armor"
        case t.Endure():
            return "is left with 1 Life the next time it would die"
        case t.Slip():
            return "can move while engaged"
    assert_never(trait)


def _shield(shield: t.Shield) -> str:
    damage = "DMG" + (f" from {shield.only}" if shield.only else "")
    if shield.spent == "total":
        return f"is spared the next {shield.amount} {damage}"
    less = f"takes {'no' if shield.amount is None else f'{shield.amount} less'} {damage}"
    return less if shield.spent == "each" else f"{less} the next time it would take any"
