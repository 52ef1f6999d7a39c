"""Triggers that follow their subject: "Enemies take 1 DMG when they enter this hex"."""

import re
from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import (
    Cue,
    Cued,
    Effects,
    Mention,
    Pronoun,
    is_passive,
    mention,
    named,
    opening,
)
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.sequences import Clause, said_of, together
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import any_party, cued, event, moves
from cards.language.mechanics.turn_triggers import OnTurn
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table


@phrase("DEEDS", "CLAUSE CUE [DURATION]")
def cued_last(clause: Clause, cue: Cue, text: str, duration: n.Duration = None) -> Effects | None:
    group = named(clause.subject)
    if isinstance(group, n.Each) and " their " in text and not n.find(group, n.Side):
        clause, cue = _each_in_its_own_turn(clause, group, cue)
    if isinstance(group, n.Each) and not n.is_one(group.kind) and _stand_in(cue.trigger):
        return _for_whichever(clause, cue, duration)
    if (
        re.match(r"this unit \w+s ", text, re.IGNORECASE)
        and (it := _stand_in(cue.trigger))
        and it.ref != Pronoun("they")
        and _names_only_groups(clause)
    ):
        cue = n.rewrite(cue, lambda node: replace(it, ref=n.This()) if node == it else None)
    return (Cued(cue, together(clause.effects), duration, leads=False),)


def _each_in_its_own_turn(clause: Clause, group: n.Each, cue: Cue) -> tuple[Clause, Cue]:
    """Units of both sides that do something "at the end of their turn" do it in different turns."""
    is_plain = not (cue.once or cue.next_turns) and len(clause.effects) == 1
    if named(cue.turns_of) != Pronoun("it") or not is_plain:
        return clause, cue
    on_turn = n.Each(n.Kind((*group.kind.tests, OnTurn())))
    effects = n.rewrite(clause.effects, lambda node: on_turn if node == group else None)
    every_turn = replace(cue, trigger=replace(cue.trigger, whose="each"), turns_of=None)
    return clause._replace(effects=effects), every_turn


def _names_only_groups(clause: Clause) -> bool:
    """Then the "it" of "This unit deals 2 DMG to each local enemy when it dies" is the source."""
    others = {each.ref for each in n.find(clause.effects, Mention)} - {n.This()}
    return bool(others) and all(type(e) is n.Each and not n.is_one(e.kind) for e in others)


def _stand_in(trigger: n.Trigger) -> Mention | None:
    """The "they" or "it" that takes part in the event."""
    parties = (each for each in n.find(trigger, Mention) if each.part)
    return next((e for e in parties if getattr(e.ref, "word", "") in ("they", "it")), None)


def _for_whichever(clause: Clause, cue: Cue, duration: n.Duration) -> Effects | None:
    """In "Enemies take 1 DMG when they enter this hex", only the one that enters takes it."""
    pronoun, subject = _stand_in(cue.trigger), clause.subject
    if cue.others or not (pronoun and pronoun.part and isinstance(subject, Mention)):
        return None
    if cue.trigger.event in ("attack", "hit") and is_passive(clause.effects):
        return None  # A bonus "when they attack" holds all the time, and another phrase reads it.
    party, own = replace(subject, part=pronoun.part, generic=False), n.Involved(pronoun.part)

    def narrowed(node: object) -> n.Ref | None:
        match node, subject.ref:
            case n.Each(n.Kind((n.Among(who), *there, n.InPlay()))), n.Each(kind) if who == pronoun:
                return replace(party, ref=n.Each(n.Kind((*kind.tests, *there))), at=cue.at)
        return party if node == pronoun else None

    def the_one(node: object) -> n.Ref | None:
        inner = node.ref if isinstance(node, n.Again) else node
        return own if isinstance(inner, Mention) and inner.at == subject.at else None

    trigger, effects = n.rewrite(cue.trigger, narrowed), n.rewrite(clause.effects, the_one)
    return (Cued(replace(cue, trigger=trigger), together(effects), duration),)


@phrase("DEEDS", "ARRIVING:trigger [DURATION] [immediately] PREDICATES:effects")
def whoever_acts(
    trigger: n.Trigger, effects: Effects, at: Span, duration: n.Duration = None
) -> Effects:
    return cued(Cue(trigger, at), said_of(n.Involved("actor"), effects).effects, duration)


