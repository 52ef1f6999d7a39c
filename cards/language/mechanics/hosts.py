"""Naming hosts, and asking about them: "its host", "attached to an enemy"."""

from cards.language import nodes as n
from cards.language.drafts import (
    Cue,
    Effects,
    OnlyThis,
    Other,
    Pick,
    Pronoun,
    Traits,
    marked,
    mention,
    opening,
)
from cards.language.flaws import Rewrite, ambiguity
from cards.language.mechanics.amounts import measured
from cards.language.mechanics.attaching import HostOf, OldHost
from cards.language.mechanics.granting import give
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, Noun, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import GRAMMAR, phrase, same_as, table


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
_THIS = "(this [unit|one] | the caster)"


@phrase("HOST", "(this unit 's | the caster 's | your) host [unit]")
@phrase(
    "HOST", f"(the [ADJECTIVES] NOUN [that] | whatever [unit]) {_THIS} is (attached to|riding [on])"
)
@phrase("HOST", f"the [ADJECTIVES] NOUN (carrying | that (carries|is carrying)) {_THIS}")
def host(at: Span, adjectives: Tests = (), noun: Noun | None = None) -> n.Ref:
    return mention(n.Host(adjectives + (noun.tests if noun else ())), at)


@phrase("HOST", "its host | the host [unit] | host")
def its_host(at: Span) -> n.Ref:
    return mention(Pronoun("its host"), at)


phrase("CURRENT_HOST", "its (current|present) host")(its_host)


@phrase("QUALIFIER", "(other than | besides | except) CURRENT_HOST:host")
def not_the_current_host(host: n.Ref) -> Tests:
    """Elsewhere in a line that attaches, the "current" host may be the old one or the new."""
    return (n.Not(n.Among(marked(host, standing="aside"))),)


@phrase("HOST", "the SIDE_OF_HOST:tests host")
def host_on_a_side(tests: Tests, at: Span) -> n.Ref:
    return host(at, tests)


table("SIDE_OF_HOST", {"enemy": (ENEMY,), "allied|ally": (ALLY,)})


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


@phrase("HOST", "(a|an|any|the) [ADJECTIVES] NOUN attached by this unit")
def attached_by(noun: Noun, at: Span, adjectives: Tests = ()) -> n.Ref | None:
    return None if noun.plural else host(at, adjectives, noun)


@phrase(
    "HOST", "(the host of | the unit carrying) TARGET_RIDER:rider", "TARGET_RIDER:rider 's host"
)
def host_of_target(rider: n.Ref, at: Span) -> n.Ref:
    return mention(n.Again(HostOf(rider)), at)


GRAMMAR.needed_words["TARGET_RIDER"] = frozenset({"host", "carrying"})


@phrase("TARGET_RIDER", "target ONE:kind")
def target_rider(kind: n.Kind, at: Span) -> n.Ref:
    return marked(mention(Pick(kind), at), standing="aside")


@phrase("HOST", "[the] attached unit")
def attached_unit(at: Span) -> n.Ref | None:
    """In other games this is the host. In this one, it is the rider that is "attached"."""
    ways = "This unit's host", "Each unit attached to this unit"
    message = "It isn't clear whether this is the host or a rider."
    return ambiguity(message, at, tuple(Rewrite(at, each) for each in ways)) if at[0] == 0 else None


@phrase("WHO", "(this unit 's | its) rider~")
def riders(at: Span, text: str) -> n.Ref:
    owner = mention(Pronoun("it"), opening(at)) if text[:3].casefold() == "its" else n.This()
    return mention(n.Each(n.Kind((n.RidesOn(marked(owner, standing="aside")),))), at)


table(
    "QUALIFIER",
    {
        f"[that] {_THIS} is (attached to|riding) | carrying this unit | (with"
        " | that (has|have)) this unit attached"
        " to (it|them)": (n.Among(n.Host()), n.InPlay())
    },
)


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


@phrase("FACT", "WHO has a host")
def has_a_host(who: n.Ref) -> n.Condition:
    return n.Is(who, (n.Status("attached"),))


@phrase("FACT", "WHO (has no host | (doesn't|does not) have a host)")
def has_no_host(who: n.Ref) -> n.Condition:
    return n.Is(who, (n.Not(n.Status("attached")),))


@phrase(
    "CUE",
    "(after|when|once) this unit has been attached [to (its|the same)"
    " (host|unit)] for NUMBER turn~",
)
def after_so_long(number: int, at: Span) -> Cue | None:
    """It is when an attachment of that many turns would end. That turn has not yet ended."""
    riding = n.Is(mention(n.This(), opening(at)), (n.Status("attached"),))
    is_last = n.Joined("and", (riding, n.Within(n.Fact("turns attached"), number - 1, number - 1)))
    return Cue(n.Trigger("turn end"), at, condition=is_last) if number and not at[0] else None


@phrase("STATEMENT", "NEITHER:pair (can|may) ACTIONS [DURATION]")
def neither_can(pair: n.Ref, actions: Traits, duration: n.Duration = None) -> Effects:
    return give(actions, pair, duration)


@phrase("NEITHER", "neither [of them | unit | one]")
def neither(at: Span) -> n.Ref:
    return mention(Pronoun("they", is_pair=True), at)
