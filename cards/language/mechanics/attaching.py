"""Attaching. The ways to detach are in `detaching`, and the words for hosts in `hosts`."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    About,
    Cue,
    Cued,
    Effects,
    apart_from,
    hinted,
    implied_host,
    is_passive,
    marked,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.sequences import Clause
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import event
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Attach(n.WithDuration):
    """`host` is one unit. The duration is a number of turns, a moment of the turn, or None."""

    rider: n.Ref
    host: n.Ref
    duration: n.Duration = None

    def hint(self) -> n.Hint | None:
        return "self"

    def search_words(self) -> tuple[str, ...]:
        return ("attach",)


@describes(Attach)
def _attach_words(effect: Attach, say: Wording) -> str:
    lasts = "" if effect.duration is None else f" {say.duration(effect.duration)}"
    return f"attach {say.ref(effect.rider)} to {say.ref(effect.host)}{lasts}"


@dataclass(frozen=True, slots=True)
class Detach(n.Effect):
    who: n.Ref

    def hint(self) -> n.Hint | None:
        return "rider"

    def search_words(self) -> tuple[str, ...]:
        return ("detach",)


@describes(Detach)
def _detach_words(effect: Detach, say: Wording) -> str:
    return f"detach {say.ref(effect.who)} from its host"


@dataclass(frozen=True, slots=True)
class OldHost(n.Ref):
    """The source's host as this began to resolve, or the one that its trigger's event took away."""


@describes(OldHost)
def _old_host_words(ref: OldHost, say: Wording) -> str:
    return "this unit's former host"


@dataclass(frozen=True, slots=True)
class HostOf(n.Ref):
    """The host of each unit that has one."""

    who: n.Ref


@describes(HostOf)
def _host_of_words(ref: HostOf, say: Wording) -> str:
    return f"{say.own(ref.who, 'host')} (as this began)"


EVENTS["attach"] = EventWords("attaches to", "is attached to", "the rider", "the host")
# By an effect or at the end of a duration, with both units still in play.
EVENTS["detach"] = EventWords("comes off", "loses a rider", "the former rider", "the former host")

add_search_word(140, "attach", "attaches a unit")
add_search_word(150, "detach", "detaches a unit")


@phrase(
    "ORDER",
    "(attach|reattach|re - attach) OBJECT:rider (to|onto) (WHO:host|CHOSEN:host) [DURATION]",
)
@phrase(
    "PREDICATE",
    "((attach|attaches|reattach|reattaches|(become~|get~) attached) [itself] (to|onto)"
    " | mount~ | board~ | ride~ [on] | (latch|latches|climb~|hop~|clamp~|grab~) (onto|on to|on)"
    " | climb~ aboard | cling~ to) (WHO:host|CHOSEN:host)"
    " [and (is now|becomes) attached [to it] | , attaching to it] [DURATION]",
    "(jump~|leap~|burrow~) (onto|on|into) (WHO:host|CHOSEN:host)"
    " (and (attach|attaches) [itself] | [,] attaching [itself]) [to it] [DURATION]",
)
def attach(host: n.Ref, rider: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    rider = hinted(rider, "self")
    return (Attach(rider, apart_from(rider, marked(host, single=True, host=True)), duration),)


_ENDS_ANYWAY = (
    "until ((it|this unit) (is (detached|dislodged) | detaches) | (detached|dislodged)"
    " | (its host|the host|that (unit|enemy|ally)) (dies|leaves play))"
)


@phrase("CLAUSES", f"CLAUSE {_ENDS_ANYWAY}")
def until_it_ends(clause: Clause) -> Clause | None:
    """Every attachment ends so."""
    is_plain = [type(each) for each in clause.effects] == [Attach]
    is_own = is_plain and not any(each.duration for each in n.find(clause.effects, Attach))
    return clause if is_own else None


@phrase("DEEDS", "(when|whenever) PARTY:rider (is|gets) attached [to PARTY:host] , DEEDS")
def when_attached(
    rider: n.Ref, deeds: Effects, at: Span, host: n.Ref | None = None
) -> Effects | None:
    """What happens once does so as it attaches. A passive is read as "while"."""
    trigger = event(Verb("attach"), rider, host)
    if trigger is None or at[0] or is_passive(deeds) or n.find(deeds, Cued):
        return None
    return (Cued(Cue(trigger, at), deeds),)


@phrase("THIS_IS", "attached to A_HOST:tests")
def attached_to_one(tests: Tests, at: Span) -> n.Condition:
    riding = n.RidesOn(anywhere(n.Kind(tests))) if tests else n.Status("attached")
    return About(implied_host(tests, (at[1] - 1, at[1])), n.Is(n.This(), (riding,)))


add_examples(
    900,
    "Attaching",
    ability("-Latch On; Range 1: Attach this unit to target enemy."),
    ability("-Hop On; Range 1: Attach this unit to target ally for 2 turns."),
    ability(
        "-Hitch; Range 1: Attach this unit to target ally. You may detach it at the start of "
        "any of your turns."
    ),
    ability(
        "-Graft; Range 1: Attach this unit to target ally. That ally gets +1 Armor while this"
        " unit is attached."
    ),
    ability("-Sap: While this unit is attached to an enemy, that enemy gets -1 Move."),
    ability(
        "-Drain: At the end of your turn, this unit's host loses 1 Life.",
        note="“Its host” and “the unit this is attached to” are the same.",
    ),
    spell(
        "3 Uses -Pot Shot; Range 3: Deal 2 DMG to target enemy. You may cast this spell when "
        "attached to another unit."
    ),
    ability(
        "-Let Go: Detach this unit and deal 2 DMG to its host. Play this ability only when "
        "attached to another unit."
    ),
    spell(
        "1 Use -Burst; Range 0: Cast this spell only when attached to an enemy. Deal X DMG to"
        " that enemy, where X is the number of turns this unit has been attached to it, then "
        "dislodge this unit."
    ),
    ability("-Shake Off: Dislodge all enemies attached to this unit."),
    spell(
        "2 Uses -Lance the Boil; Range 2: Dislodge target attached unit. The unit it was "
        "attached to regains 2 Life.",
        note="This is how to name the host of a target. “Its host” is always that of this unit.",
    ),
    spell(
        "2 Uses -Leech Bolt; Range 2: Deal 1 DMG to target enemy, or 3 DMG if this unit is "
        "attached to it. You may cast this spell when attached to another unit."
    ),
    ability(
        "-First Claim; Range 1: Attach this unit to target enemy with no units attached to it."
    ),
    note="A card with an attach ability needs an attach kind. A rider uses only what carries a"
    " permission sentence, but its passive and triggered abilities keep working.",
)
