"""The ways to say that a unit takes more or less DMG: "takes 1 less", "spells deal double to it".

A SHARE is the trait that makes the change, before it is known which DMG it is for, or for how long.
"""

from typing import Final, Literal, NamedTuple

from cards.language import nodes as n
from cards.language.draft_durations import is_timed_by_it
from cards.language.drafts import SUBJECT, UNSAID, Effects, OnlyThis, filled, generic_kind, marked
from cards.language.flaws import Flaw
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.damage import Frailty
from cards.language.mechanics.granting import give
from cards.language.mechanics.multiplying import Resized
from cards.language.mechanics.shields import Shield, Sources
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import CANT, MORE, phrase, table

Size = Shield | Frailty | Resized
Spent = Literal["each", "next", "first"]

#: It is rounded down until a ROUNDING says which way.
HALF: Final = Resized("half down")
DOUBLE: Final = Resized("double")


class Terms(NamedTuple):
    """What can end a phrase about a SHARE, in any order."""

    duration: n.Duration = None
    rounding: str = ""
    least: int = 0


@phrase("TERMS", "DURATION [ROUNDING|LEAST]", "(ROUNDING [,] | LEAST) [DURATION]")
def terms(duration: n.Duration = None, rounding: str = "", least: int = 0) -> Terms:
    return Terms(duration, rounding, least)


def resize(
    size: Size,
    dmg: Sources,
    who: n.Ref,
    terms: Terms | None,
    at: Span,
    text: str,
    spent: Spent = "each",
) -> Effects | None:
    """None if the terms don't suit the size, or if it can't be spent in that way."""
    duration, rounding, least = terms or Terms()
    is_half = isinstance(size, Resized) and size.how == "half down"
    if (rounding and not is_half) or (least and not (isinstance(size, Shield) and size.amount)):
        return None
    if is_half and not rounding:
        message = "A half needs “, rounded up” or “, rounded down” after it."
        return (Flaw("error", "no-rounding", message, at, f"{text}, rounded up"),)
    size = n.changed(size, only=dmg.only, by=dmg.by, least=least, spent=spent, once=spent == "next")
    if rounding:
        size = n.changed(size, how=f"half {rounding}")
    # "No more than 3 DMG this turn" is a limit on the turn's total.
    if getattr(size, "how", "") == "at most" and duration == "end of turn" and dmg == Sources():
        return None
    if spent == "first" and not isinstance(size, Shield):
        return None
    return give((size,), who, duration)


@phrase("SHARE", "NUMBER [point~] (less|fewer) | - NUMBER")
@phrase("MADE", "(reduced|lowered|lessened) by NUMBER")
def less(number: int) -> Size:
    return Shield(number)


@phrase("SHARE", f"NUMBER [point~ [of]] {MORE} | an {MORE} NUMBER | + NUMBER")
@phrase("MADE", "(increased|raised) by NUMBER")
def more(number: int) -> Size:
    return Frailty(number)


@phrase("SHARE", "(at most | no more than | a maximum of) NUMBER")
@phrase("MADE", "(capped at | limited to | reduced to) NUMBER")
def at_most(number: int) -> Size:
    return Resized("at most", most=number) if number else Shield()


table("SHARE", {"no": Shield(), "double | twice [as much|the]": DOUBLE, "half [as much|the]": HALF})
table("MADE", {"prevented|ignored|negated|blocked": Shield(), "doubled": DOUBLE, "halved": HALF})
table("RESIZE", {"double": DOUBLE, "halve": HALF})

_TAKES = "(take~|suffer~)"
_EACH_TIME = "[at (once|a time) | per (hit|source) | in (one|a single) hit]"
_ALL = "[all|any|the]"
_HURT = "(dmg|hurt|harm|deal [any] dmg to)"
_CANT_HURT = f"({CANT} | don't | do not | never) {_HURT}"


