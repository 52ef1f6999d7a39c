"""Triggers on where units are as their turn starts or ends: "ends its turn in this hex"."""

import re

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, Mention, Pronoun, mention, named
from cards.language.mechanics.counters import EachInTurn, UnitInTurn
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.sequences import Clause, said_of, together
from cards.language.mechanics.turn_triggers import OnTurn
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase


@phrase("STAYING_THERE", "WHOEVER:kind EDGE SITUATION")
def staying_there(kind: n.Kind, edge: n.Event, situation: Tests, at: Span) -> Cue:
    """With no side named, it comes in every turn, for the units whose turn that is."""
    sided = any(isinstance(test, n.Side) for test in kind.tests)
    units = n.Each(n.Kind(kind.tests + situation + (OnTurn(),) * (not sided)))
    return Cue(n.Trigger(edge, whose="your" if sided else "each"), at, turns_of=mention(units, at))


@phrase("DEEDS", "STAYING_THERE:cue PREDICATES:effects")
def whoever_stays(cue: Cue, effects: Effects) -> Effects | None:
    return (Cued(cue, said_of(cue.turns_of, effects).effects),) if cue.turns_of else None


@phrase("STAYER", "(when|whenever|if) A_UNIT:kind EDGE SITUATION ,")
def stayer(kind: n.Kind, edge: n.Event, situation: Tests, at: Span) -> Cue:
    return staying_there(kind, edge, situation, at)


_THAT_ONE = "(it | that (unit|enemy|ally))"


@phrase("DEEDS", f"STAYER:cue {_THAT_ONE} PREDICATES:effects")
def when_one_stays(cue: Cue, effects: Effects) -> Effects | None:
    """It is done to all such units at once, so the effect must be on those units alone."""
    if cue.turns_of is None:
        return None
    return (Cued(cue, together(said_of(cue.turns_of, effects).effects)),)


@phrase("DEEDS", f"STAYER:cue deal NUMBER dmg to {_THAT_ONE}")
def hurt_one_that_stays(cue: Cue, number: int) -> Effects | None:
    return (Cued(cue, (Damage(cue.turns_of, number),)),) if cue.turns_of else None


@phrase("DEEDS", "STAYER:cue CLAUSES:clause")
def for_each_that_stays(cue: Cue, clause: Clause, text: str) -> Effects | None:
    """Anything else is done once for each that stays."""
    mentions = n.find(clause.effects, Mention)
    pronouns = [each for each in mentions if isinstance(each.ref, Pronoun)]
    first_other = min((each.at for each in mentions if each not in pronouns), default=None)
    subjects = [getattr(each, "who", None) for each in n.find(clause.effects, n.Effect)]

    def is_the_one(each: Mention) -> bool:
        word, is_subject = getattr(each.ref, "word", ""), getattr(each.ref, "is_subject", False)
        is_object = each in subjects and not is_subject
        return word == "that" or (
            word == "it" and (is_object or not first_other or each.at < first_other)
        )

    is_plain = _PLAIN.fullmatch(text.partition(", ")[2]) and n.This() not in map(named, subjects)
    if is_plain or not (cue.turns_of and all(map(is_the_one, pronouns))) or len(clause.effects) > 1:
        return None
    effect = n.rewrite(clause.effects[0], lambda node: UnitInTurn() if node in pronouns else None)
    return (Cued(cue, (EachInTurn(cue.turns_of, effect),)),)


# The two phrases above read these.
_PLAIN = re.compile(r"(it|that) .*|deal \w+ \w+ to (it|that \w+)", re.IGNORECASE)
