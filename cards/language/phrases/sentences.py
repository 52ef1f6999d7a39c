"""Sentences: clauses under "if", "while", "you may", a duration or a trigger."""

from dataclasses import replace
from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    Sentences,
    Sequel,
    While,
    doubt,
    filled,
    named,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.clauses import Clause, said_of, together
from cards.language.phrases.registry import SETS_APART, phrase, same_as
from cards.language.settling.timing import is_passive


@phrase("TEXT", "SENTENCE [. | (.|;|QUOTED_STOP:_) TEXT:rest]")
def text(sentence: Effects, rest: Sentences = (), _: bool = False) -> Sentences:
    return (sentence, *rest)


@phrase("SENTENCE", "[(then|afterward~) [,]] BODY [WHERE_X]")
def sentence(body: Effects, where_x: Effects = ()) -> Effects:
    return body + where_x


@phrase("SENTENCE", "CLAUSES:clause WHERE_X , DURATION")
def duration_after_x(clause: Clause, where_x: Effects, duration: t.Duration, at: Span) -> Effects:
    return lasting(duration, clause.effects, at) + where_x


@phrase("SENTENCE", "DEEDS WHERE_X , [and] then CLAUSES:clause")
def then_after_x(deeds: Effects, where_x: Effects, clause: Clause) -> Effects | None:
    governed = any(isinstance(effect, t.If | t.May | While | Cued) for effect in deeds)
    return None if governed else deeds + clause.effects + where_x


@phrase("SENTENCE", "once (per|each|a) turn [,] BODY")
def once_a_turn(body: Effects) -> Effects | None:
    """The rules say so of all that is played or cast, but not of a trigger."""
    return None if t.find(body, Cued) or is_passive(body) else body


# DEEDS is what can follow a condition or a trigger. A BODY can stand alone.

same_as("BODY", "DEEDS:it")


@phrase("DEEDS", "CLAUSES:clause")
def deeds(clause: Clause) -> Effects:
    return clause.effects


@phrase("OFFER", "[have] CLAUSES:clause")
def offer(clause: Clause, text: str) -> Effects:
    return (t.May(clause.effects, text=text),)


same_as("DEEDS", "you may OFFER:it")


@phrase("DEEDS", "CLAUSES:clause [,] (and|[and] then) you may OFFER")
def then_may(clause: Clause, offer: Effects) -> Effects:
    return clause.effects + offer


_WHOSE_CONDITION = "It isn't clear which unit the condition is about. Name it."
_IF = "(CONDITION | ELLIPSIS:condition)"


@phrase("DEEDS", f"if {_IF} , [then] DEEDS", "ON_ROLL:condition [,] DEEDS")
@phrase("DEEDS", "if CONDITION then DEEDS")
def if_first(condition: t.Condition, deeds: Effects) -> Effects | None:
    asked = _with_subject(condition, deeds)
    return (t.If(asked, deeds),) if asked else None


@phrase("DEEDS", f"CLAUSE [,] [only] if {_IF}")
def if_last(clause: Clause, condition: t.Condition, at: Span, text: str) -> Effects | None:
    if flaw := _trailing_doubt(clause, condition, at, text):
        return (doubt(flaw, at),)
    return if_first(_of_each(condition, clause), together(clause.effects))


@phrase("DEEDS", "CLAUSE [,] unless CONDITION", "unless CONDITION , CLAUSE")
def unless(clause: Clause, condition: t.Condition, at: Span, text: str) -> Effects | None:
    return if_last(clause, t.Unless(condition), at, text)


def _trailing_doubt(clause: Clause, condition: t.Condition, at: Span, text: str) -> str | None:
    if SETS_APART.search(text):
        return "It isn't clear how much of this the condition is for. Put the condition first."
    # In "enemies can't attack this unit while engaged", the unit affected isn't the subject.
    inverted = getattr(clause.subject, "at", at)[0] > at[0] and t.find(clause.effects, t.Forbid)
    return _WHOSE_CONDITION if inverted and SUBJECT in t.walk(condition) else None


_WHILE = "(while | [for] as long as | so long as)"


@phrase("DEEDS", f"{_WHILE} {_IF} , DEEDS")
def while_first(condition: t.Condition, deeds: Effects, at: Span) -> Any:
    asked = _with_subject(condition, deeds)
    return asked and (While(asked, deeds, at),)


@phrase("DEEDS", f"CLAUSE [,] {_WHILE} {_IF}", "CLAUSE when (ELLIPSIS:condition|BEING:condition)")
def while_last(clause: Clause, condition: t.Condition, at: Span, text: str) -> Any:
    if flaw := _trailing_doubt(clause, condition, at, text):
        return (doubt(flaw, at),)
    return while_first(_of_each(condition, clause), together(clause.effects), at)


@phrase("DEEDS", "(when|whenever) (BEING:condition|ELLIPSIS:condition) , DEEDS")
def when_it_is_so(condition: t.Condition, deeds: Effects, at: Span) -> Any:
    """Not for "when this unit is attached" or "is damaged", which may be events."""
    may_be_event = _is_about_riding(condition) or t.Status("wounded") in t.walk(condition)
    return None if may_be_event or not is_passive(deeds) else while_first(condition, deeds, at)


