""" "If", "unless" and "while". What they can ask is in `facts`."""

import re
from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Cue,
    Cued,
    Effects,
    Mention,
    OnlyThis,
    Pronoun,
    Traits,
    While,
    filled,
    is_passive,
    named,
)
from cards.language.flaws import ambiguity
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import SETS_APART, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class If(n.Effect):
    condition: n.Condition
    then: tuple[n.Effect, ...]
    otherwise: tuple[n.Effect, ...] = ()

    def can_be_passive(self) -> bool:
        return is_passive(self.then + self.otherwise)


@describes(If)
def _if_words(effect: If, say: Wording) -> str:
    word = "while" if say.program.timing == "passive" else "if"
    rest = f"; otherwise, {say.effects(effect.otherwise)}" if effect.otherwise else ""
    return f"{word} {say.condition(effect.condition)}, {say.effects(effect.then)}{rest}"


_WHOSE_CONDITION = "It isn't clear which unit the condition is about. Name it."
_A_FOE = re.compile(r"\b(against|attack(ing)?|by) (an?|any|another) .* it\b", re.IGNORECASE)
# In "deal 2 DMG to it, ignoring Armor if it is a Beast", the DMG is dealt either way.
_ONLY_THE_ARMOR = re.compile(
    r"\b(ignoring|bypassing|(that|which) ignores) (\w+ ){0,4}armou?r (only )?(if|unless)\b", re.I
)
_IF = "(CONDITION | ELLIPSIS:condition)"


@phrase("DEEDS", f"(if|provided [that]) {_IF} , [then] DEEDS", "ON_ROLL:condition [,] DEEDS")
@phrase("DEEDS", "if CONDITION (then DEEDS | STATED:deeds)")
def if_first(condition: n.Condition, deeds: Effects) -> Effects | None:
    asked = _with_subject(condition, deeds)
    return (If(asked, _for_both(asked, deeds)),) if asked else None


@phrase("DEEDS", f"CLAUSE [,] ([[but] only] if | provided [that]) {_IF}")
def if_last(clause: Clause, condition: n.Condition, at: Span, text: str) -> Effects | None:
    if _ONLY_THE_ARMOR.search(text):
        return None
    if flaw := _trailing_ambiguity(clause, condition, at, text):
        return (ambiguity(flaw, at),)
    return if_first(_of_each(condition, clause), together(clause.effects))


@phrase("DEEDS", f"CLAUSE [,] (unless | except (if|when|while)) {_IF}", f"unless {_IF} , CLAUSE")
def unless(clause: Clause, condition: n.Condition, at: Span, text: str) -> Effects | None:
    """A ban that holds "unless it is engaged" is asked all the time, as "while" is."""
    can_change = any(isinstance(node, n.Status | n.OnTerrain) for node in n.walk(condition))
    if can_change and n.find(clause.effects, Forbid, into_quotes=False):
        return while_last(clause, n.Unless(condition), at, text)
    return if_last(clause, n.Unless(condition), at, text)


def _trailing_ambiguity(clause: Clause, condition: n.Condition, at: Span, text: str) -> str | None:
    if SETS_APART.search(text.replace("but only", "only")):
        return "It isn't clear how much of this the condition is for. Put the condition first."
    if _A_FOE.search(text) and any(each.word == "it" for each in n.find(condition, Pronoun)):
        return _WHOSE_CONDITION
    # In "enemies can't attack this unit while engaged", the unit affected isn't the subject.
    inverted = getattr(clause.subject, "at", at)[0] > at[0] and n.find(clause.effects, Forbid)
    return _WHOSE_CONDITION if inverted and SUBJECT in n.walk(condition) else None


_WHILE = "([[but] only] while | [for] as long as | so long as)"


@phrase("DEEDS", f"{_WHILE} {_IF} , DEEDS", f"{_WHILE} {_IF} STATED:deeds")
def while_first(condition: n.Condition, deeds: Effects, at: Span) -> Effects | None:
    condition = _of_those_after(condition, deeds)
    asked = _with_subject(condition, deeds)
    return (While(asked, _for_both(asked, deeds), at),) if asked else None


@phrase(
    "DEEDS",
    f"CLAUSE [,] {_WHILE} {_IF}",
    "CLAUSE [[,] [but] only] when (ELLIPSIS:condition|BEING:condition)",
)
def while_last(clause: Clause, condition: n.Condition, at: Span, text: str) -> Effects | None:
    if flaw := _trailing_ambiguity(clause, condition, at, text):
        return (ambiguity(flaw, at),)
    return while_first(_of_each(condition, clause), together(clause.effects), at)


