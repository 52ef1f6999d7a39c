"""Attaching and detaching. The words for hosts and riders are in `hosts`."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    Other,
    Pick,
    Pronoun,
    apart_from,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.choices import May
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Attach(n.WithDuration):
    """`host` is one unit. The duration is a number of turns, "end of turn" or None."""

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
    "(attach|reattach|re - attach) (WHO:rider|CHOSEN:rider) (to|onto)"
    " (WHO:host|CHOSEN:host) [DURATION]",
)
@phrase(
    "PREDICATE",
    "((attach|attaches|become~ attached) [itself] (to|onto) | mount~"
    " | (latch|latches|climb~|hop~) (onto|on to|on)"
    " | cling~ to) (WHO:host|CHOSEN:host) [and (is now|becomes) attached [to it]] [DURATION]",
)
def attach(host: n.Ref, rider: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    rider = hinted(rider, "self")
    return (Attach(rider, apart_from(rider, marked(host, single=True, host=True)), duration),)


_FROM_HOST = "[from (its host|their host~|(the unit~|whatever) (it is|it 's|they are) attached to)]"


@phrase("ORDER", f"(detach|dislodge|unattach) OBJECT:who {_FROM_HOST}")
@phrase("ORDER", "(shake|throw|knock|buck) off OBJECT:who", "(shake|buck) OBJECT:who off")
@phrase("ORDER", f"force OBJECT:who to detach {_FROM_HOST}")
@phrase("ORDER", "(remove|pull|knock|tear) OBJECT:who (from|off [of]) (its host|their host~)")
@phrase(
    "PREDICATE",
    "((detach|detaches) [itself] | (falls|fall|drops) off | (is|are|become~) (detached|dislodged))"
    " [from its host]",
)
def detach(who: n.Ref = SUBJECT) -> Effects:
    return (Detach(hinted(who, "rider")),)


@phrase("ORDER", "(detach|dislodge|unattach) CHOSEN:who from WHO:host")
def detach_one(who: n.Ref, host: n.Ref) -> Effects | None:
    picked = named(who)
    if not isinstance(picked, n.Chosen) or named(host) == Pronoun("its host"):
        return None
    return detach(n.Chosen(n.Kind((*picked.kind.tests, n.RidesOn(host)))))


@phrase("ORDER", "(detach|dislodge|remove) (all|each|every) ANY_NUMBER:kind from WHO")
def detach_from(kind: n.Kind, who: n.Ref, at: Span) -> Effects | None:
    if named(who) == Pronoun("its host"):
        return None
    return detach(mention(n.Each(n.Kind((*kind.tests, n.RidesOn(who)))), at))


_MOVE_PHASE = "(any of|each of) your (turns|move phases) | your (turn|move phase)"


@phrase("SENTENCE", f"you may (detach|dislodge) (it|this unit) at the start of ({_MOVE_PHASE})")
def may_let_go(at: Span) -> Effects:
    offer = May((Detach(n.This()),), text="detach this unit")
    return (Cued(Cue(n.Trigger("turn start"), at), (offer,), "detached"),)


@phrase("ORDER", "(detach|dislodge|unattach) WHO from (this unit|the caster|WHO_ELSE:host)")
def detach_target_from(who: n.Ref, host: n.Ref | None = None) -> Effects | None:
    """The target must be riding on that unit."""
    picked = named(who)
    if not isinstance(picked, Pick):
        return None
    riding = n.Kind((*picked.kind.tests, n.RidesOn(host or n.This())))
    return detach(marked(who, ref=n.changed(picked, kind=riding)))


@phrase("WHO_ELSE", "WHO")
def other_host(who: n.Ref) -> n.Ref | None:
    """Not "its host", which a plain "detach" reads."""
    return who if isinstance(named(who), Pick | n.Each) else None


@phrase(
    "ORDER",
    "(move|transfer) WHO:rider from (its [current] host | the unit it is attached to) (to|onto)"
    " (WHO:host|CHOSEN:host)",
)
def change_hosts(rider: n.Ref, host: n.Ref) -> Effects | None:
    """ "Another unit" would have to leave out the old host, which is not in scope."""
    return None if n.find(host, Other) else attach(host, rider)


@phrase("CLAUSES", "CLAUSE and attach it to WHO:host instead")
def detach_and_attach(clause: Clause, host: n.Ref) -> Clause | None:
    match clause.effects:
        case (Detach(who) as first,):
            return Clause(together((first, Attach(n.Again(who), marked(host, single=True)))))
    return None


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
