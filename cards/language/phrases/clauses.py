"""Clauses, and joining them with "and" and "then".

An ORDER is an imperative ("deal 2 DMG to it"). A PREDICATE waits for its subject ("loses 1 Life").
A STATEMENT has a subject of its own sort ("its hex becomes dirt").
"""

from dataclasses import replace
from typing import NamedTuple

from cards.language import tree as t
from cards.language.drafts import (
    FOR_GOOD,
    SUBJECT,
    Effects,
    Leaning,
    OnlyThis,
    Subject,
    doubt,
    filled,
    leaning,
    marked,
    mention,
    named,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, YOURS
from cards.language.phrases.registry import phrase, table


class Clause(NamedTuple):
    effects: Effects
    subject: t.Ref | None = None
    bare: bool = False
    """It opens with a verb that a subject before it could claim: "and gain 1 Life"."""


table("LINK", {"(and|but|, and|, but|,) [also]": "and", "[,] [and] then": "then"})


@phrase("PREDICATES", "PREDICATE:first [LINK PREDICATES:rest]")
def predicates(first: Effects, at: Span, link: str = "", rest: Effects = ()) -> Effects:
    last, following = first[-1], rest[0] if rest else None
    if isinstance(last, t.Give) and isinstance(following, t.Give) and last.who == following.who:
        if last.duration in (None, following.duration):
            return (
                *first[:-1],
                replace(following, traits=last.traits + following.traits),
                *rest[1:],
            )
        if following.duration is None:
            return (doubt(_WHICH_LASTS, at),)
    return first + rest


_WHICH_LASTS = "It isn't clear which of these effects the duration is for. Give each its own."


@phrase("CLAUSE", "(GROUP:who|CHOSEN:who) [each|both|also|then|immediately] PREDICATES:effects")
def said_of(who: t.Ref, effects: Effects) -> Clause:
    first, *rest = effects
    if isinstance(named(who), t.Chosen) and len(t.find(first, Subject)) > 1:
        first, rest = t.Choose(SUBJECT), list(effects)
    if leans := _leaning_of(first):
        who = leaning(who, leans)
    if _needs_one(effects):
        who = marked(who, single=True)
    again = t.Again(who)
    return Clause((filled(first, SUBJECT, who), *filled(tuple(rest), SUBJECT, again)), who)


def _leaning_of(effect: object) -> Leaning | None:
    match effect:
        case OnlyThis() | t.Attach():
            return "self"
        case t.Detach() | t.Give(traits=(t.Forbid("be detached"),)):
            return "rider"
        case t.Damage() | t.LoseLife() | t.Give(traits=(t.Forbid("move" | "attack" | "cast"), *_)):
            return "harmed"
        case t.Give(traits=(t.StatChange(amount=int(amount)), *_)):
            return "helped" if amount > 0 else "harmed"
        case t.Regain() | t.Give(traits=(t.Shield() | t.Forbid("be attacked" | "be targeted"), *_)):
            return "helped"
    return None


@phrase("PREDICATES", "permanently PREDICATE:effects")
def permanently(effects: Effects) -> Effects | None:
    give = effects[0]
    if len(effects) == 1 and isinstance(give, t.Give) and give.duration is None:
        return (replace(give, duration=stand_in(FOR_GOOD)),)
    return None


def _needs_one(effects: Effects) -> bool:
    """Whether the subject is measured from, as in "moves 2 hexes", asked about or swapped."""
    return any(
        isinstance(node, t.Swap | t.Is)
        or (isinstance(node, t.Near) and node.anchor is SUBJECT)
        or (isinstance(node, t.StatOf) and node.who is SUBJECT)
        for node in t.walk(effects, into_quotes=False)
    )


@phrase("CLAUSE", "WHO may [immediately|then] PREDICATES:effects")
def subject_may(who: t.Ref, effects: Effects, at: Span, text: str) -> Clause | None:
    """Only for the controller's own units: an enemy's choice would be the opponent's."""
    if not _is_ours(who):
        guard = stand_in(OnlyThis(leaning(who, "self"), t.This(), at))
        return Clause((t.May(filled(effects, SUBJECT, guard), text=text),), who)
    return Clause((t.May(said_of(marked(who, single=True), effects).effects, text=text),), who)


@phrase("CLAUSES", "WHO PREDICATES:effects [,] and [then] may [then] PREDICATES:offered")
def and_may(who: t.Ref, effects: Effects, offered: Effects, at: Span, text: str) -> Clause:
    mover = t.Again(marked(who, single=True)) if _is_ours(who) else OnlyThis(who, t.This(), at)
    offer = t.May(filled(offered, SUBJECT, stand_in(mover)), text=text)
    return Clause((*together(said_of(who, effects).effects), offer))


def _is_ours(who: t.Ref) -> bool:
    tests = getattr(named(who), "kind", t.Kind()).tests
    return named(who) == t.This() or ALLY in tests or YOURS in tests


@phrase("CLAUSE", "[also|immediately] ORDER:effects", "STATEMENT:effects")
def order(effects: Effects) -> Clause:
    subject = getattr(effects[0], "who", None)
    return Clause(effects, subject if isinstance(effects[0], t.Give) else None)


@phrase("CLAUSE", "PREDICATE:effects")
def order_to_self(effects: Effects, at: Span, text: str) -> Clause | None:
    """ "Gain 1 Life" is said to the source."""
    verb = text.split()[0].casefold()
    if verb not in _SELF_VERBS:
        return None
    this = marked(mention(t.This(), (at[0], at[0] + len(verb))), standing="aside")
    return Clause(filled(effects, SUBJECT, this), None, bare=True)


_SELF_VERBS = {
    *("gain", "regain", "recover", "heal", "lose", "take", "get"),
    *("move", "teleport", "jump", "leap", "swap", "switch", "trade", "attach", "detach"),
}


@phrase("CLAUSES", "CLAUSE:first [LINK CLAUSES:rest]")
def clauses(first: Clause, at: Span, link: str = "", rest: Clause | None = None) -> Clause | None:
    if rest is None:
        return first._replace(effects=together(first.effects))
    if first.subject is not None and rest.bare:
        return None
    if flaw := _joining_doubt(first.effects, rest.effects):
        return Clause((doubt(flaw, at),), None, first.bare)
    if link == "then":
        return Clause(together(first.effects) + rest.effects, None, first.bare)
    return Clause(together(first.effects + rest.effects[:1]) + rest.effects[1:], None, first.bare)


@phrase("CLAUSES", "deal BLOWS:first [,] [and] then LATER_BLOWS:rest")
@phrase("LATER_BLOWS", "BLOWS:first [[,] [and] then LATER_BLOWS:rest]")
def blow_then_blow(first: Effects, at: Span, rest: Clause | None = None) -> Clause | None:
    return clauses(Clause(first), at, "then", rest)


@phrase("CLAUSES", "SACRIFICE:cost (to|:) CLAUSES:rest")
def paid_for(cost: Effects, rest: Clause) -> Clause:
    return Clause(cost + rest.effects)


def together(effects: Effects) -> Effects:
    flat = [part for each in effects for part in _parts(each)]
    return (t.Together(tuple(flat)),) if len(flat) > 1 else tuple(flat)


def _parts(effect: t.Effect) -> Effects:
    return effect.effects if isinstance(effect, t.Together) else (effect,)


def _joining_doubt(first: Effects, rest: Effects) -> str | None:
    parts = (part for each in first + rest for part in _parts(each))
    if (
        len({part.duration is None for part in parts if isinstance(part, t.Give | t.SetTerrain)})
        > 1
    ):
        return _WHICH_LASTS
    return None
