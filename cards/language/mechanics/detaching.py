"""Taking a rider off its host, or onto another. The nodes are in `attaching`."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    OnlyThis,
    Other,
    Pick,
    Pronoun,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.flaws import Rewrite, ambiguity
from cards.language.mechanics.attaching import Attach, Detach, attach
from cards.language.mechanics.choices import May
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Noun, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import phrase, table

_FROM_HOST = "[from (its host|their host~|(the unit~|whatever) (it is|it 's|they are) attached to)]"


@phrase("ORDER", f"(detach|dislodge|unattach) OBJECT:who {_FROM_HOST}")
@phrase("ORDER", "(separate|free|pry|rip|strip) OBJECT:who (from|off [of]) (its host|their host~)")
@phrase("ORDER", "remove OBJECT:who from (the unit~|whatever) (it is|it 's|they are) attached to")
@phrase("ORDER", "(shake|throw|knock|buck|drop) off OBJECT:who", "(shake|buck) OBJECT:who off")
@phrase("ORDER", f"force OBJECT:who to detach {_FROM_HOST}")
@phrase("ORDER", "(remove|pull|knock|tear) OBJECT:who (from|off [of]) (its host|their host~)")
@phrase(
    "PREDICATE",
    "((detach|detaches) [itself] | (falls|fall|drops) off"
    " | (is|are|become~|get~) (detached|dislodged)"
    " | become~ unattached | (is|are|get~) (knocked|shaken) off) [from (its host|their host~)]",
    "dismount~ | let~ go [of (its|the) host] | (leave~"
    " | (drop~|fall~|jump~|hop~) off [of]) (its host|their host~)",
)
def detach(who: n.Ref = SUBJECT, text: str = "", at: Span = (0, 0)) -> Effects:
    if text.split()[1:2] == ["all"] and text.endswith("its host"):
        words = (at[1] - len("its host"), at[1])
        ways = (Rewrite(words, "this unit's host"), Rewrite(words, "their hosts"))
        return (ambiguity("It isn't clear whose host this is.", words, ways),)
    return (Detach(hinted(who, "rider")),)


def _is_its_own(host: n.Ref) -> bool:
    """ "Its host" and "the unit it is attached to" are each rider's own, and not the source's."""
    return named(host) == Pronoun("its host") or isinstance(named(host), OnlyThis)


@phrase("ORDER", "(detach|dislodge|unattach) (CHOSEN:who|CHOSEN_SEVERAL:who) from WHO:host")
def detach_one(who: n.Ref, host: n.Ref, at: Span) -> Effects | None:
    picked = named(who)
    if not isinstance(picked, n.Chosen) or _is_its_own(host):
        return None
    riding = n.Kind((*picked.kind.tests, n.RidesOn(marked(host, standing="aside"))))
    return detach(mention(n.changed(picked, kind=riding), at))


@phrase("ORDER", "(detach|dislodge|unattach|remove) (all|each|every) ANY_NUMBER:kind from WHO")
@phrase("ORDER", "(knock|shake|throw|pull) (all|each|every) ANY_NUMBER:kind off [of] WHO")
def detach_from(kind: n.Kind, who: n.Ref, at: Span) -> Effects | None:
    if _is_its_own(who):
        return None
    return detach(mention(n.Each(n.Kind((*kind.tests, n.RidesOn(who)))), at))


@phrase(
    "PREDICATE",
    "(shake~|throw~|buck~) off ([all [of]] its riders | all riders"
    " | (all|each|every) NOUN (attached to|riding) it)",
)
def shakes_off(noun: Noun | None = None) -> Effects:
    return (Detach(n.Each(n.Kind((*(noun.tests if noun else ()), n.RidesOn(SUBJECT))))),)


_MOVE_PHASE = "(any of|each of) your (turns|move phases) | your (turn|move phase)"
table(
    "LETTING_GO",
    {
        f"start of ({_MOVE_PHASE})": n.Trigger("turn start"),
        "end of (any|each) of your turns": n.Trigger("turn end"),
        "start of any turn": n.Trigger("turn start", whose="each"),
        "end of any turn": n.Trigger("turn end", whose="each"),
    },
)


@phrase("SENTENCE", "you (may|can) (detach|dislodge) (it|this unit) at the LETTING_GO:trigger")
@phrase("SENTENCE", "this unit (may|can) detach at the LETTING_GO:trigger")
def may_let_go(trigger: n.Trigger, at: Span) -> Effects:
    offer = May((Detach(n.This()),), text="detach this unit")
    return (Cued(Cue(trigger, at), (offer,), "detached"),)


@phrase("ORDER", "(detach|dislodge|unattach) WHO from (this unit|the caster|WHO_ELSE:host)")
def detach_target_from(who: n.Ref, at: Span, host: n.Ref | None = None) -> Effects | None:
    """The target must be riding on that unit."""
    picked = named(who)
    if not isinstance(picked, Pick):
        return None
    riding = n.Kind((*picked.kind.tests, n.RidesOn(host or n.This())))
    # The host is named inside the rider's description, so it must be resolved first.
    whole = (getattr(who, "at", at)[0], at[1]) if host else getattr(who, "at", at)
    return detach(marked(who, ref=n.changed(picked, kind=riding), at=whole))


@phrase(
    "ORDER",
    "(detach|dislodge|unattach) WHO from A_UNIT:kind",
    "(detach|dislodge|unattach|remove) WHO from the HOST_KIND:kind (it is|it 's) attached to",
)
def detach_target_from_any(who: n.Ref, kind: n.Kind) -> Effects | None:
    picked = named(who)
    if not isinstance(picked, Pick) or n.find(kind, Other):
        return None
    riding = n.Kind((*picked.kind.tests, n.RidesOn(anywhere(kind))))
    return detach(marked(who, ref=n.changed(picked, kind=riding)))


@phrase("HOST_KIND", "ONE:kind")
def host_kind(kind: n.Kind) -> n.Kind | None:
    return kind if kind.tests else None


@phrase(
    "ORDER",
    "(transfer|move|switch) WHO:rider (to|onto) (a (new|different)|another) host"
    " [POSITION:positions]",
)
@phrase(
    "ORDER", "(attach|reattach) WHO:rider to (a (new|different)|another) host [POSITION:positions]"
)
def to_a_new_host(rider: n.Ref, at: Span, positions: Tests = ()) -> Effects | None:
    others = n.Not(n.Among(n.This())), n.Not(n.Among(n.Host()))
    host = mention(n.Chosen(n.Kind((*others, *positions))), (at[1] - 1, at[1]))
    return attach(host, rider) if named(rider) == n.This() else None


@phrase("ORDER", "transfer WHO:rider (to|onto) (WHO:host|CHOSEN:host)")
def transfer(rider: n.Ref, host: n.Ref) -> Effects | None:
    return change_hosts(rider, host)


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
