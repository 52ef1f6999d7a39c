"""A stat as a subject or object: "raise its ATK by 2", "its Move is halved"."""

from typing import Literal, NamedTuple

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits, marked
from cards.language.flaws import Flaw
from cards.language.listings import ability, add_examples
from cards.language.mechanics.amounts import scaled
from cards.language.mechanics.granting import give
from cards.language.mechanics.minimums import no_lower
from cards.language.mechanics.stats import Bound, StatChange, StatSet, change, may_count_actions
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import AND, CANT, phrase, same_as, table

Stats = tuple[str, ...]


class Owned(NamedTuple):
    """Some stats of some units."""

    who: n.Ref
    stats: Stats


class Alteration(NamedTuple):
    """What is done to a stat: it changes by `amount`, is multiplied by it, or is bound by it."""

    how: Bound | Literal["by", "times", "halved"]
    amount: n.Amount = 0


table("ITS_ROLLS", {"attack rolls": ("atk",)})


@phrase(
    "OWNED", "OWNER:who (STATS|ITS_ROLLS:stats)", "[both] the (STATS|ITS_ROLLS:stats) of OBJECT:who"
)
@phrase("OWN_STATS", "(its|their) [own] (STATS|ITS_ROLLS:stats)")
def owned(stats: Stats, who: n.Ref = SUBJECT) -> Owned:
    return Owned(who, stats)


def own_stat(who: n.Ref, stat: str) -> n.Amount:
    return n.StatOf(who if who is SUBJECT else n.Again(marked(who, single=True)), stat)


def _traits(owned: Owned, alteration: Alteration, rounding: str = "") -> Traits:
    (who, stats), (how, amount) = owned, alteration
    if how == "by":
        return change(amount, stats)
    if how == "times":
        more = amount - 1 if isinstance(amount, int) else 0
        return tuple(StatChange(each, scaled(own_stat(who, each), more)) for each in stats)
    if how == "halved":
        # The rounding is of what is left, so what is taken away is rounded the other way.
        up = rounding == "down"
        return tuple(StatChange(each, n.Scaled(own_stat(who, each), -1, 2, up)) for each in stats)
    return tuple(StatSet(each, amount, how) for each in stats)


# The verbs. Each is listed as an order, as what a stat does, and as what is done to it.

table("SHIFT", {"increase|raise|boost|improve": 1, "reduce|lower|decrease|drop|cut|weaken": -1})
table("SHIFTS_IT", {"increases|raises|boosts|improves": 1, "reduces|lowers|decreases|cuts": -1})
table("SHIFTS", {"increase~ | rise~ | improve~ | (goes|go) up": 1})
table("SHIFTS", {"decrease~ | drop~ | fall~ | (goes|go) down": -1})
table("SHIFTED", {"increased|raised|boosted|improved": 1})
table("SHIFTED", {"reduced|lowered|decreased|dropped|cut": -1})
table("MULTIPLY", {"double~": Alteration("times", 2), "triple~": Alteration("times", 3)})
table("MULTIPLY", {"halve~": Alteration("halved")})
table("ALTERED", {"doubled": Alteration("times", 2), "tripled": Alteration("times", 3)})
table("ALTERED", {"halved | cut in half": Alteration("halved")})
table("COMPARED", {"higher|greater": 1, "lower|less": -1})

same_as("SIZE", "AMOUNT:it", "TERM:it", "NUMBER:it (point~|each|apiece)")


@phrase("SIZE", "NUMBER FOR_EACH [CAP]")
def size_for_each(number: int, for_each: n.Amount, cap: int | None = None) -> n.Amount:
    size = scaled(for_each, number)
    return size if cap is None else n.at_most(size, cap)


@phrase("ALTERED", "SHIFTED:sign by SIZE", "NUMBER:size [point~] COMPARED:sign")
@phrase("ALTERS", "[each|both|all] SHIFTS:sign by SIZE")
def shifted_by(sign: int, size: n.Amount) -> Alteration:
    return Alteration("by", scaled(size, sign))


@phrase("ALTERED", "SHIFTED:sign to NUMBER")
@phrase("ALTERS", "SHIFTS:sign to NUMBER")
def shifted_to(sign: int, number: int) -> Alteration:
    """What is "reduced to 1" is never raised to it, and what is "raised to 5" is never lowered."""
    return Alteration("at least" if sign > 0 else "at most" if number else "exactly", number)


@phrase("ALTERED", "((set|changed) to | (set|fixed) at | treated as | considered) NUMBER:value")
@phrase(
    "ALTERS",
    "(become~ | (is|are) [always|now] | count~ as) NUMBER:value",
    "(is [always] | becomes) EQUAL:value",
    "(is [always] | becomes) the same as TERM:value",
    "(is [always] | equals | becomes) WORKED_OUT:value",
)
def set_to(value: n.Amount) -> Alteration:
    return Alteration("exactly", value)


