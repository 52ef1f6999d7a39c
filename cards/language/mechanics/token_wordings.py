"""Further ways to say which tokens are made, and where. The nodes are in `tokens`."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    OnlyThis,
    Pronoun,
    Sentences,
    marked,
    mention,
    opening,
)
from cards.language.mechanics.conditions import If
from cards.language.mechanics.counters import EachInTurn, UnitInTurn
from cards.language.mechanics.places import hex_of
from cards.language.mechanics.tokens import TOKEN, Printed, TokenNamed, create, leaves_behind
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import YOURS
from cards.language.phrases.registry import phrase

Card = tuple[str, bool]

_MAKE = "(put|place|create|summon|spawn|raise)"

phrase("ENTRY_HEX", "[in the hex] where WHO (stood | was [standing])")(hex_of)


@phrase("TOKEN_HEX", "in its place")
def in_its_place(at: Span) -> n.Ref:
    """Only a unit that has left play has a place to take."""
    its = mention(Pronoun("it", is_past=True), (at[0] + len("in "), at[0] + len("in its")))
    return hex_of(its, at)


@phrase(
    "ORDER",
    f"{_MAKE} SO_MANY:amount TOKEN_CARD:card and SO_MANY:more TOKEN_CARD:other [into play]"
    " [(in|into|on) HEX:where] [DURATION]",
)
def create_two_sorts(
    amount: n.Amount,
    card: Card,
    more: n.Amount,
    other: Card,
    at: Span,
    where: n.Ref | None = None,
    duration: n.Duration = None,
) -> Effects | None:
    """Both are in scope at the end, so a later pronoun fits neither alone."""
    first = create(amount, card, (at[0], at[1] - 1), (), where, None, duration)
    second = create(more, other, at, (), where, None, duration)
    return first + second if first and second else None


@phrase(
    "ORDER",
    f"{_MAKE} [a number of] TOKEN_CARD:card [into play] (EQUAL , [all] TOKEN_HEX:where"
    " | TOKEN_HEX:where EQUAL)",
)
def create_equal_there(card: Card, equal: n.Amount, where: n.Ref, at: Span) -> Effects | None:
    return create(equal, card, at, (), where)


@phrase(
    "DEEDS",
    f"for each ONE:kind , {_MAKE} SO_MANY:amount TOKEN_CARD:card [into play]"
    " (local to it | in (its | that unit 's) hex)",
)
def create_beside_each(kind: n.Kind, amount: n.Amount, card: Card, at: Span) -> Effects | None:
    units = marked(mention(n.Each(kind), opening(at)), standing="aside")
    made = create(amount, card, at, (), n.HexOf(UnitInTurn()))
    return (EachInTurn(units, made[0]),) if made and not at[0] else None


@phrase(
    "DEEDS",
    "if you ((don't|do not) (control|have) (a|an|any) | (control|have) no) TOKEN_NAME:name [token~]"
    f" [in play] , {_MAKE} one [into play] [TOKEN_HEX:where]",
)
def create_if_missing(name: str, at: Span, where: n.Ref | None = None) -> Effects | None:
    yours = n.Each(n.Kind((YOURS, TOKEN, TokenNamed(name), n.InPlay())))
    made = create(1, (name, True), at, (), where)
    return (If(n.Within(n.Count(yours), 0, 0), made),) if made else None


@phrase(
    "TEXT",
    f"{_MAKE} SO_MANY:amount TOKEN_CARD:card [into play] [TOKEN_HEX:where] [DURATION]"
    " . (it has | they have | each has | they each have) PRINTS:printed [.]",
)
def create_then_print(
    amount: n.Amount,
    card: Card,
    printed: Printed,
    at: Span,
    where: n.Ref | None = None,
    duration: n.Duration = None,
) -> Sentences | None:
    """Without a Life among them, the numbers could be a bonus."""
    has_life = any("life" in dict(each.stats) for each in printed)
    made = create(amount, card, at, printed, where, None, duration)
    return (made,) if made and has_life else None


@phrase(
    "PREDICATE",
    "(creates|summons|spawns|hatches|leaves behind) SO_MANY:amount TOKEN_CARD:card [PRINTED]"
    " [TOKEN_HEX:where] [LIFESPAN:duration]",
)
def creates(
    amount: n.Amount,
    card: Card,
    at: Span,
    printed: Printed = (),
    where: n.Ref | None = None,
    duration: n.Duration = None,
) -> Effects | None:
    """A token is its source's, so no other unit can be the subject."""
    made = create(amount, card, at, printed, where, None, duration)
    return made and (OnlyThis(SUBJECT, made[0], at),)


phrase("DEEDS", "CUE , (it|this unit) splits into SO_MANY:amount TOKEN_CARD:card [PRINTED]")(
    leaves_behind
)
