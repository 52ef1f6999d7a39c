""" "If" and "while", and what they can ask: "this unit has a local ally", "that kills it"."""

import re
from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    About,
    Effects,
    Mention,
    OnlyThis,
    Pronoun,
    While,
    ambiguity,
    apart_from,
    filled,
    generic_kind,
    hinted,
    implied_host,
    is_passive,
    marked,
    named,
)
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ENEMY, YOURS, Tests
from cards.language.phrases.qualifiers import Anchor, anywhere, counted, near, negated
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


GONE, SLAIN = n.Status("gone"), n.Status("slain")

same_as("CONDITION", "FACT:it [afterward~ | after (that|this) | as a result]")
table("JOINER", {"and": "and", "or": "or"})
table(
    "BE", {"(is|are|'s|remains|stays) [still|currently|already|now|then] | ends up | lands": True}
)
table("BE", {"(is|are|'s) not | isn't | aren't": False})


@phrase("CONDITION", "FACT:first JOINER FACT:second")
def joined(first: n.Condition, joiner: str, second: n.Condition) -> n.Condition:
    return n.Joined("and" if joiner == "and" else "or", (first, second))


@phrase("FACT", "WHO BE STATE")
def stated(who: n.Ref, be: bool, state: Tests, at: Span, text: str) -> n.Condition | None:
    if plural := generic_kind(who):  # "While allies are adjacent" doesn't mean all of them.
        return some_are((counted(plural, text), (1, None)), state) if be else None
    if state[0] == n.Status("attached") or isinstance(state[0], n.RidesOn):
        who = hinted(who, "rider")
    condition = is_so(who, be, state)
    about_source = who is SUBJECT or named(who) == n.This()
    if condition and be and about_source and "attached to" in text.casefold():
        match state[0]:
            case n.RidesOn(n.Each(kind)):
                tests = tuple(test for test in kind.tests if test != n.InPlay())
                return About(implied_host(tests, (at[1] - 1, at[1])), condition)
            case n.Status("attached"):
                return About(implied_host((), (at[1] - 1, at[1])), condition)
    return condition


def is_so(who: n.Ref, be: bool, state: Tests) -> n.Condition | None:
    # The Range limits which units an effect picks out. It doesn't limit what a condition asks.
    tests = tuple(test for test in state if test != n.InRange()) or state
    if named(who) == n.This() and any(_is_bare(test) for test in tests):
        return None
    tests = apart_from(who, tests)
    opposite = tests if be else negated(tests)
    return n.Is(who, opposite) if opposite else n.Unless(n.Is(who, tests))


def _is_bare(test: n.Test) -> bool:
    return isinstance(test, n.Near) and test.anchor is UNSAID


@phrase("FACT", "WHO BE STATE:first JOINER STATE:second")
def is_either(who: n.Ref, be: bool, first: Tests, joiner: str, second: Tests) -> n.Condition | None:
    one, other = is_so(who, be, first), is_so(who, be, second)
    if not be or one is None or other is None or _is_bare(first[0]):
        return None
    return joined(one, joiner, other)


table("NOT", {"not": False})


@phrase("ELLIPSIS", "[NOT:be] (STATUS:state | SITUATION:state)")
def said_of_subject(state: Tests, at: Span, text: str, be: bool = True) -> n.Condition | None:
    """The "in a forest hex" of "while in a forest hex"."""
    return stated(SUBJECT, be, state, at, text)


table("ELLIPSIS", {"alone": n.Within(n.Count(n.Each(n.Kind((n.Near(n.This(), 0, 0),)))), 1, 1)})


@phrase("SOME", "A_UNIT:kind", "BOUNDS ANY_NUMBER:kind")
def some(kind: n.Kind, text: str, bounds: Bounds = (1, None)) -> tuple[n.Kind, Bounds]:
    return counted(kind, text), bounds


@phrase("FACT", "there (is|are|'s) SOME")
def there_are(some: tuple[n.Kind, Bounds]) -> n.Condition:
    return n.Within(n.Count(n.Each(some[0])), *some[1])


table("HAVE", {"has|have": True, "(doesn't|does not) have": False})


@phrase("FACT", "WHO HAVE SOME")
def has(who: n.Ref, have: bool, some: tuple[n.Kind, Bounds], at: Span) -> n.Condition:
    kind, bounds = some
    # What another unit "has" is counted around that unit. Its allies may not be the source's
    # allies, though, so words such as "ally" are accepted only when said of the source.
    only_source = named(who) == n.This() or n.find(kind, n.Side) or not kind.placed
    around = kind if only_source else filled(kind, UNSAID, marked(who, single=True))
    enough = there_are((around, bounds))
    asked = enough if have else n.Unless(enough)
    return OnlyThis(who, asked, at) if only_source else About(who, asked)