@phrase("WORKED_OUT", "MEASURE")
def worked_out(measure: n.Amount) -> n.Amount | None:
    return None if isinstance(measure, int) else measure


_ABOVE = "((be|go|rise|be (raised|increased)) (above|over|(higher|more|greater) than) | exceed)"
_BELOW = "(be|go|drop|fall|be (reduced|lowered)) (below|under|(lower|less) than)"


@phrase("ALTERED", "(capped at | limited to | at most | never (above|(higher|more) than)) NUMBER")
@phrase("ALTERS", f"{CANT} {_ABOVE} NUMBER")
def capped(number: int) -> Alteration:
    return Alteration("at most", number)


@phrase("ALTERED", "([always] at least | never (below|(lower|less) than)) NUMBER")
@phrase("ALTERS", f"({CANT} {_BELOW} | never (goes|drops|falls) below) NUMBER")
def floored(number: int) -> Alteration:
    return Alteration("at least", number)


same_as("ALTERS", "(is|are) [each|both|all] ALTERED:it", "MULTIPLY:it")


class Altering(NamedTuple):
    owned: Owned
    alteration: Alteration


@phrase("ALTER", "MULTIPLY:alteration OWNED")
@phrase("IS_ALTERED", "OWNED ALTERS:alteration")
@phrase(
    "HAS_ALTERED",
    "(has|have) OWN_STATS:owned ALTERED:alteration",
    "MULTIPLY:alteration OWN_STATS:owned",
)
def altering(owned: Owned, alteration: Alteration) -> Altering:
    return Altering(owned, alteration)


@phrase("ALTER", "SHIFT:sign OWNED by SIZE")
@phrase("IS_ALTERED", "this unit SHIFTS_IT:sign OWNED by SIZE")
def shift_by(sign: int, owned: Owned, size: n.Amount) -> Altering:
    return Altering(owned, shifted_by(sign, size))


@phrase("ALTER", "SHIFT:sign OWNED to NUMBER")
def shift_to(sign: int, owned: Owned, number: int) -> Altering:
    return Altering(owned, shifted_to(sign, number))


@phrase("ALTER", "(set|change) OWNED to (NUMBER:value|TERM:value)", "treat OWNED as NUMBER:value")
def set_it(owned: Owned, value: n.Amount) -> Altering:
    return Altering(owned, set_to(value))


@phrase("ALTER", "cut OWNED in half")
def cut_in_half(owned: Owned) -> Altering:
    return Altering(owned, Alteration("halved"))


@phrase("ALTER", "add [+] (AMOUNT:size|TERM:size) to OWNED")
@phrase("HAS_ALTERED", "add~ [+] (AMOUNT:size|TERM:size) to OWN_STATS:owned")
def add_to(size: n.Amount, owned: Owned) -> Altering:
    return shift_by(1, owned, size)


@phrase("ALTER", "(subtract|take [away]|remove|knock|strip) AMOUNT:size (from|off [of]) OWNED")
@phrase("ALTER", "(take away|remove|strip [away]|destroy) NUMBER:size [point~] of OWNED")
@phrase(
    "HAS_ALTERED",
    "(subtract~ NUMBER:size from | lose~ NUMBER:size (of | point~ (from|off))) OWN_STATS:owned",
)
def take_from(size: n.Amount, owned: Owned, text: str) -> Altering | None:
    """To remove DMG from a unit is to heal it."""
    may_heal = "dmg" in owned.stats and not text.casefold().startswith("subtract")
    return None if may_heal else shift_by(-1, owned, size)


@phrase("HAS_ALTERED", "(has|have|get~) TIMES STATS", "(has|have) TIMES (its|their) [usual] STATS")
def has_multiple(times: int, stats: Stats, text: str) -> Altering | None:
    """ "Gets double DMG" may be said of the DMG that it takes."""
    is_unclear = "dmg" in stats or may_count_actions(text)
    return None if is_unclear else Altering(owned(stats), Alteration("times", times))


@phrase("HAS_ALTERED", "(has|have) (a|an) STATS of NUMBER", "(has|have) only NUMBER STATS")
@phrase("HAS_ALTERED", "(is|are) limited to NUMBER STATS", f"{CANT} have more than NUMBER STATS")
def has_so_much(stats: Stats, number: int, text: str) -> Altering | None:
    is_exact = " of " in text.casefold()
    if not is_exact and may_count_actions(text):
        return None
    return Altering(owned(stats), set_to(number) if is_exact else capped(number))


@phrase("HAS_ALTERED", f"{CANT} have less than NUMBER STATS")
def has_no_less(stats: Stats, number: int) -> Altering:
    return Altering(owned(stats), floored(number))


@phrase("HAS_ALTERED", "(has|have) CHANGEABLE:stats EQUAL")
def has_equal(stats: Stats, equal: n.Amount) -> Altering:
    return Altering(owned(stats), set_to(equal))