@phrase(
    "PREDICATE",
    f"[only] {_TAKES} [only] SHARE:size DMG {_EACH_TIME} [TERMS]",
    f"(({CANT}|never) (take~|be dealt) more than) MOST:size DMG {_EACH_TIME} [TERMS]",
    f"{CANT} be dealt more than MOST:size dmg by SOURCES:dmg [TERMS]",
    f"(only {_TAKES} | {_TAKES} only) MOST:size dmg from MEANS_OF_DMG:dmg [TERMS]",
    "(ignore~|resist~|block~) SAVED_POINTS:size dmg from MEANS_OF_DMG:dmg [TERMS]",
)
@phrase(
    "STATEMENT",
    "[all|any] DMG DEALT_TO:who [(by|from) SOURCES:dmg] is MADE:size [TERMS]",
    "[all|any] DMG DEALT_TO:who DURATION is MADE:size",
    f"[all] SOURCES:dmg {CANT} deal more than MOST:size dmg to GROUP:who [TERMS]",
    "no [one|single] ONE_MEANS:dmg can deal more than MOST:size dmg to GROUP:who [TERMS]",
)
@phrase(
    "ORDER",
    f"(reduce|lower) {_ALL} DMG DEALT_TO:who [(by|from) SOURCES:dmg] by SAVED_POINTS:size [TERMS]",
    f"(reduce|lower) {_ALL} DMG (against|on) GROUP:who by SAVED_POINTS:size [TERMS]",
    f"increase {_ALL} DMG DEALT_TO:who [(by|from) SOURCES:dmg] by EXTRA_POINTS:size [TERMS]",
    f"RESIZE:size {_ALL} DMG DEALT_TO:who [(by|from) SOURCES:dmg] [TERMS]",
    "prevent SAVED_POINTS:size of (all|any|the) DMG DEALT_TO:who [TERMS]",
    "prevent SAVED_POINTS:size dmg from MEANS_OF_DMG:dmg (against|on|that hit~) GROUP:who [TERMS]",
)
def takes(
    size: Size,
    dmg: Sources,
    at: Span,
    text: str,
    who: n.Ref = SUBJECT,
    terms: Terms | None = None,
    duration: n.Duration = None,
) -> Effects | None:
    return resize(size, dmg, who, terms or Terms(duration), at, text)


phrase("MOST", "NUMBER")(at_most)
phrase("SAVED_POINTS", "NUMBER [point~ of]")(less)
phrase("EXTRA_POINTS", "NUMBER")(more)
table("THE_ATTACKERS", {"attackers": Sources("attacks")})
table("ONE_MEANS", {"attack": Sources("attacks"), "spell": Sources("spells"), "source": Sources()})


@phrase("PREDICATE", "take~ [only] half dmg ROUNDING [,] from SOURCES:dmg [DURATION]")
def takes_half_from(
    rounding: str, dmg: Sources, at: Span, text: str, duration: n.Duration = None
) -> Effects | None:
    return resize(HALF, dmg, SUBJECT, Terms(duration, rounding), at, text)


