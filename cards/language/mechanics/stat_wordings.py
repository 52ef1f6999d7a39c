"""Further ways to change a stat: doubling, halving, swapping, stealing, limiting."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    Pronoun,
    Traits,
    hinted,
    marked,
    mention,
    named,
    opening,
)
from cards.language.mechanics.amounts import measured, scaled
from cards.language.mechanics.granting import give
from cards.language.mechanics.stats import StatChange, StatSet, change, set_stat, shift
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import (
    CANT,
    MORE,
    phrase,
    same_as,
)


@phrase("ORDER", "double OWNER:who STATS DURATION")
@phrase("STATEMENT", "OWNER:who STATS (is|are) doubled DURATION")
@phrase("PREDICATE", "double~ (its|their) STATS DURATION")
def double_stat(stats: tuple[str, ...], duration: n.Duration, who: n.Ref = SUBJECT) -> Effects:
    return give(tuple(StatChange(each, _own(who, each)) for each in stats), who, duration)


def _own(who: n.Ref, stat: str) -> n.Amount:
    return n.StatOf(who if who is SUBJECT else n.Again(marked(who, single=True)), stat)


_HALVED = "(ROUNDING [,] DURATION | DURATION ROUNDING)"


@phrase("ORDER", f"halve OWNER:who STATS {_HALVED}")
@phrase("STATEMENT", f"OWNER:who STATS (is|are) (halved|cut in half) {_HALVED}")
@phrase("ORDER", f"cut OWNER:who STATS in half {_HALVED}")
@phrase("PREDICATE", f"(has|have) (its|their) STATS halved {_HALVED}")
def halve_stat(
    stats: tuple[str, ...], rounding: str, duration: n.Duration, who: n.Ref = SUBJECT
) -> Effects:
    """The rounding is of what is left, so what is taken away is rounded the other way."""
    losses = (StatChange(s, n.Scaled(_own(who, s), -1, 2, rounding == "down")) for s in stats)
    return give(tuple(losses), who, duration)


@phrase("STATEMENT", "OWNER:who CHANGEABLE:stats (is [always]|becomes) EQUAL [DURATION]")
@phrase("STATEMENT", "OWNER:who CHANGEABLE:stats (equals|becomes) TERM:equal [DURATION]")
@phrase("ORDER", "set OWNER:who CHANGEABLE:stats to TERM:equal [DURATION]")
def set_equal(
    who: n.Ref, stats: tuple[str, ...], equal: n.Amount, duration: n.Duration = None
) -> Effects:
    return give((StatSet(stats[0], equal),), who, duration)


@phrase(
    "ORDER",
    "(swap|switch|exchange) OWNER:who CHANGEABLE:first"
    " (and|with [its]) CHANGEABLE:second [DURATION]",
)
@phrase(
    "PREDICATE",
    "(swaps|switches) its CHANGEABLE:first (and|with [its]) CHANGEABLE:second [DURATION]",
)
def swap_stats(
    first: tuple[str, ...],
    second: tuple[str, ...],
    who: n.Ref = SUBJECT,
    duration: n.Duration = None,
) -> Effects:
    pairs = (first + second, second + first)
    return give(tuple(StatSet(one, _own(who, other)) for one, other in pairs), who, duration)


@phrase(
    "STATEMENT",
    "OWNER:who STATS ((is|are) SHIFTED:sign | SHIFTS:sign) by NUMBER FOR_EACH [DURATION]",
)
@phrase("ORDER", "SHIFT:sign OWNER:who STATS by NUMBER FOR_EACH [DURATION]")
def shift_for_each(
    sign: int,
    stats: tuple[str, ...],
    number: int,
    for_each: n.Amount,
    who: n.Ref,
    duration: n.Duration = None,
) -> Effects:
    return shift(sign, stats, scaled(for_each, number), who, duration)


_LEAST = "(to a minimum of | minimum [of] | min [.] | but not below)"
same_as("LEAST", f"[,] {_LEAST} NUMBER:it [,]", f"< {_LEAST} NUMBER:it >")
_TO_A_LEAST = "(LEAST [DURATION] | DURATION LEAST)"


@phrase("PREDICATE", f"((gain~|get~|has|have) - | lose~) NUMBER CHANGEABLE:stats {_TO_A_LEAST}")
@phrase("ORDER", f"(reduce|lower) OWNER:who CHANGEABLE:stats by NUMBER {_TO_A_LEAST}")
@phrase(
    "STATEMENT",
    f"OWNER:who CHANGEABLE:stats (is (reduced|lowered)|drops|goes down) by NUMBER {_TO_A_LEAST}",
)
def lose_down_to(
    number: int,
    stats: tuple[str, ...],
    least: int,
    who: n.Ref = SUBJECT,
    duration: n.Duration = None,
) -> Effects:
    """No stat but ATK goes below 0 in any case."""
    spare = n.at_most(n.Sum((_own(who, stats[0]), -least)), number)
    loss = spare if least or stats == ("atk",) else number
    return give(change(loss, stats, -1), who, duration)


@phrase(
    "PREDICATE",
    f"({CANT} move more | (can|may) move no more) than NUMBER"
    " (hex|hexes) [(a|per|each) turn] [DURATION]",
)
@phrase(
    "PREDICATE",
    "(can|may) (only move | move only | move at most) NUMBER"
    " (hex|hexes) [(a|per|each) turn] [DURATION]",
)
def moves_at_most(number: int, duration: n.Duration = None) -> Effects:
    return give((StatSet("move", number, is_limit=True),), SUBJECT, duration)


@phrase("PREDICATE", f"({CANT} | doesn't | does not) benefit from [its] armor [DURATION]")
@phrase("STATEMENT", "WHOSE:who armor (is ignored | has no effect) [DURATION]")
def no_armor(who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return set_stat(("armor",), who, 0, duration)


@phrase("ORDER", "steal PLAIN_BONUS:changes from WHO [DURATION]")
def steal(changes: Traits, who: n.Ref, duration: n.Duration = None) -> Effects:
    losses = tuple(n.changed(e, amount=scaled(e.amount, -1)) for e in n.find(changes, StatChange))
    victim = marked(hinted(who, "other"), single=True)
    return give(losses, victim, duration) + give(changes, n.This(), duration)


@phrase("STATEMENT", "CHANGES_FIRST:traits [DURATION]")
def no_subject(traits: Traits, at: Span, duration: n.Duration = None) -> Effects | None:
    """A line that opens "+2 ATK against Horrors" is about its own unit."""
    return give(traits, mention(n.This(), opening(at)), duration) if at[0] == 0 else None


same_as("CHANGES_FIRST", "BONUS:it")


@phrase(
    "PREDICATE", "(gain~|get~|has|have|suffer~|take~) (a|an) CHANGES (bonus|penalty) [DURATION]"
)
def bonus_in_words(changes: Traits, duration: n.Duration = None) -> Effects:
    return give(changes, SUBJECT, duration)


@phrase("CHANGE", "(a|an) SIGN NUMBER (bonus|penalty) to [its] STATS")
def bonus_to(sign: int, number: int, stats: tuple[str, ...]) -> Traits:
    return change(number, stats, sign)


@phrase("CHANGE", f"(NUMBER {MORE} | an {MORE} NUMBER) STATS")
def so_much_more(number: int, stats: tuple[str, ...]) -> Traits:
    return change(number, stats)


@phrase("CHANGE", "NUMBER (less|fewer) STATS")
def so_much_less(number: int, stats: tuple[str, ...]) -> Traits:
    return change(number, stats, -1)


@phrase("CHANGE", "(bonus|extra|additional) STATS EQUAL", "a bonus to [its] STATS EQUAL")
def bonus_equal_to(stats: tuple[str, ...], equal: n.Amount) -> Traits:
    return change(equal, stats)


@phrase("CHANGE", "SIGN NUMBER ((to|on) [its|their|all] attack roll~ | to hit)")
def to_the_roll(sign: int, number: int) -> Traits:
    return change(number, ("atk",), sign)


@phrase(
    "PREDICATE",
    "(can|may) move (NUMBER [more|extra|additional] (hex|hexes) (further|farther) | "
    f"(NUMBER {MORE} | an {MORE} [NUMBER]) (hex|hexes)) [DURATION]",
)
def moves_further(number: int = 1, duration: n.Duration = None) -> Effects:
    return give(change(number, ("move",)), SUBJECT, duration)


@phrase("PREDICATE", f"{CANT} have more than NUMBER CHANGEABLE:stats [DURATION]")
def has_at_most(number: int, stats: tuple[str, ...], duration: n.Duration = None) -> Effects:
    return give((StatSet(stats[0], number, is_limit=True),), SUBJECT, duration)


@phrase("ORDER", "add (AMOUNT|+ AMOUNT|TERM:amount) to OWNER:who STATS [DURATION]")
@phrase("PREDICATE", "add~ (AMOUNT|TERM:amount) to (its|their) [own] STATS [DURATION]")
def add_to(
    amount: n.Amount, stats: tuple[str, ...], who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return shift(1, stats, amount, who, duration)


@phrase(
    "ORDER",
    "(subtract|take|remove|knock) AMOUNT (from|off [of]) OWNER:who STATS [DURATION]",
    "(strip|remove|subtract) AMOUNT STATS from OBJECT:who [DURATION]",
)
def take_from(
    amount: n.Amount, stats: tuple[str, ...], who: n.Ref, duration: n.Duration = None
) -> Effects | None:
    """To remove DMG from a unit is to heal it."""
    return None if "dmg" in stats else shift(-1, stats, amount, who, duration)


@phrase("ORDER", "(remove|strip) (all [of] OWNER:who armor | all armor from OBJECT:who) [DURATION]")
@phrase("ORDER", "strip OBJECT:who of [all] its armor [DURATION]")
def strip_armor(who: n.Ref, duration: n.Duration = None) -> Effects:
    return no_armor(who, duration)


@phrase(
    "PREDICATE",
    "(gain~ WHOSE:model CHANGEABLE:stats | add~ WHOSE:model CHANGEABLE:stats to"
    " (its|their) own) [DURATION]",
)
def gains_anothers(
    model: n.Ref, stats: tuple[str, ...], duration: n.Duration = None
) -> Effects | None:
    if isinstance(named(model), Pronoun):
        return None
    return give(change(n.StatOf(measured(model), stats[0]), stats), SUBJECT, duration)


@phrase("CHANGE", f"(an {MORE} point | NUMBER {MORE} point~) of STATS")
def more_points(stats: tuple[str, ...], number: int = 1) -> Traits:
    return change(number, stats)


@phrase(
    "PREDICATE", "(can|may) attack [from] NUMBER (hex|hexes) (further|farther) [away] [DURATION]"
)
def reaches_further(number: int, duration: n.Duration = None) -> Effects:
    return give(change(number, ("reach",)), SUBJECT, duration)