_REST = "[ROUNDING [,] | LEAST] [DURATION [ROUNDING:later | LEAST:at_last]]"


@phrase("ORDER", f"ALTER:altering {_REST}")
@phrase("STATEMENT", f"IS_ALTERED:altering {_REST}")
@phrase("PREDICATE", f"HAS_ALTERED:altering {_REST}")
def alter(
    altering: Altering,
    at: Span,
    text: str,
    rounding: str = "",
    later: str = "",
    least: int | None = None,
    at_last: int | None = None,
    duration: n.Duration = None,
) -> Effects | None:
    is_half, leasts = altering.alteration.how == "halved", {least, at_last} - {None}
    if len(leasts) > 1 or (rounding and later) or ((rounding or later) and not is_half):
        return None
    traits: Traits | None = _traits(*altering, rounding or later)
    for each in leasts:
        traits = traits and no_lower(traits, each or 0)
    if not traits:
        return None
    effects = give(traits, altering.owned.who, duration)
    if is_half and not (rounding or later):
        message = "A half needs “, rounded up” or “, rounded down” after it."
        return (*effects, Flaw("error", "no-rounding", message, at, f"{text}, rounded up"))
    return effects


_ITS_OWN = "OWN_STATS:other"


@phrase("ORDER", f"SHIFT:sign OWNED by NUMBER {AND} {_ITS_OWN} by NUMBER:second [DURATION]")
@phrase(
    "STATEMENT",
    f"OWNED (SHIFTS:sign | is SHIFTED:sign) by NUMBER {AND} {_ITS_OWN} by NUMBER:second [DURATION]",
)
@phrase("ORDER", f"add NUMBER to OWNED {AND} NUMBER:second to {_ITS_OWN} [DURATION]")
def shift_two(
    owned: Owned, number: int, other: Owned, second: int, sign: int = 1, duration: n.Duration = None
) -> Effects:
    traits = change(number, owned.stats, sign) + change(second, other.stats, sign)
    return give(traits, owned.who, duration)


@phrase("ORDER", f"set OWNED to NUMBER {AND} {_ITS_OWN} to NUMBER:second [DURATION]")
@phrase("ORDER", f"SHIFT:sign OWNED to NUMBER {AND} {_ITS_OWN} to NUMBER:second [DURATION]")
def set_two(
    owned: Owned, number: int, other: Owned, second: int, sign: int = 0, duration: n.Duration = None
) -> Effects:
    first, last = (shifted_to(sign, e) if sign else set_to(e) for e in (number, second))
    return give(_traits(owned, first) + _traits(other, last), owned.who, duration)


@phrase("PREDICATE", "lose~ half [of] OWN_STATS:owned ROUNDING [,] [DURATION]")
@phrase("PREDICATE", "lose~ half [of] OWN_STATS:owned DURATION ROUNDING")
def loses_half(owned: Owned, rounding: str, duration: n.Duration = None) -> Effects:
    """Here the rounding is of what is lost."""
    left = "up" if rounding == "down" else "down"
    return give(_traits(owned, Alteration("halved"), left), SUBJECT, duration)


@phrase(
    "PREDICATE", "(lose~ (all [of] [its|their] | its | their) | (has|have) no) STATS [DURATION]"
)
@phrase("PREDICATE", "(has|have) ZERO STATS DURATION")
def has_none(
    stats: Stats, zero: int = 0, duration: n.Duration = None, text: str = ""
) -> Effects | None:
    """ "Loses its attack" is about its turn, and so may "loses its move" be."""
    words = text.casefold().split()[1:3]
    if "all" not in words and ("attack" in words or (words == ["its", "move"] and not duration)):
        return None
    return give(_traits(owned(stats), set_to(0)), SUBJECT, duration)


@phrase("BASE_STAT", "[a] base (CHANGEABLE:stats [of] NUMBER)", "NUMBER base CHANGEABLE:stats")
def base_stat(stats: Stats, number: int) -> Traits:
    return (StatSet(stats[0], number, "a base of"),)


@phrase("PREDICATE", f"(has|have) BASE_STAT:first [{AND} BASE_STAT:second] [DURATION]")
def has_base(first: Traits, second: Traits = (), duration: n.Duration = None) -> Effects:
    return give(first + second, SUBJECT, duration)


@phrase("STATEMENT", "OWNER:who base CHANGEABLE:stats (is|becomes) NUMBER [DURATION]")
def base_is(who: n.Ref, stats: Stats, number: int, duration: n.Duration = None) -> Effects:
    return give(base_stat(stats, number), who, duration)


add_examples(
    302,
    "Stats",
    ability("-Tar Pit: Adjacent enemies have their Move halved, rounded down."),
    ability("-Sure Footed: This unit's Move can't go below 2."),
)