@phrase("DEEDS", "(when|whenever) (BEING:condition|ELLIPSIS:condition) , DEEDS")
def when_it_is_so(condition: n.Condition, deeds: Effects, at: Span) -> Effects | None:
    """Reads "when" as "while", except where it may mean an event: "when this unit is damaged"."""
    may_be_event = n.Status("wounded") in n.walk(condition)
    return None if may_be_event or not is_passive(deeds) else while_first(condition, deeds, at)


@phrase("DEEDS", "ON_GROUND:state (, DEEDS | STATED:deeds)")
def on_some_ground(state: Tests, deeds: Effects, at: Span) -> Effects | None:
    """The "while" that is left out of "In a forest hex, this unit gets +1 DEF"."""
    return while_first(n.Is(SUBJECT, state), deeds, at) if is_passive(deeds) else None


@phrase("ON_GROUND", "SITUATION:state")
def on_ground(state: Tests) -> Tests | None:
    return state if len(state) == 1 and n.find(state, n.OnTerrain) else None


@phrase("DEEDS", "CLAUSE [,] except ON_GROUND:state")
def except_there(clause: Clause, state: Tests, at: Span, text: str) -> Effects | None:
    return unless(clause, n.Is(SUBJECT, state), at, text) if is_passive(clause.effects) else None


@phrase("DEEDS", "CLAUSE whenever BEING:condition")
def whenever_it_is_so(
    clause: Clause, condition: n.Condition, at: Span, text: str
) -> Effects | None:
    is_state = n.Status("wounded") not in n.walk(condition) and is_passive(clause.effects)
    return while_last(clause, condition, at, text) if is_state else None


@phrase("STATED", "CLAUSES:clause")
def after_no_comma(clause: Clause, text: str) -> Effects | None:
    """What follows a condition or a trigger with no comma has to open beyond doubt."""
    return clause.effects if text.split()[0].casefold() in _PLAIN_OPENINGS else None


_PLAIN_OPENINGS = (
    *("it", "its", "this", "that", "the", "your", "target", "each", "all"),
    *("deal", "heal", "put"),
)


@phrase("DEEDS", "CUE STATED:deeds")
def cued_with_no_comma(cue: Cue, deeds: Effects) -> Effects:
    return (Cued(cue, deeds),)


@phrase("BEING", "CONDITION")
def being(condition: n.Condition) -> n.Condition | None:
    """After "when", only a state is a condition: "when it dies" is a trigger."""
    return None if n.asks_about_death(condition) else condition


def _of_those_after(condition: n.Condition, deeds: Effects) -> n.Condition:
    """In "While adjacent to this unit, allies get +1 ATK", it is the allies that are asked."""
    match condition, deeds:
        case n.Is(who, tests), (Give(Mention(n.Each(), at) as group),):
            beside = any(named(each.anchor) == n.This() for each in n.find(tests, n.Near))
            looks_ahead = getattr(named(who), "word", "") == "they" and getattr(who, "at", at) < at
            if (who is SUBJECT and beside) or looks_ahead:
                return n.Is(n.Again(group), tests)
    return condition


def _with_subject(condition: n.Condition, deeds: Effects) -> n.Condition | None:
    """Fills in a missing subject: the source in "while attached", else the unit that gains."""
    if SUBJECT not in n.walk(condition):
        return condition
    subjects = {give.who for give in n.find(deeds, Give, into_quotes=False)}
    riding = _is_about_riding(condition)
    first = min(n.find(deeds, Mention, into_quotes=False), key=lambda each: each.at, default=None)
    is_own = n.This() in (named(first), getattr(named(first), "avoids", None))
    is_own &= not any(isinstance(named(each), n.Each) for each in subjects)
    if riding and is_own:
        return filled(condition, SUBJECT, n.This())
    for who in (each for each in subjects if isinstance(each, Mention)):
        if isinstance(named(who), n.Each) or (riding and getattr(named(who), "word", "") == "it"):
            return ambiguity(_WHOSE_CONDITION, who.at)
    if riding:
        return filled(condition, SUBJECT, n.This())
    return filled(condition, SUBJECT, subjects.pop()) if len(subjects) == 1 else None


def _for_both(condition: n.Condition, deeds: Effects) -> Effects:
    """After "if this unit has a local ally", "both" is this unit and each such ally."""
    match deeds:
        case (Give(Mention(Pronoun(is_pair=True, tests=())), _, None) as gift,):
            if partners := _partners(condition):
                return (n.changed(gift, who=n.Several((n.This(), n.Each(partners)))),)
    return deeds