table("CONTROLS", {"you control": YOURS, "your opponent controls": ENEMY})


@phrase("FACT", "CONTROLS:side SOME")
def controls(side: n.Side, some: tuple[n.Kind, Bounds]) -> n.Condition:
    return there_are((anywhere(n.Kind((side, *some[0].tests))).kind, some[1]))


@phrase("FACT", "SOME (is|are) STATE")
def some_are(some: tuple[n.Kind, Bounds], state: Tests) -> n.Condition:
    return there_are((n.Kind(some[0].tests + state), some[1]))


@phrase("FACT", "WHO [now|then|still] (has|is at|is down to|is left with) STAT_WITHIN:tests")
def has_stat(who: n.Ref, tests: Tests) -> n.Condition:
    return n.Is(who, tests)


@phrase("FACT", "WHO is your explorer")
def is_your_explorer(who: n.Ref) -> n.Condition:
    return n.Is(who, (YOURS, n.Role("explorer")))


@phrase("FACT", "WHO shares (a|its) hex with ANCHOR")
def shares_a_hex(who: n.Ref, anchor: Anchor) -> n.Condition | None:
    return is_so(who, True, near((0, 0), anchor))


@phrase("FACT", "WHO is NEXT_TO:closeness BOUNDS ANY_NUMBER:kind")
def is_near_so_many(
    who: n.Ref, closeness: tuple[int, int], bounds: Bounds, kind: n.Kind
) -> n.Condition | None:
    around = n.Near(marked(who, single=True), *closeness)
    if bounds == (1, None) or kind.placed or (closeness[0] == 0 and not n.find(kind, n.Side)):
        return None
    return there_are((n.Kind((*kind.tests, around)), bounds))


@phrase("FACT", "WHOSE:who STAT is BOUNDS")
def stat_within(who: n.Ref, stat: str, bounds: Bounds) -> n.Condition:
    return n.Is(who, (n.StatWithin(stat, *bounds),))


@phrase("FACT", "WHO has (more|higher) STAT than ASIDE")
def has_more(who: n.Ref, stat: str, aside: n.Ref) -> n.Condition:
    return _exceeds(who, apart_from(who, aside), stat)


@phrase("FACT", "WHO has (less|lower) STAT than ASIDE")
def has_less(who: n.Ref, stat: str, aside: n.Ref) -> n.Condition:
    return _exceeds(apart_from(who, aside), who, stat)


def _exceeds(more: n.Ref, less: n.Ref, stat: str) -> n.Condition:
    first, second = (n.StatOf(marked(each, single=True), stat) for each in (more, less))
    return n.Within(n.Sum((first, n.Scaled(second, -1))), 1)


table(
    "HAPPENED",
    {
        "(dies | is (killed|destroyed|defeated)) [this way | from (this|that) [dmg]]": SLAIN,
        "leaves play": SLAIN,
        "survives | is still alive | (doesn't|does not) die": n.Not(GONE),
        "[has] moved this turn": n.Status("moved"),
        "(hasn't moved|has not moved|didn't move|did not move) this turn": n.Not(n.Status("moved")),
    },
)


@phrase(
    "FACT",
    "WHO HAPPENED:test",
    "(that|this|the dmg) [dmg|spell|ability] (kills|destroys|defeats) WHO",
)
def happened(who: n.Ref, at: Span, test: n.Test = SLAIN) -> n.Condition | None:
    """A line that opens "If this unit dies," has a trigger: nothing could have killed it yet."""
    return None if test == SLAIN and at[0] <= len("If ") else n.Is(who, (test,))


@phrase("FACT", "HEX BE [a|an] TERRAINS [hex]")
def hex_is(hex: n.Ref, be: bool, terrains: tuple[str, ...]) -> n.Condition | None:
    return is_so(hex, be, (n.OnTerrain(terrains),))


table("BE", {"ends [its move|the move]": True})


_WHOSE_CONDITION = "It isn't clear which unit the condition is about. Name it."
_A_FOE = re.compile(r"\b(against|attack(ing)?|by) (an?|any|another) .* it\b", re.IGNORECASE)
_IF = "(CONDITION | ELLIPSIS:condition)"


