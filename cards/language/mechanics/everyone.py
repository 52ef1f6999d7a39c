"""Units with no noun ("everything in its hex", "something"), and "including this unit"."""

from cards.language import nodes as n
from cards.language.drafts import (
    UNSAID,
    Effects,
    Mention,
    Other,
    Traits,
    Unsaid,
    marked,
    mention,
    named,
)
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.forbidding import forbid_all
from cards.language.mechanics.sequences import Clause
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Noun, Tests
from cards.language.phrases.qualifiers import in_hex
from cards.language.phrases.registry import phrase, table


@phrase("ELSE", "else")
def but_one(at: Span) -> Tests:
    return (Other(at),)


@phrase("WHO", "(everyone|everything) [ELSE:others] [QUALIFIERS]")
def everyone(at: Span, others: Tests = (), qualifiers: Tests = ()) -> n.Ref:
    return mention(n.Each(n.Kind(others + qualifiers)), at)


@phrase("A_UNIT", "(someone|something|anyone|anything) [ELSE:others] [QUALIFIERS]")
def someone(others: Tests = (), qualifiers: Tests = ()) -> n.Kind:
    return n.Kind(others + qualifiers)


table("WHOEVER", {"whoever | whatever": n.Kind()})


@phrase("STATEMENT", "(no one|nobody|nothing) QUALIFIERS (can|may) ACTIONS [DURATION]")
def nobody_can(
    qualifiers: Tests, actions: Traits, at: Span, duration: n.Duration = None
) -> Effects:
    return forbid_all(n.Kind(qualifiers), actions, at, duration)


@phrase("SOME", "none of your ANY_NUMBER:kind")
def none_of_yours(kind: n.Kind) -> tuple[n.Kind, Bounds]:
    return n.Kind((YOURS, *kind.tests)), (0, 0)


_SOURCE = "(the caster | this (unit|one) | itself | yourself)"
table("INCLUDED", {f"(including|even|this includes) {_SOURCE} | {_SOURCE} included": "source"})
table(
    "INCLUDED",
    {
        "(including|even|this includes) (allies | enemies | your own [units] | yours | your units)"
        " | (yours | your own | allies) included | yours or (not|theirs | your opponent 's)"
        " | friend (or|and) foe [alike] | (friendly|ally|allied) or (enemy|not)"
        " | [on] (both sides|either side) | allies and enemies alike | yours and your opponent 's"
        " | whichever side (it (is|'s)|they are) on"
        " | (no matter|regardless of) (who controls (it|them) | side)"
        " | whoever controls (it|them)": "both sides"
    },
)


_NO_DEMAND = n.Side | n.InPlay | n.InRange | n.Tribe


@phrase("GROUP", "WHO ([,] INCLUDED [,] | < INCLUDED >)")
def including(who: n.Ref, included: str, at: Span) -> n.Ref | None:
    """It is a reminder, unless it adds the source to words that leave it out."""
    swept = named(who)
    if not isinstance(swept, n.Each):
        return None
    if included == "both sides":
        return None if any(type(test) is n.Side for test in swept.kind.tests) else who
    if ENEMY in swept.kind.tests or n.find(swept, Other):
        return None
    around = [e for e in n.find(swept, n.Near) if e.anchor is UNSAID or named(e.anchor) == n.This()]
    asked = [e for e in swept.kind.tests if e not in around and not isinstance(e, _NO_DEMAND)]
    is_beside = any(each.least for each in around)
    if asked:  # The source counts only if it fits too: "wounded allies, including this unit".
        tests = tuple(YOURS if each == ALLY else each for each in swept.kind.tests)
        return None if is_beside else marked(who, ref=n.Each(n.Kind(tests)))
    is_left_out = ALLY in swept.kind.tests or is_beside
    return mention(n.Several((n.This(), who)), (at[0], at[1] + 1)) if is_left_out else who


@phrase("CLAUSES", "CLAUSE ((,|.) INCLUDED | [.] < INCLUDED [.] >)")
def including_last(clause: Clause, included: str, at: Span) -> Clause | None:
    who = getattr(clause.effects[0], "who", None)
    # After the unit itself, the words are read by `including`.
    if len(clause.effects) > 1 or not isinstance(who, Mention) or clause.subject is None:
        return None
    whole = including(who, included, who.at)
    return Clause((n.changed(clause.effects[0], who=whole),), whole) if whole else None


@phrase("INCLUDED", "(including|even) (enemy (ones|TRIBES_NAME:_|TRIBE_NAME:_) | your opponent 's)")
def including_theirs(_: str = "") -> str:
    return "both sides"


@phrase("WHO", "(all|each|every) ANY_NUMBER:kind but ASIDE")
def all_but(kind: n.Kind, aside: n.Ref, at: Span) -> n.Ref | None:
    if named(aside) != n.This() and not getattr(aside, "titled", False):
        return None
    return mention(n.Each(n.Kind((*kind.tests, n.Not(n.Among(aside))))), at)


@phrase("WHO", "the KIND:noun")
def the_many(noun: Noun, at: Span) -> n.Ref | None:
    """ "The units next to it" are all of them. With no place, they may have been named before."""
    kind = n.Kind(noun.tests)
    is_placed = noun.plural and kind.placed and not n.find(kind, Unsaid)
    return mention(n.Each(kind), at) if is_placed else None


@phrase("WHO", "MANY:kind (already|currently) ((in|on) HEXES:hexes | THERE:hexes)")
@phrase("WHO", "(each|every) ONE:kind (already|currently) ((in|on) HEXES:hexes | THERE:hexes)")
def those_there_now(kind: n.Kind, hexes: n.Ref, at: Span) -> n.Ref:
    return mention(n.Each(n.Kind(kind.tests + in_hex(hexes))), at)


add_examples(
    205,
    "Who is affected",
    spell(
        "1 Use -Splash; Range 2: Deal 2 DMG to target enemy and 1 DMG to everything else"
        " in its hex."
    ),
    ability("-Huddle: Allies within 1 hex, including this unit, get +1 DEF."),
)