def _partners(condition: n.Node) -> n.Kind | None:
    """The units near the source, or on it, of which the condition asks for at least one."""
    match condition:
        case OnlyThis(who, asked) if named(who) == n.This():
            return _partners(asked)
        case n.Within(n.Count(n.Each(kind)), 1, None):
            anchors = [near.anchor for near in n.find(kind, n.Near)]
            anchors += [riding.host for riding in n.find(kind, n.RidesOn)]
            at_source = [named(each) in (UNSAID, n.This()) for each in anchors] == [True]
            return kind if at_source else None
        case n.Is(who, (n.Near(n.Each(kind), least, most),)) if named(who) == n.This():
            return n.Kind((*kind.tests, n.Near(n.This(), least, most)))
    return None


def _is_about_riding(condition: n.Condition) -> bool:
    nodes = n.walk(condition)
    return n.Status("attached") in nodes or any(isinstance(node, n.RidesOn) for node in nodes)


def _of_each(condition: n.Condition, clause: Clause) -> n.Condition:
    """In "Allies get +1 DEF while in a forest hex", the condition is tested for each ally."""
    if clause.subject is None or not isinstance(named(clause.subject), n.Each):
        return condition
    hosts = [named(each.host) for each in n.find(condition, n.RidesOn)]
    if _is_about_riding(condition) and hosts != [n.This()]:
        return condition
    return filled(condition, SUBJECT, n.Again(clause.subject))


@dataclass(frozen=True, slots=True)
class TurnIs(n.Condition):
    """It is the turn of the source's controller, or of the opponent."""

    yours: bool


@describes(TurnIs)
def _turn_words(condition: TurnIs, say: Wording) -> str:
    return "it is your turn" if condition.yours else "it is your opponent's turn"


table("A_TURN", {"your [own] turn~": TurnIs(True)})
table("A_TURN", {"(your|the) opponent 's turn~ | [the] enemy ['s] turn~": TurnIs(False)})
same_as("FACT", "it (is|'s) A_TURN:it")


@phrase("DEEDS", "(during|on) A_TURN:turn [,] DEEDS")
def during(turn: TurnIs, deeds: Effects, at: Span) -> Effects | None:
    return (While(turn, deeds, at),) if is_passive(deeds) else None


@phrase("DEEDS", "CLAUSE (during|on) A_TURN:turn")
def during_last(clause: Clause, turn: TurnIs, at: Span, text: str) -> Effects | None:
    return None if SETS_APART.search(text) else during(turn, together(clause.effects), at)


@phrase(
    "DEEDS",
    "WHO (gain~|get~|has|have) BONUS (if|while) CONDITION (and|, and|but|, but)"
    " BONUS:other (if|while) CONDITION:second",
)
def two_bonuses(
    who: n.Ref, bonus: Traits, condition: n.Condition, other: Traits, second: n.Condition, at: Span
) -> Effects | None:
    if named(who) != n.This() and not isinstance(named(who), n.Host):
        return None
    return While(condition, (Give(who, bonus),), at), While(second, (Give(who, other),), at)


@phrase(
    "DEEDS",
    "WHO (gain~|get~|has|have) CHANGES (during|on) A_TURN:turn (and|, and|but|, but)"
    " CHANGES:others (during|on) A_TURN:second",
)
def by_turns(
    who: n.Ref, changes: Traits, turn: TurnIs, others: Traits, second: TurnIs, at: Span
) -> Effects:
    return While(turn, (Give(who, changes),), at), While(second, (Give(who, others),), at)


add_examples(
    600,
    "Conditions",
    ability("-Forest Born: This unit gets +2 DEF while in a forest hex."),
    ability("-Eel: This unit gets +1 Move in water hexes."),
    ability("-Dug In: When this unit is in a stone hex, it gets +1 Armor."),
    ability("-Cornered: As long as this unit has 3 or less Life, it gets +2 DMG."),
    ability("-Loner: If there are no allies within 2 hexes of this unit, it gets +2 ATK."),
    ability("-Shield Wall: While this unit has an adjacent ally, both of them get +1 Armor."),
    ability("-Momentum: If this unit has moved 2 or more hexes this turn, it gets +2 DMG."),
    note="“If” governs its own sentence. In “If this unit …, it …”, “it” is this unit.",
)


add_examples(
    620,
    "Conditions",
    spell(
        "1 Use -Feast; Range 2: Deal 2 DMG to target enemy. If that kills it, this spell "
        "regains a use."
    ),
)
