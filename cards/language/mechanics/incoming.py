"""DMG that is changed as it arrives: "if it would take DMG, halve it", "the next DMG it takes"."""

from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Mention, named
from cards.language.flaws import ambiguity
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.dice import ROLL, Roll
from cards.language.mechanics.granting import give
from cards.language.mechanics.shields import Chance, Shield, Sources
from cards.language.mechanics.taking import (
    DOUBLE,
    HALF,
    Size,
    Spent,
    Terms,
    as_dealt,
    at_most,
    resize,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.registry import phrase, same_as, table


class Incoming(NamedTuple):
    """Which DMG to which units, and how many times."""

    who: n.Ref
    dmg: Sources
    spent: Spent = "each"
    duration: n.Duration = None
    names_source: bool = False
    """It is worded from the other side, so that "it deals" can follow."""

    @property
    def may_be_shared(self) -> bool:
        """ "The next time an ally would take DMG" may be one time for all, or one for each."""
        who = named(self.who)
        return self.spent != "each" and isinstance(who, n.Each) and not n.is_one(who.kind)


same_as("SUFFERER", "PARTY:it", "GROUP:it")


@phrase("WOULD_TAKE", "SUFFERER:who would (take|be dealt|suffer) [any] DMG [by SOURCES:dmg]")
@phrase("DOES_TAKE", "SUFFERER:who (takes|is dealt) [any] DMG [by SOURCES:dmg]")
def would_take(who: n.Ref, dmg: Sources) -> Incoming:
    return Incoming(who, dmg)


@phrase("DOES_TAKE", "SUFFERER:who is hit [by an attack]")
def is_hit(who: n.Ref) -> Incoming:
    return Incoming(who, Sources("attacks"))


@phrase(
    "WOULD_TAKE",
    "(MEANS_OF_DMG:dmg | a source | something | anything) would (deal dmg to | dmg) SUFFERER:who",
)
def would_deal(who: n.Ref, dmg: Sources | None = None) -> Incoming:
    return Incoming(who, dmg or Sources(), names_source=True)


A_TURN = "(each|every|in a|per) turn"
_TAKE = "(WOULD_TAKE:it | DOES_TAKE:it)"


@phrase(
    "INCOMING",
    "(if|when|whenever|(each|every|any) time) WOULD_TAKE:it [DURATION]",
    "(when|whenever|(each|every|any) time) DOES_TAKE:it [DURATION]",
)
def each_time(it: Incoming, duration: n.Duration = None) -> Incoming:
    return it._replace(duration=duration)


@phrase("INCOMING", f"the next time {_TAKE} [DURATION]")
def next_time(it: Incoming, at: Span, text: str, duration: n.Duration = None) -> Incoming:
    return it._replace(who=_each_for_itself(it.who, at, text), spent="next", duration=duration)


def _each_for_itself(who: n.Ref, at: Span, text: str) -> n.Ref:
    """Each unit counts its own next time, whereas "an ally" would have them all share one."""
    if not isinstance(who, Mention):
        return who
    word = text[who.at[0] - at[0] :].split()[0]
    if word.casefold() not in ("a", "an", "any", "one", "another"):
        return who
    return ambiguity("The checker can count this for one unit, not for a group. Name it.", who.at)


@phrase(
    "INCOMING",
    f"the first time ({A_TURN} [that] {_TAKE} | {_TAKE} {A_TURN})",
    f"once {A_TURN} [,] (when|if) WOULD_TAKE:it",
)
def first_time(it: Incoming, at: Span, text: str) -> Incoming:
    return it._replace(who=_each_for_itself(it.who, at, text), spent="first")


THAT_DMG = "(it | (that|the) dmg)"

table(
    "OUTCOME",
    {
        f"(prevent|ignore|negate|cancel) [all of] {THAT_DMG} | it takes none": Shield(),
        f"double {THAT_DMG}": DOUBLE,
        f"halve {THAT_DMG}": HALF,
    },
)
same_as(
    "OUTCOME",
    f"(prevent|ignore) SAVED_POINTS:it (of {THAT_DMG} | dmg)",
    f"(reduce|lower) {THAT_DMG} (by SAVED_POINTS:it | to MOST:it)",
    f"increase {THAT_DMG} by EXTRA_POINTS:it",
    "(that|the) dmg is MADE:it",
    "it (takes | (is|'s) dealt) NEW_SHARE:it",
)
same_as(
    "NEW_SHARE",
    "SHARE:it [that [much]] [dmg]",
    "that much [dmg] (plus EXTRA_POINTS:it | minus SAVED_POINTS:it)",
)


@phrase("DEEDS", "INCOMING , [instead] OUTCOME:size [instead] [TERMS] [instead]")
def on_arrival(
    incoming: Incoming, size: Size, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    who, dmg, spent, duration, _ = incoming
    # After the outcome, a duration could be how long that alone lasts.
    if incoming.may_be_shared or (terms and terms.duration):
        return None
    return resize(size, dmg, who, (terms or Terms())._replace(duration=duration), at, text, spent)


table(
    "EACH_TIME",
    {
        "is hit [by an attack]": Sources("attacks"),
        "takes dmg | is (damaged | dealt dmg)": Sources(),
    },
)


@phrase("PREDICATE", "takes SHARE:size dmg (when|whenever|each time) it EACH_TIME:dmg [TERMS]")
def whenever_it_does(
    size: Size, dmg: Sources, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    return resize(size, dmg, SUBJECT, terms, at, text)


@phrase(
    "DEEDS",
    "INCOMING , ROLLING (.|:|;|,) (ON_ROLL:shown | if FACT:shown) [,] OUTCOME:size",
)
def by_chance(
    incoming: Incoming, rolling: tuple[Roll], shown: n.Condition, size: Size, at: Span, text: str
) -> Effects | None:
    if not (isinstance(shown, n.Within) and shown.amount == ROLL and isinstance(size, Shield)):
        return None
    (roll,) = rolling
    top = roll.dice * roll.sides
    chance = Chance(roll.dice, roll.sides, shown.least or roll.dice, min(shown.most or top, top))
    is_sound = incoming.spent == "each" and chance.least <= chance.most
    return on_arrival(incoming, n.changed(size, chance=chance), at, text) if is_sound else None


@phrase("DEEDS", "INCOMING , it deals NEW_SHARE:size [instead] [TERMS] [instead]")
def dealt_otherwise(
    incoming: Incoming, size: Size, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    return on_arrival(incoming, as_dealt(size), at, text, terms) if incoming.names_source else None


@phrase(
    "DEEDS",
    "(if|when|whenever) SUFFERER:who would (take|be dealt) BOUNDS DMG [at once] ,"
    " (it takes [only] NUMBER [dmg] instead | reduce (it|(that|the) dmg) to NUMBER)",
)
def capped(
    who: n.Ref, bounds: Bounds, dmg: Sources, number: int, at: Span, text: str
) -> Effects | None:
    is_a_cap = number > 0 and bounds in ((number, None), (number + 1, None))
    return resize(at_most(number), dmg, who, None, at, text) if is_a_cap else None


@phrase("ORDER", "(prevent|ignore) (any|all) DMG of BOUNDS DEALT_TO:who [DURATION]")
@phrase("PREDICATE", "ignore~ [any|all] (DMG | MEANS_OF_DMG:dmg) of BOUNDS [dmg] [DURATION]")
@phrase(
    "DEEDS", f"(if|when|whenever) SUFFERER:who would take BOUNDS DMG , (prevent|ignore) {THAT_DMG}"
)
def ignores_small(
    dmg: Sources, bounds: Bounds, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects | None:
    shield = Shield(None, "each", *dmg, most=bounds[1])
    return give((shield,), who, duration) if bounds[0] is None and bounds[1] else None


# One dealing, named by a noun.

_ATTACKS = Sources("attacks")
same_as("A_DEALING", "[(instance|source) of] DMG:it")
table("A_DEALING", {"hit": _ATTACKS})
_HITS = "(that (hits | would (hit|dmg) | damages) | to hit)"


@phrase("ONE_DEALING", "the next A_DEALING:dmg DEALT_TO:who [DURATION]")
@phrase("ONE_DEALING", f"the next ONE_MEANS:dmg {_HITS} GROUP:who [DURATION]")
def next_dealing(dmg: Sources, who: n.Ref, duration: n.Duration = None) -> Incoming:
    return Incoming(who, dmg, "next", duration)


@phrase("ONE_DEALING", f"the first A_DEALING:dmg DEALT_TO:who {A_TURN}")
@phrase("ONE_DEALING", f"the first ONE_MEANS:dmg {_HITS} GROUP:who {A_TURN}")
def first_dealing(dmg: Sources, who: n.Ref) -> Incoming:
    return Incoming(who, dmg, "first")


_ON_IT = f"[(it|they) (would take|take~) | dealt to (it|them) | {_HITS} (it|them)]"


@phrase("OWN_DEALING", f"the next (A_DEALING:dmg {_ON_IT} | ONE_MEANS:dmg {_HITS} it) [DURATION]")
def own_next_dealing(dmg: Sources, duration: n.Duration = None) -> Incoming:
    return next_dealing(dmg, SUBJECT, duration)


@phrase("OWN_DEALING", f"the first (A_DEALING:dmg {_ON_IT} | ONE_MEANS:dmg {_HITS} it) {A_TURN}")
def own_first_dealing(dmg: Sources) -> Incoming:
    return first_dealing(dmg, SUBJECT)


table("STOP", {"prevent|ignore|negate": Shield()})
table("IGNORES", {"ignore~": Shield()})


@phrase("STATEMENT", "ONE_DEALING:incoming is MADE:size [TERMS]")
@phrase(
    "ORDER",
    "(STOP:size | RESIZE:size) ONE_DEALING:incoming [TERMS]",
    "(reduce|lower) ONE_DEALING:incoming by SAVED_POINTS:size [TERMS]",
)
@phrase("PREDICATE", "(IGNORES:size | take~ SHARE:size dmg from) OWN_DEALING:incoming [TERMS]")
def one_dealing(
    incoming: Incoming, size: Size, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    if terms and terms.duration:
        incoming = incoming._replace(duration=terms.duration)
    return on_arrival(incoming, size, at, text, terms and terms._replace(duration=None))


@phrase("STATEMENT", "ONE_DEALING:incoming deals SHARE:size dmg [to it] [TERMS]")
def one_deals(
    incoming: Incoming, size: Size, at: Span, text: str, terms: Terms | None = None
) -> Effects | None:
    return one_dealing(incoming, as_dealt(size), at, text, terms)


@phrase("ORDER", f"(prevent|ignore) the first NUMBER [points of] DMG DEALT_TO:who {A_TURN}")
@phrase("STATEMENT", f"the first NUMBER DMG DEALT_TO:who {A_TURN} (is|are) (prevented|ignored)")
@phrase("PREDICATE", f"ignore~ the first NUMBER [point~ of] DMG {_ON_IT} {A_TURN}")
def first_points(number: int, dmg: Sources, who: n.Ref = SUBJECT) -> Effects:
    return give((Shield(number, "each turn", *dmg),), who)


add_examples(
    1014,
    "Forbidding and protecting",
    ability("-Mirage: Whenever this unit would take DMG, roll a die. On a 5 or 6, prevent it."),
    ability("-Bark: This unit ignores the first 4 DMG it takes each turn."),
    spell("2 Uses -Brittle; Range 2: The next time target enemy takes DMG, double it."),
)