@phrase("DEEDS", "SUFFERING_IT:trigger [immediately] PREDICATES:effects")
def whoever_undergoes(trigger: n.Trigger, effects: Effects, at: Span) -> Effects:
    return cued(Cue(trigger, at), said_of(n.Involved("patient"), effects).effects)


table("THEY_DO", {"attack": Verb("attack"), "cast a spell": Verb("cast"), "hit": Verb("hit")})
table("THEY_DO", {"miss": Verb("miss"), "move": Verb("move"), "deal dmg": Verb("damage")})
table("THEY_DO", {"attach": Verb("attach"), "detach": Verb("detach")})
table("THEY_UNDERGO", {"take dmg | are dealt dmg": Verb("damage"), "are hit": Verb("hit")})
table("THEY_UNDERGO", {"are attacked": Verb("attack"), "regain life | are healed": Verb("regain")})


@phrase("EVENT", "THEY:actor THEY_DO:verb", "THEY:patient THEY_UNDERGO:verb")
def their_event(
    verb: Verb, actor: n.Ref | None = None, patient: n.Ref | None = None
) -> n.Trigger | None:
    return event(verb, actor, patient)


@phrase("THEY", "they")
def they(at: Span) -> n.Ref:
    return mention(Pronoun("they"), at)


table("ONE_DOES", {"casts a spell | cast~ spells": Verb("cast"), "move~": Verb("move")})


@phrase("ARRIVING", "WHOEVER:kind ONE_DOES:verb [[while] PLACED:where]")
def whoever_does_it(
    kind: n.Kind, verb: Verb, at: Span, text: str, where: Tests = ()
) -> n.Trigger | None:
    """Where it moves to is read by `arriving`."""
    units = any_party(n.Kind(kind.tests + where), at)
    if verb.event == "move":
        return moves(units, at) if " while " in text or not where else None
    return event(verb, units)


@phrase("ARRIVING", "WHOEVER:kind DOES_TO:verb A_PARTY:patient")
def whoever_does_to_any(kind: n.Kind, verb: Verb, patient: n.Ref, at: Span) -> n.Trigger | None:
    is_over = verb.event in ("leave play", "attach", "damage")
    return event(verb, any_party(kind, opening(at)), patient) if is_over else None


@phrase("ARRIVING", "the first ONE:kind (to|that) DOES_TO:verb WHO (each|every|in a) turn")
def first_to_do(kind: n.Kind, verb: Verb, who: n.Ref, at: Span) -> n.Trigger | None:
    trigger = event(verb, any_party(kind, opening(at)), who)
    return trigger and replace(trigger, first_each_turn=True)


@phrase("DEEDS", "deal NUMBER dmg to ARRIVING:trigger [DURATION]")
def hurt_whoever_acts(
    number: int, trigger: n.Trigger, at: Span, text: str, duration: n.Duration = None
) -> Effects | None:
    may_be_past = " hit " in text
    if trigger.actor is None or may_be_past or not (at[0] == 0 or duration):
        return None
    return cued(Cue(trigger, at), (Damage(n.Involved("actor"), number),), duration)


table("FROM_NEARBY", {"an adjacent hex | adjacent hexes": (1, 1), "the same hex": (0, 0)})
table("FROM_HERE", {"(this | this unit 's | its own) hex": (0, 0)})
_FROM = "from (FROM_NEARBY:gap | FROM_HERE:gap)"
_BLOWS = ("attack", "hit", "miss")


@phrase("ARRIVING", f"WHOEVER:kind DOES_TO:verb THIS_ONE:patient {_FROM}")
@phrase("EVENT", f"A_UNIT:kind DOES_TO:verb THIS_ONE:patient {_FROM}")
def attacks_from(
    kind: n.Kind, verb: Verb, patient: n.Ref, gap: tuple[int, int], at: Span
) -> n.Trigger | None:
    """Every unit attacks from the hex that it is in, so "its own hex" is that of this unit."""
    if verb.event not in _BLOWS or kind.placed:
        return None
    there = n.Kind((n.Near(n.This(), *gap), *kind.tests))
    return event(verb, any_party(there, opening(at)), patient)