@phrase("STATEMENT", f"WHO:_ reduces {_ALL} DMG DEALT_TO:who by SAVED_POINTS:size [TERMS]")
def reduces(
    _: n.Ref, dmg: Sources, who: n.Ref, size: Size, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    is_own = text.casefold().startswith("this unit ")
    return resize(size, dmg, who, terms, at, text) if is_own else None


table("ENEMY_MEANS", {"enemy attacks": Sources("attacks", (ENEMY,))})
table("ENEMY_MEANS", {"(enemy | your opponent 's) spells": Sources("spells", (ENEMY,))})


@phrase(
    "PREDICATE",
    f"{_TAKES} SHARE:size dmg from SOURCES:dmg [,] (and|but) SHARE:other [dmg] from SOURCES:rest"
    " [DURATION]",
)
def takes_two_ways(
    size: Size, dmg: Sources, other: Size, rest: Sources, duration: n.Duration = None
) -> Effects | None:
    """A half needs its rounding, and a limit may be on the two together."""
    if any(getattr(each, "how", "double") != "double" for each in (size, other)):
        return None
    pairs = ((size, dmg), (other, rest))
    return give(tuple(n.changed(e, only=only, by=by) for e, (only, by) in pairs), SUBJECT, duration)


@phrase(
    "PREDICATE",
    f"{_TAKES} SHARE:size dmg from (attacks and spells | spells and attacks) [DURATION]",
)
def takes_from_both(size: Size, duration: n.Duration = None) -> Effects | None:
    return takes_two_ways(size, Sources("attacks"), size, Sources("spells"), duration)


_DEALS = "[only] deal~ [only] SHARE:size dmg"


@phrase(
    "STATEMENT",
    f"[all] MEANS_OF_DMG:dmg {_DEALS} (to|against) GROUP:who [TERMS]",
    f"[all] MEANS_OF_DMG:dmg ([made|cast] (against|on) | targeting | that (hit~|target~))"
    f" GROUP:who {_DEALS} [to it] [TERMS]",
)
@phrase("STATEMENT", f"ENEMY_MEANS:dmg {_DEALS} (to|against) GROUP:who [TERMS]")
@phrase("STATEMENT", f"ENEMY_MEANS:dmg [made|cast] (against|on) GROUP:who {_DEALS} [TERMS]")
def deal_to(
    dmg: Sources, size: Size, who: n.Ref, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    return resize(as_dealt(size), dmg, who, terms, at, text)


def as_dealt(size: Size) -> Size:
    """What an attack or a spell "deals" is changed before Armor is taken from it."""
    return n.changed(size, before_armor=getattr(size, "how", "") != "at most")


@phrase("STATEMENT", f"SOURCES:dmg {_CANT_HURT} GROUP:who [DURATION]")
@phrase("STATEMENT", "SOURCES:dmg deals no dmg to GROUP:who [DURATION]")
@phrase("STATEMENT", "VICTIMS:many deal no dmg to GROUP:who [DURATION]")
def cannot_hurt(
    who: n.Ref, dmg: Sources | None = None, many: n.Kind | None = None, duration: n.Duration = None
) -> Effects | None:
    dmg = dmg or Sources(None, many.tests if many else ())
    if n.find(dmg.by, n.Among) and is_timed_by_it(duration):
        return None
    if (kind := generic_kind(who)) and n.find(dmg.by, n.Among):
        # It is said of the dealer, so the Range doesn't limit the units that are kept safe.
        who = marked(who, ref=anywhere(kind))
    return None if UNSAID in n.walk(dmg.by) else give((Shield(None, "each", *dmg),), who, duration)


@phrase(
    "PREDICATE",
    "can only be (damaged|hurt|harmed) by MEANS_OF_DMG:dmg [DURATION]",
    "(only take~ dmg | take~ dmg only | can only take dmg) from MEANS_OF_DMG:dmg [DURATION]",
)
def only_hurt_by(dmg: Sources, duration: n.Duration = None) -> Effects:
    others = (e for e in ("attacks", "spells", "abilities") if e not in (dmg.only or ""))
    return give(tuple(n.changed(Shield(), only=each) for each in others), SUBJECT, duration)


@phrase("PREDICATE", f"{CANT} be (damaged|harmed|hurt) by MANY [TERMS]")
def safe_from_around(
    many: n.Kind, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    return takes_from_around(Shield(), at, text, many, terms=terms)


@phrase("PREDICATE", f"{_TAKES} SHARE:size dmg from [ADJECTIVES] attackers [QUALIFIERS] [TERMS]")
def takes_from_attackers(
    size: Size,
    at: Span,
    text: str,
    adjectives: Tests = (),
    qualifiers: Tests = (),
    terms: Terms | None = None,
) -> Effects | None:
    by = filled(adjectives + qualifiers, UNSAID, OnlyThis(SUBJECT, n.This(), at))
    return resize(size, Sources("attacks", by), SUBJECT, terms, at, text) if by else None


@phrase(
    "PREDICATE",
    f"{_TAKES} SHARE:size dmg (when|whenever|(each|every) time)"
    " ((it (is|'s) | they are) hit [by an attack] | an attack hits (it|them)) [TERMS]",
)
def takes_when_hit(size: Size, at: Span, text: str, terms: Terms | None = None) -> Effects | None:
    return resize(size, Sources("attacks"), SUBJECT, terms, at, text)


@phrase(
    "PREDICATE",
    f"{_TAKES} SHARE:size dmg from [MEANS_OF_DMG:dmg [made|cast] (by|from)] MANY [TERMS]",
    f"{_TAKES} SHARE:size dmg from MEANS_OF_DMG:dmg [made|cast] AFAR [TERMS]",
)
@phrase("PREDICATE", f"{_TAKES} SHARE:size dmg from THE_ATTACKERS:dmg QUALIFIERS:afar [TERMS]")
def takes_from_around(
    size: Size,
    at: Span,
    text: str,
    many: n.Kind | None = None,
    afar: Tests = (),
    dmg: Sources | None = None,
    terms: Terms | None = None,
) -> Effects | None:
    """A bare "adjacent" is read only of the source, since it could be measured from either."""
    tests = many.tests if many else afar
    if UNSAID not in n.walk(tests) and many:
        return None
    by = filled(tests, UNSAID, OnlyThis(SUBJECT, n.This(), at))
    return resize(size, Sources(dmg and dmg.only, by), SUBJECT, terms, at, text)


add_examples(
    1052,
    "Forbidding and protecting",
    spell(
        "2 Uses -Mark; Range 2: Attacks against target enemy deal 1 more DMG for 2 turns.",
        note="“Deal more” counts before Armor. “Takes more” counts only if some DMG gets past it.",
    ),
    ability("-Ghostly: This unit can only be damaged by spells."),
)
