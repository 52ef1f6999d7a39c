"""Hosts and riders: naming them, attaching and detaching."""

from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    OnlyThis,
    Pronoun,
    apart_from,
    leaning,
    marked,
    mention,
    named,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Noun, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import phrase, same_as, table

same_as("WHO", "HOST:it")
_THIS = "(this [unit] | the caster)"


@phrase("HOST", "(this unit 's | the caster 's | your) host [unit]")
@phrase("HOST", f"the [ADJECTIVES] NOUN [that] {_THIS} is attached to")
def host(at: Span, adjectives: Tests = (), noun: Noun | None = None) -> t.Ref:
    return mention(t.Host(adjectives + (noun.tests if noun else ())), at)


@phrase("HOST", "its host | the host [unit]")
def its_host(at: Span) -> t.Ref:
    return mention(Pronoun("its host"), at)


@phrase("RIDER_IT", "it")
def rider_it(at: Span) -> t.Ref:
    return marked(mention(Pronoun("it", leans="self"), at), standing="aside")


@phrase("HOST", "the [ADJECTIVES] NOUN [that] RIDER_IT:rider (is|'s) attached to")
def host_of_it(rider: t.Ref, noun: Noun, at: Span, adjectives: Tests = ()) -> t.Ref:
    return mention(OnlyThis(rider, t.Host(adjectives + noun.tests), at), at)


@phrase(
    "HOST",
    f"the unit [that] ({_THIS} | RIDER_IT:rider) was attached to",
    "(its | this unit 's) (former|old|previous) host",
)
def old_host(at: Span, rider: t.Ref | None = None) -> t.Ref:
    return mention(OnlyThis(rider or t.This(), t.OldHost(), at), at)


table("QUALIFIER", {f"[that] {_THIS} is attached to": (t.Among(t.Host()), t.InPlay())})


@phrase("SITUATION", "attached to WHO")
def attached_to(who: t.Ref) -> Tests:
    return (t.RidesOn(marked(who, standing="aside")),)


@phrase("A_HOST", "A_UNIT:kind")
def a_host(kind: t.Kind) -> Tests:
    """What is asked of a host. Any host is "another" unit."""
    return tuple(test for test in kind.tests if isinstance(test, t.Test))


@phrase("SITUATION", "attached to A_HOST:tests")
def attached_to_any(tests: Tests) -> Tests:
    return (t.RidesOn(anywhere(t.Kind(tests))), t.InRange()) if tests else (t.Status("attached"),)


_A_RIDER = "(a unit|another unit|[any] units|anything|something)"
table(
    "QUALIFIER",
    {f"(with|that (has|have)) {_A_RIDER} attached [to (it|them)]": (t.Status("carrying"),)},
)
table(
    "QUALIFIER",
    {
        "(with|that (has|have)) (no units|nothing) attached [to (it|them)]": (
            t.Not(t.Status("carrying")),
        )
    },
)
table("SITUATION", {f"attached by {_A_RIDER}": (t.Status("carrying"),)})


@phrase("FACT", f"WHO has {_A_RIDER} attached")
def carries(who: t.Ref) -> t.Condition:
    return t.Is(who, (t.Status("carrying"),))


@phrase("ORDER", "(attach|reattach) (WHO:rider|CHOSEN:rider) to (WHO:host|CHOSEN:host) [DURATION]")
@phrase(
    "PREDICATE",
    "(attach|attaches|become~ attached) [itself] to (WHO:host|CHOSEN:host) [DURATION]",
)
def attach(host: t.Ref, rider: t.Ref = SUBJECT, duration: t.Duration = None) -> Effects:
    rider = leaning(rider, "self")
    return (t.Attach(rider, apart_from(rider, marked(host, single=True, host=True)), duration),)


_FROM_HOST = "[from (its host|their host~|(the unit~|whatever) (it is|it 's|they are) attached to)]"


@phrase("ORDER", f"(detach|dislodge|unattach) OBJECT:who {_FROM_HOST}")
@phrase(
    "PREDICATE",
    "(detach|detaches) [itself] | (falls|fall|drops) off | (is|are|become~) (detached|dislodged)",
)
def detach(who: t.Ref = SUBJECT) -> Effects:
    return (t.Detach(leaning(who, "rider")),)


@phrase("ORDER", "(detach|dislodge|remove) all ANY_NUMBER:kind from WHO")
def detach_from(kind: t.Kind, who: t.Ref) -> Effects | None:
    if named(who) == Pronoun("its host"):
        return None
    return detach(t.Each(t.Kind((*kind.tests, t.RidesOn(who)))))


_MOVE_PHASE = "(any of|each of) your (turns|move phases) | your (turn|move phase)"


@phrase("SENTENCE", f"you may (detach|dislodge) (it|this unit) at the start of ({_MOVE_PHASE})")
def may_let_go(at: Span) -> Any:
    offer = t.May((t.Detach(t.This()),), text="detach this unit")
    return (Cued(Cue(t.Trigger("turn start"), at), (offer,), "detached"),)
