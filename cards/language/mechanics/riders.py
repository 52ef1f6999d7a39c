"""What a unit carries: "with a Goblin attached", "each rider on it", who may attach to it."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    Effects,
    Other,
    Pronoun,
    While,
    marked,
    mention,
    named,
    opening,
)
from cards.language.listings import add_examples, spell
from cards.language.mechanics.company import accompanied
from cards.language.mechanics.detaching import detach_from
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give, give
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import any_party, event
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.registry import CANT, phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import a
from cards.language.wording.registry import describes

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
table("SITUATION", {"being ridden": (n.Status("carrying"),), "on a host": (n.Status("attached"),)})
table("STATUS", {"riding | mounted": (n.Status("attached"),)})
table("QUALIFIER", {"(with|that (has|have)) (a rider|riders)": (n.Status("carrying"),)})
table(
    "QUALIFIER",
    {
        "((with|that (has|have)) no | without [a|any] | that (doesn't|does not)"
        " [already] have (a|any)) rider~": (n.Not(n.Status("carrying")),)
    },
)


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
    "(only|at most|no more than|up to) NUMBER unit~ (can|may)"
    f" (be attached|attach) to this unit {_AT_A_TIME}",
    "this unit ((can|may) (only carry | carry (only|up to|at most))"
    f" | {CANT} carry more than) NUMBER (unit~|rider~) {_AT_A_TIME}",
)
def carries_so_many(number: int, at: Span) -> Effects:
    full = n.Within(riders_on(n.This()), number)
    return (While(full, (Give(n.This(), (Forbid("be attached"),)),), at),)


@phrase(
    "DEEDS",
    "this unit ((can|may) (only have | have (only|up to|at most|no more than))"
    f" | {CANT} have more than) NUMBER (unit~ attached [to it] | rider~) {_AT_A_TIME}",
)
def has_so_many(number: int, at: Span) -> Effects:
    return carries_so_many(number, at)


@dataclass(frozen=True, slots=True)
class Carrying(n.Test):
    """A unit of this kind is attached directly to it. The kind is seen from the source."""

    rider: n.Kind


@describes(Carrying)
def _carrying_words(test: Carrying, say: Wording) -> str:
    return f"carrying {a(say.kind(test.rider))}"


_HAS = "(with | (that|who) (has|have))"


@phrase(
    "QUALIFIER", f"{_HAS} SOME attached", "([that (is|are)] carrying | that (carries|carry)) SOME"
)
def with_riders(some: tuple[n.Kind, Bounds]) -> Tests | None:
    kind, bounds = some
    if YOURS in kind.tests:
        return with_yours(some)
    if not kind.tests or n.find(kind, Other):
        return None  # That is being a host.
    test = accompanied(n.Kind((*kind.tests, n.RidesOn(n.This()))), bounds)
    return (test,) if test else None


@phrase("QUALIFIER", f"{_HAS} SOME attached to (it|them)")
def with_yours(some: tuple[n.Kind, Bounds]) -> Tests | None:
    kind, bounds = some
    return (Carrying(kind),) if YOURS in kind.tests and bounds == (1, None) else None


@phrase("FACT", "WHO has SOME attached")
def has_riders(who: n.Ref, some: tuple[n.Kind, Bounds]) -> n.Condition | None:
    kind, bounds = some
    if n.find(kind, Other) or (not kind.tests and bounds == (1, None)):
        return None
    if n.find(kind, n.Side) and YOURS not in kind.tests and named(who) != n.This():
        return None
    riders = n.Each(n.Kind((*kind.tests, n.RidesOn(marked(who, single=True)))))
    return n.Within(n.Count(riders), *bounds)


@phrase("FACT", "WHO (has|is carrying|carries) BOUNDS rider~")
def has_so_many_riders(who: n.Ref, bounds: Bounds) -> n.Condition | None:
    return has_riders(who, (n.Kind(), bounds))


@phrase("WHO", "(each rider | [all] riders) (of|on) WHO:host")
def riders_of(host: n.Ref, at: Span) -> n.Ref:
    return mention(n.Each(n.Kind((n.RidesOn(marked(host, standing="aside")),))), at)


table("ACTION", {"be (a host | ridden) | carry (other units | riders)": (Forbid("be attached"),)})


@phrase("STATEMENT", "only VICTIMS:many (can|may) (attach|be attached) to this unit")
@phrase(
    "STATEMENT",
    f"this unit ({CANT} be attached to except by | can only be attached to by) VICTIMS:many",
)
def only_some_attach(many: n.Kind) -> Effects | None:
    if len(many.tests) != 1 or many.placed:
        return None
    return give((Forbid("be attached", (n.Not(many.tests[0]),)),), n.This())


@phrase("WHO", "the (unit|ally|enemy) riding [on] this unit")
def the_one_riding(at: Span, text: str) -> n.Ref:
    sides = {"ally": (ALLY,), "enemy": (ENEMY,)}.get(text.split()[1].casefold(), ())
    return mention(n.Each(n.Kind((*sides, n.RidesOn(n.This())))), at)


table("PRONOUN", {"(the|that) rider": Pronoun("the rider")})


@phrase("EVENT", "a rider (leaves | detaches from | (falls|comes) off [of]) PARTY:host")
def loses_a_rider(host: n.Ref, at: Span) -> n.Trigger | None:
    return event(Verb("detach"), any_party(n.Kind(), opening(at)), host)


@phrase("EVENT", "a rider (attaches to | climbs onto | mounts) PARTY:host")
def gains_a_rider(host: n.Ref, at: Span) -> n.Trigger | None:
    return event(Verb("attach"), any_party(n.Kind(), opening(at)), host)


add_examples(
    910,
    "Attaching",
    spell(
        "2 Uses -Writhe; Range 3: Deal 2 DMG to each enemy with one of your units attached to it."
    ),
)