@phrase("BEING", "CONDITION")
def being(condition: t.Condition) -> t.Condition | None:
    """After "when", only a state is a condition: "when it dies" is a trigger."""
    return None if t.Status("gone") in t.walk(condition) else condition


def _with_subject(condition: t.Condition, deeds: Effects) -> Any:
    """ "While attached" is said of the source, and "while engaged" of whoever gains something."""
    if SUBJECT not in t.walk(condition):
        return condition
    subjects = {give.who for give in t.find(deeds, t.Give, into_quotes=False)}
    riding = _is_about_riding(condition)
    for who in subjects:
        if isinstance(named(who), t.Each) or (riding and getattr(named(who), "word", "") == "it"):
            return doubt(_WHOSE_CONDITION, stand_in(who).at)
    if riding:
        return filled(condition, SUBJECT, t.This())
    return filled(condition, SUBJECT, subjects.pop()) if len(subjects) == 1 else None


def _is_about_riding(condition: t.Condition) -> bool:
    nodes = t.walk(condition)
    return t.Status("attached") in nodes or any(isinstance(node, t.RidesOn) for node in nodes)


def _of_each(condition: t.Condition, clause: Clause) -> t.Condition:
    """ "Allies get +1 DEF while in a forest hex" asks it of each ally."""
    if clause.subject is None or not isinstance(named(clause.subject), t.Each):
        return condition
    hosts = [named(each.host) for each in t.find(condition, t.RidesOn)]
    if _is_about_riding(condition) and hosts != [t.This()]:
        return condition
    return filled(condition, SUBJECT, t.Again(clause.subject))


@phrase("DEEDS", "DURATION , DEEDS")
def lasting(duration: t.Duration, deeds: Effects, at: Span) -> Effects:
    return tuple(_lasting(duration, effect, at) for effect in deeds)


def _lasting(duration: t.Duration, effect: Any, at: Span) -> Any:
    match effect:
        case t.Give(who) if _is_a_zone(who):
            return doubt(_NOW_OR_LATER, at)
        case t.Give() | t.SetTerrain() | t.Attach() | Cued() if effect.duration is None:
            return replace(effect, duration=duration)
        case t.Together() | While():
            return replace(effect, effects=lasting(duration, effect.effects, at))
    return doubt("This duration can't apply to all that follows it.", at)


def _is_a_zone(who: t.Ref) -> bool:
    tests = stand_in(named(who)).kind.tests if getattr(who, "generic", False) else ()
    return any(isinstance(test, t.Near | t.OnTerrain) for test in tests)


_NOW_OR_LATER = (
    "It isn't clear whether this is for the units there now, or any that come. "
    "For those there now, write “each”."
)


@phrase("DEEDS", "CUE [DURATION] , DEEDS")
def cued(cue: Cue, deeds: Effects, duration: t.Duration = None) -> Any:
    return (Cued(cue, deeds, duration),)


@phrase("DEEDS", "CLAUSE CUE [DURATION]")
def cued_last(clause: Clause, cue: Cue, duration: t.Duration = None) -> Any:
    return (Cued(cue, together(clause.effects), duration, leads=False),)


@phrase("DEEDS", "ARRIVING:trigger [DURATION] PREDICATES:effects")
def whoever_acts(
    trigger: t.Trigger, effects: Effects, at: Span, duration: t.Duration = None
) -> Any:
    return cued(Cue(trigger, at), said_of(t.Involved("actor"), effects).effects, duration)


@phrase("DEEDS", "SUFFERING_IT:trigger PREDICATES:effects")
def whoever_suffers(trigger: t.Trigger, effects: Effects, at: Span) -> Any:
    return cued(Cue(trigger, at), said_of(t.Involved("patient"), effects).effects)


# Sentences that hang on the one before.


@phrase("BODY", "(otherwise | if not) [,] DEEDS")
def otherwise(deeds: Effects, at: Span) -> Any:
    return (Sequel("otherwise", deeds, at),)


@phrase("BODY", "if you do , DEEDS")
def if_you_do(deeds: Effects, at: Span) -> Any:
    return (Sequel("if you do", deeds, at),)


@phrase("BODY", "if you (don't|do not) , DEEDS")
def if_you_dont(deeds: Effects, at: Span) -> Any:
    return (Sequel("if you don't", deeds, at),)


same_as("REPLACEMENT", "AMENDMENT:it")


@phrase("REPLACEMENT", "CLAUSES:clause instead", "instead [,] CLAUSES:clause")
def replacement(clause: Clause) -> Effects | None:
    return None if t.find(clause.effects, t.Redirect) else clause.effects


@phrase("BODY", "if CONDITION , REPLACEMENT:effects", "REPLACEMENT:effects if CONDITION")
def instead(condition: t.Condition, effects: Effects, at: Span) -> Any:
    return (Sequel("instead", effects, at, condition),)


@phrase("DEEDS", "CLAUSE [,] or OTHER_AMOUNT:effects if CONDITION")
def or_else(clause: Clause, effects: Effects, condition: t.Condition, at: Span) -> Effects:
    return (*together(clause.effects), stand_in(Sequel("instead", effects, at, condition)))