@phrase("DEEDS", f"if {_IF} , [then] DEEDS", "ON_ROLL:condition [,] DEEDS")
@phrase("DEEDS", "if CONDITION then DEEDS")
def if_first(condition: n.Condition, deeds: Effects) -> Effects | None:
    asked = _with_subject(condition, deeds)
    return (If(asked, deeds),) if asked else None


@phrase("DEEDS", f"CLAUSE [,] [only] if {_IF}")
def if_last(clause: Clause, condition: n.Condition, at: Span, text: str) -> Effects | None:
    if flaw := _trailing_ambiguity(clause, condition, at, text):
        return (ambiguity(flaw, at),)
    return if_first(_of_each(condition, clause), together(clause.effects))


@phrase("DEEDS", f"CLAUSE [,] unless {_IF}", f"unless {_IF} , CLAUSE")
def unless(clause: Clause, condition: n.Condition, at: Span, text: str) -> Effects | None:
    return if_last(clause, n.Unless(condition), at, text)


def _trailing_ambiguity(clause: Clause, condition: n.Condition, at: Span, text: str) -> str | None:
    if SETS_APART.search(text):
        return "It isn't clear how much of this the condition is for. Put the condition first."
    if _A_FOE.search(text) and any(each.word == "it" for each in n.find(condition, Pronoun)):
        return _WHOSE_CONDITION
    # In "enemies can't attack this unit while engaged", the unit affected isn't the subject.
    inverted = getattr(clause.subject, "at", at)[0] > at[0] and n.find(clause.effects, Forbid)
    return _WHOSE_CONDITION if inverted and SUBJECT in n.walk(condition) else None


_WHILE = "([only] while | [for] as long as | so long as)"


@phrase("DEEDS", f"{_WHILE} {_IF} , DEEDS")
def while_first(condition: n.Condition, deeds: Effects, at: Span) -> Effects | None:
    asked = _with_subject(condition, deeds)
    return (While(asked, deeds, at),) if asked else None


@phrase("DEEDS", f"CLAUSE [,] {_WHILE} {_IF}", "CLAUSE when (ELLIPSIS:condition|BEING:condition)")
def while_last(clause: Clause, condition: n.Condition, at: Span, text: str) -> Effects | None:
    if flaw := _trailing_ambiguity(clause, condition, at, text):
        return (ambiguity(flaw, at),)
    return while_first(_of_each(condition, clause), together(clause.effects), at)


@phrase("DEEDS", "when ELLIPSIS:condition , DEEDS")
def when_attached(condition: n.Condition, deeds: Effects, at: Span) -> Effects | None:
    """ "When attached" is a state, as it is in the permission sentences."""
    riding = _is_about_riding(condition) and is_passive(deeds)
    return while_first(condition, deeds, at) if riding else None


@phrase("DEEDS", "(when|whenever) (BEING:condition|ELLIPSIS:condition) , DEEDS")
def when_it_is_so(condition: n.Condition, deeds: Effects, at: Span) -> Effects | None:
    """Reads "when" as "while", except where it may mean an event: "when this unit is damaged"."""
    may_be_event = _is_about_riding(condition) or n.Status("wounded") in n.walk(condition)
    return None if may_be_event or not is_passive(deeds) else while_first(condition, deeds, at)


@phrase("BEING", "CONDITION")
def being(condition: n.Condition) -> n.Condition | None:
    """After "when", only a state is a condition: "when it dies" is a trigger."""
    return None if n.asks_about_death(condition) else condition


def _with_subject(condition: n.Condition, deeds: Effects) -> n.Condition | None:
    """Fills in a missing subject: the source in "while attached", else the unit that gains."""
    if SUBJECT not in n.walk(condition):
        return condition
    subjects = {give.who for give in n.find(deeds, Give, into_quotes=False)}
    riding = _is_about_riding(condition)
    for who in (each for each in subjects if isinstance(each, Mention)):
        if isinstance(named(who), n.Each) or (riding and getattr(named(who), "word", "") == "it"):
            return ambiguity(_WHOSE_CONDITION, who.at)
    if riding:
        return filled(condition, SUBJECT, n.This())
    return filled(condition, SUBJECT, subjects.pop()) if len(subjects) == 1 else None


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


add_examples(
    600,
    "Conditions",
    ability("-Forest Born: This unit gets +2 DEF while in a forest hex."),
    ability("-Eel: This unit gets +1 Move in water hexes."),
    ability("-Dug In: When this unit is in a stone hex, it gets +1 Armor."),
    ability("-Cornered: As long as this unit has 3 or less Life, it gets +2 DMG."),
    ability("-Loner: If there are no allies within 2 hexes of this unit, it gets +2 ATK."),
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
