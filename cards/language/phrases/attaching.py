"""Hosts and riders: naming them, attaching and detaching, and the permission sentences."""

from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    OnlyThis,
    Permission,
    Pronoun,
    apart_from,
    faint_host,
    filled,
    leaning,
    marked,
    mention,
    named,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Noun, Tests, anywhere
from cards.language.phrases.registry import phrase, same_as, table

same_as("WHO", "HOST:it")
_THIS = "(this [unit] | the caster)"


@phrase("HOST", "(this unit 's | the caster 's | the) host [unit]")
@phrase("HOST", f"the [ADJECTIVES] NOUN [that] {_THIS} is attached to")
def host(at: Span, adjectives: Tests = (), noun: Noun | None = None) -> t.Ref:
    return mention(t.Host(adjectives + (noun.tests if noun else ())), at)


@phrase("HOST", "its host")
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


_A_RIDER = "(a unit|another unit|any units|anything|something)"
table(
    "QUALIFIER",
    {f"(with|that has) {_A_RIDER} attached [to it]": (t.Status("carrying"),)},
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
    onto = apart_from(rider, marked(host, single=True))
    return (t.Attach(leaning(rider, "self"), onto, duration),)


_FROM_HOST = "[from (its host|their host~|the unit (it is|it 's|they are) attached to)]"


@phrase("ORDER", f"(detach|dislodge|unattach) OBJECT:who {_FROM_HOST}")
@phrase("PREDICATE", "detach|detaches | falls off | (is|are|become~) (detached|dislodged)")
def detach(who: t.Ref = SUBJECT) -> Effects:
    return (t.Detach(who),)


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


# Permission sentences.


@phrase("THIS_ENTRY", "(cast|play|use|activate) this (spell|ability)")
@phrase("THIS_ENTRY", "this (spell|ability) (may|can) be (cast|played|used)")
def this_entry(at: Span, text: str) -> tuple[str, Span]:
    return "spell" if "spell" in text.casefold() else "ability", at


_WHEN = "(when|while|if)"
_ATTACHED = f"{_WHEN} [(this unit|the caster|it) is] attached [to A_HOST:tests]"


@phrase("SENTENCE", f"[you (may|can) [also]] THIS_ENTRY:entry [even] {_ATTACHED}")
def also_attached(entry: tuple[str, Span], at: Span, text: str, tests: Tests = ()) -> Any:
    if tests or not any(word in text.casefold().split() for word in ("may", "can")):
        return None
    return (Permission("also", *entry, at),)


@phrase(
    "SENTENCE",
    f"[you (may|can)] THIS_ENTRY:entry only {_ATTACHED}",
    f"[you (may|can)] only THIS_ENTRY:entry {_ATTACHED}",
)
def only_attached(entry: tuple[str, Span], at: Span, tests: Tests = ()) -> Any:
    requires = t.Is(t.Host(), tests) if tests else None
    return (Permission("only", *entry, at, requires, faint_host(tests, at)),)


@phrase("SENTENCE", f"[you (may|can)] THIS_ENTRY:entry only {_WHEN} (CONDITION|ELLIPSIS:condition)")
def only_if(entry: tuple[str, Span], condition: t.Condition, at: Span) -> Any:
    nodes = t.walk(condition)
    if t.Status("attached") in nodes or t.find(condition, t.RidesOn):
        return None
    return (Permission(None, *entry, at, filled(condition, SUBJECT, t.This())),)
