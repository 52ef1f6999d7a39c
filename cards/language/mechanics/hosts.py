"""Naming hosts and riders, and asking about them: "its host", "attached to an enemy"."""

from cards.language import nodes as n
from cards.language.drafts import (
    Effects,
    OnlyThis,
    Other,
    Pronoun,
    While,
    marked,
    mention,
    opening,
)
from cards.language.mechanics.amounts import measured
from cards.language.mechanics.attaching import OldHost, detach_from
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Noun, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import CANT, phrase, same_as, table


@phrase("COUNTED", "turn~ WHO has been attached [to (it|that unit|that enemy|its host)]")
def turns_attached(who: n.Ref, at: Span) -> n.Amount:
    return OnlyThis(measured(who), n.Fact("turns attached"), at)


@phrase("FACT", "WHO has been attached [to (its|the same) host] for BOUNDS turn~")
def attached_so_long(who: n.Ref, bounds: tuple[int | None, int | None], at: Span) -> n.Condition:
    long_enough = n.Within(n.Fact("turns attached"), *bounds)
    return OnlyThis(
        who, n.Joined("and", (n.Is(n.This(), (n.Status("attached"),)), long_enough)), at
    )


same_as("WHO", "HOST:it")
_THIS = "(this [unit] | the caster)"


@phrase("HOST", "(this unit 's | the caster 's | your) host [unit]")
@phrase(
    "HOST", f"(the [ADJECTIVES] NOUN [that] | whatever [unit]) {_THIS} is (attached to|riding [on])"
)
@phrase("HOST", f"the [ADJECTIVES] NOUN (carrying | that (carries|is carrying)) {_THIS}")
def host(at: Span, adjectives: Tests = (), noun: Noun | None = None) -> n.Ref:
    return mention(n.Host(adjectives + (noun.tests if noun else ())), at)


@phrase("HOST", "its host | the host [unit]")
def its_host(at: Span) -> n.Ref:
    return mention(Pronoun("its host"), at)


@phrase("RIDER_IT", "it")
def rider_it(at: Span) -> n.Ref:
    return marked(mention(Pronoun("it", hint="self"), at), standing="aside")


@phrase("HOST", "the [ADJECTIVES] NOUN [that] RIDER_IT:rider (is|'s) (attached to|riding [on])")
def host_of_it(rider: n.Ref, noun: Noun, at: Span, adjectives: Tests = ()) -> n.Ref:
    return mention(OnlyThis(rider, n.Host(adjectives + noun.tests), at), at)


@phrase(
    "HOST",
    f"the unit [that] ({_THIS} | RIDER_IT:rider) was attached to",
    "(its | this unit 's) (former|old|previous) host",
)
def old_host(at: Span, rider: n.Ref | None = None) -> n.Ref:
    return mention(OnlyThis(rider or n.This(), OldHost(), at), at)


@phrase("HOST", "(a|the) unit attached by this unit")
def attached_by(at: Span) -> n.Ref:
    return host(at)


@phrase("WHO", "(this unit 's | its) rider~")
def riders(at: Span, text: str) -> n.Ref:
    owner = mention(Pronoun("it"), opening(at)) if text[:3].casefold() == "its" else n.This()
    return mention(n.Each(n.Kind((n.RidesOn(marked(owner, standing="aside")),))), at)


table("QUALIFIER", {f"[that] {_THIS} is attached to": (n.Among(n.Host()), n.InPlay())})


@phrase("SITUATION", "(attached to|riding [on]) WHO")
def attached_to(who: n.Ref) -> Tests:
    return (n.RidesOn(marked(who, standing="aside")),)


@phrase("A_HOST", "A_UNIT:kind")
def a_host(kind: n.Kind) -> Tests:
    """The tests that a host must pass. "Another" is dropped, since no unit is its own host."""
    return tuple(test for test in kind.tests if not isinstance(test, Other))


@phrase("SITUATION", "(attached to|riding [on]) A_HOST:tests")
def attached_to_any(tests: Tests) -> Tests:
    return (n.RidesOn(anywhere(n.Kind(tests))), n.InRange()) if tests else (n.Status("attached"),)


_A_RIDER = "(a unit|another unit|[any] units|anything|something)"
table(
    "QUALIFIER",
    {f"(with|that (has|have)) {_A_RIDER} attached [to (it|them)]": (n.Status("carrying"),)},
)
table(
    "QUALIFIER",
    {
        "((with|that (has|have)) (no units|nothing)"
        f" | that (doesn't|does not) [already] have {_A_RIDER}) attached [to (it|them)]": (
            n.Not(n.Status("carrying")),
        )
    },
)
table(
    "SITUATION",
    {f"attached by {_A_RIDER} | carrying ({_A_RIDER} | a rider | riders)": (n.Status("carrying"),)},
)
table("STATUS", {"riding": (n.Status("attached"),)})
table("QUALIFIER", {"(with|that (has|have)) (a rider|riders)": (n.Status("carrying"),)})
table(
    "QUALIFIER",
    {
        "((with|that (has|have)) no | without [a|any] | that (doesn't|does not)"
        " [already] have (a|any)) rider~": (n.Not(n.Status("carrying")),)
    },
)


@phrase("FACT", "WHO has a host")
def has_a_host(who: n.Ref) -> n.Condition:
    return n.Is(who, (n.Status("attached"),))


@phrase("FACT", "WHO (has no host | (doesn't|does not) have a host)")
def has_no_host(who: n.Ref) -> n.Condition:
    return n.Is(who, (n.Not(n.Status("attached")),))


@phrase("FACT", f"WHO (has {_A_RIDER} attached | has a rider)")
def carries(who: n.Ref) -> n.Condition:
    return n.Is(who, (n.Status("carrying"),))


@phrase("FACT", "WHO is carrying A_UNIT:kind")
def carries_one(who: n.Ref, kind: n.Kind) -> n.Condition | None:
    riders = n.Each(n.Kind((*kind.tests, n.RidesOn(marked(who, single=True)))))
    return n.Within(n.Count(riders), 1) if kind.tests and not n.find(kind, Other) else None


@phrase(
    "ORDER",
    "((knock|shake|throw|pull) (all|every) rider~ off [of] | (detach|dislodge|remove)"
    " (all|every) rider~ from) WHO",
)
@phrase(
    "ORDER", "(remove (everything|all units) attached to | (detach|dislodge) everything from) WHO"
)
def clear_riders(who: n.Ref, at: Span) -> Effects | None:
    return detach_from(n.Kind(), who, at)


@phrase(
    "COUNTED",
    "rider~ (on WHO | [that] WHO (has|carries|is carrying))",
    "unit~ [that] WHO (carries|is carrying)",
)
def riders_on(who: n.Ref) -> n.Amount:
    return n.Count(n.Each(n.Kind((n.RidesOn(marked(who, standing="aside")),))))


_AT_A_TIME = "[at (a time|once)]"


@phrase(
    "DEEDS",
    "(only|at most|no more than) NUMBER unit~ (can|may)"
    f" (be attached|attach) to this unit {_AT_A_TIME}",
    "this unit ((can|may) (only carry | carry (only|up to|at most))"
    f" | {CANT} carry more than) NUMBER (unit~|rider~) {_AT_A_TIME}",
)
def carries_so_many(number: int, at: Span) -> Effects:
    full = n.Within(riders_on(n.This()), number)
    return (While(full, (Give(n.This(), (Forbid("be attached"),)),), at),)
