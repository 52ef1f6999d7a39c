"""Counters on units: "put 2 poison counters on it", "for each charge counter on this unit"."""

from dataclasses import dataclass
from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    Flaw,
    OnlyThis,
    Pronoun,
    Traits,
    ambiguity,
    apart_from,
    marked,
    mention,
    named,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.amounts import amount_of, measured
from cards.language.mechanics.granting import give
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, MORE, list_of, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import a, bounds
from cards.language.wording.registry import EVENTS, EventWords, describes

ANY = ""
"""In place of a counter's name: counters of every kind. A name is always in lower case."""


def counter_noun(name: str, number: int = 2) -> str:
    return f"{name} counter{'' if number == 1 else 's'}".lstrip()


def _so_many(name: str, amount: n.Amount | None, say: Wording) -> str:
    if amount is None:
        return f"all {counter_noun(name)}"
    return say.much(amount, counter_noun(name, amount if isinstance(amount, int) else 2))


@dataclass(frozen=True, slots=True)
class PutCounters(n.Effect):
    who: n.Ref
    name: str
    amount: n.Amount

    def search_words(self) -> tuple[str, ...]:
        return ("counter",)


@describes(PutCounters)
def _put_words(effect: PutCounters, say: Wording) -> str:
    return f"{say.subject(effect.who)} gets {_so_many(effect.name, effect.amount, say)}"


@dataclass(frozen=True, slots=True)
class RemoveCounters(n.Effect):
    """An amount of None is all of them. With `to`, those that are removed go onto that unit."""

    who: n.Ref
    name: str
    amount: n.Amount | None
    up_to: bool = False
    to: n.Ref | None = None

    def search_words(self) -> tuple[str, ...]:
        return ("counter",)


@describes(RemoveCounters)
def _remove_words(effect: RemoveCounters, say: Wording) -> str:
    many = ("up to " if effect.up_to else "") + _so_many(effect.name, effect.amount, say)
    to = f" to {say.ref(effect.to)}" if effect.to else ""
    return f"{say.subject(effect.who)} loses {many}{to}"


@dataclass(frozen=True, slots=True)
class CountersOn(n.Quantity):
    """The total on these units. One that has left play counts with those that it left with."""

    who: n.Ref
    name: str


@describes(CountersOn)
def _counters_on_words(amount: CountersOn, say: Wording) -> str:
    return f"the number of {counter_noun(amount.name)} on {say.ref(amount.who)}"


@dataclass(frozen=True, slots=True)
class UnitInTurn(n.Ref):
    """The one unit that an `EachInTurn` has come to."""


@describes(UnitInTurn)
def _in_turn_words(ref: UnitInTurn, say: Wording) -> str:
    return "that unit"


@dataclass(frozen=True, slots=True)
class EachInTurn(n.Effect):
    """Does the effect to each unit by itself, since its amount or its way depends on that unit."""

    who: n.Ref
    effect: n.Effect


@describes(EachInTurn)
def _each_in_turn_words(effect: EachInTurn, say: Wording) -> str:
    return f"for {say.ref(effect.who)}, {say.words(effect.effect)}"


@dataclass(frozen=True, slots=True)
class CountersRemoved(n.Quantity):
    """How many the last `RemoveCounters` took off."""


@describes(CountersRemoved)
def _removed_words(amount: CountersRemoved, say: Wording) -> str:
    return "the number of counters just removed"


@dataclass(frozen=True, slots=True)
class Carries(n.Test):
    name: str
    least: int | None = 1
    most: int | None = None


@describes(Carries)
def _carries_words(test: Carries, say: Wording) -> str:
    if (test.least, test.most) == (1, None):
        return f"carrying {a(counter_noun(test.name, 1))}"
    many = "no" if test.most == 0 else bounds(test.least, test.most)
    return f"carrying {many} {counter_noun(test.name)}"


@dataclass(frozen=True, slots=True)
class StartsWith(n.Trait):
    """The unit has these counters as the game begins, and again if it `enters` play."""

    name: str
    number: int
    enters: bool


@describes(StartsWith)
def _starts_words(trait: StartsWith, say: Wording) -> str:
    when = "starts the game, or enters play," if trait.enters else "starts the game"
    return f"{when} with {_so_many(trait.name, trait.number, say)}"


@dataclass(frozen=True, slots=True)
class BarsCounters(n.Trait):
    name: str

    shared_verb = n.SharedVerb(2, "can't", "or")


@describes(BarsCounters)
def _bars_words(trait: BarsCounters, say: Wording) -> str:
    return f"get {counter_noun(trait.name)}"


@dataclass(frozen=True, slots=True)
class SpendsCounter(n.Trait):
    """While it has such a counter, DMG that would be dealt to it removes one instead."""

    name: str

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(SpendsCounter)
def _spends_words(trait: SpendsCounter, say: Wording) -> str:
    return f"loses {a(counter_noun(trait.name, 1))}, if it has one, in place of taking DMG"


# The trigger's `about` is the counter. It fires once, however many are put on at a time.
EVENTS["counter"] = EventWords("", "gets one or more {about} counters", "", "the unit that got it")

add_search_word(62, "counter", "puts counters on a unit, or removes them")


class Counters(NamedTuple):
    name: str
    amount: n.Amount | None
    up_to: bool = False


# A NAMED_COUNTER is a word and "counter" or "counters". A DEFINED_COUNTER is a defined name alone,
# and WITH_COUNTER is its participle: "poisoned". A CARRIED_COUNTER takes in any "on it" after it.
# ONE_OF_THEM and ALL_OF_THEM are "one" and "them", and mean the counter that the line has named.

same_as("COUNTER", "NAMED_COUNTER:it", "DEFINED_COUNTER:it (token~|stack~)")
same_as("ANY_COUNTER", "COUNTER:it")
table("ANY_COUNTER", {"counter~": ANY})
table("A_OR_AN", {"a | an | another | an (additional|extra)": 1})
same_as("SO_MANY", "A_OR_AN:it", f"AMOUNT:it [{MORE}]")
list_of("ALL_COUNTERS", "COUNTERS", AND)


@phrase("COUNTERS", "SO_MANY:amount COUNTER:name", "AMOUNT DEFINED_COUNTER:name")
@phrase("COUNTERS", "[a number of] COUNTER:name EQUAL:amount")
def counters(name: str, amount: n.Amount) -> tuple[Counters, ...]:
    return (Counters(name, amount),)


@phrase("ORDER", "(put|place|add|apply) ALL_COUNTERS:many (on|onto|to) OBJECT:who [FOR_EACH]")
@phrase("ORDER", "give OBJECT:who ALL_COUNTERS:many [FOR_EACH]")
@phrase("PREDICATE", "(gain~|get~|receive~) ALL_COUNTERS:many [FOR_EACH]")
def put(
    many: tuple[Counters, ...], who: n.Ref = SUBJECT, for_each: n.Amount | None = None
) -> Effects | None:
    if for_each is not None:
        amount = amount_of(many[0].amount, None, for_each) if len(many) == 1 else None
        return None if amount is None else (PutCounters(who, many[0].name, amount),)
    later = who if who is SUBJECT else n.Again(who)
    return tuple(
        PutCounters(later if index else who, each.name, each.amount or 0)
        for index, each in enumerate(many)
    )


@phrase("ORDER", "(put|place|add) [a number of] COUNTER:name (on|onto|to) OBJECT:who EQUAL:amount")
def put_equal(name: str, who: n.Ref, amount: n.Amount) -> Effects:
    return (PutCounters(who, name, amount),)


@phrase(
    "ORDER", "(put|place) COUNTERS:first on WHO:one and COUNTERS:second on (WHO:other|CHOSEN:other)"
)
def put_on_two(
    first: tuple[Counters, ...], one: n.Ref, second: tuple[Counters, ...], other: n.Ref
) -> Effects:
    return (*(put(first, one) or ()), *(put(second, other) or ()))


@phrase("ORDER", "double the [number of] COUNTER:name on WHO")
def double(name: str, who: n.Ref) -> Effects:
    one = marked(who, single=True)
    return (PutCounters(one, name, CountersOn(n.Again(one), name)),)


@phrase("TAKEN", "[UP_TO] SO_MANY:amount ANY_COUNTER:name", "AMOUNT DEFINED_COUNTER:name")
@phrase(
    "TAKEN", "(all [of] [the|its|their] | each | every) (ANY_COUNTER:name|DEFINED_COUNTER:name)"
)
def taken(name: str, amount: n.Amount | None = None, up_to: bool = False) -> Counters:
    return Counters(name, amount, up_to)


phrase("TAKEN", "(its|their) ANY_COUNTER:name", "ALL_OF_THEM:name [all|counters]")(taken)


@phrase("TAKEN", "ONE_OF_THEM:name [of them]")
def one_of_them(name: str) -> Counters:
    return Counters(name, 1)


@phrase("ORDER", "(remove|clear) TAKEN (from|on) OBJECT:who", "take TAKEN off [of] OBJECT:who")
@phrase("PREDICATE", "lose~ TAKEN")
def remove(taken: Counters, who: n.Ref = SUBJECT) -> Effects:
    return (RemoveCounters(who, *taken),)


def _unnamed_unit(at: Span) -> n.Ref:
    """Counters "on" nobody are this unit's, provided that "it" could mean no other unit there."""
    it = marked(mention(Pronoun("it"), (at[1] - 1, at[1])), standing="aside")
    return OnlyThis(it, n.This(), at)


@phrase("ORDER", "remove TAKEN")
def remove_own(taken: Counters, at: Span) -> Effects:
    return remove(taken, _unnamed_unit(at))


@phrase("ORDER", "(move|transfer) TAKEN from WHO (to|onto) (WHO:to|CHOSEN:to)")
def move(taken: Counters, who: n.Ref, to: n.Ref) -> Effects:
    return (RemoveCounters(who, *taken, apart_from(who, marked(to, single=True))),)


@phrase(
    "ORDER", "(move|transfer) [all [of]] WHOSE:who ANY_COUNTER:name (to|onto) (WHO:to|CHOSEN:to)"
)
def move_all(who: n.Ref, name: str, to: n.Ref) -> Effects:
    return move(Counters(name, None), who, to)


@phrase("COUNTED", "ANY_COUNTER:name (on WHO | [that] WHO (has|had|carries) [on it])")
@phrase("BASE", "WHOSE:who [number of] COUNTER:name")
def counted_on(name: str, who: n.Ref) -> n.Amount:
    if isinstance(named(who), Pronoun):
        return CountersOn(marked(who, standing="aside", in_turn=True), name)
    return CountersOn(measured(who), name)


@phrase("COUNTED", "COUNTER:name")
def counted_on_this(name: str, at: Span) -> n.Amount:
    return CountersOn(_unnamed_unit(at), name)


@phrase("COUNTED", "ANY_COUNTER:name (in play|on the board)")
def counted_in_play(name: str) -> n.Amount:
    return CountersOn(n.Each(n.Kind((n.InPlay(),))), name)


@phrase("COUNTED", "[ANY_COUNTER:name] removed [this way]")
def counted_as_removed(name: str = ANY) -> n.Amount:
    return CountersRemoved()


@phrase("CARRIED", "(a|an|BOUNDS) CARRIED_COUNTER:name", "CARRIED_COUNTER:name", "ONE_OF_THEM:name")
@phrase("STATUS", "WITH_COUNTER:name")
def carried(name: str, bounds: Bounds = (1, None)) -> Tests:
    return (Carries(name, *bounds),)


@phrase("CARRIED", "NUMBER CARRIED_COUNTER:name")
def carried_exactly(number: int, name: str, at: Span) -> tuple[Flaw]:
    return (ambiguity(f"Write “{number} or more” or “exactly {number}”.", at),)


same_as("QUALIFIER", "(with | carrying | (that|who) [already] (has|have|carries)) CARRIED:it")


@phrase("QUALIFIER", "without [a|an|any] CARRIED_COUNTER:name")
def carrying_none(name: str) -> Tests:
    return carried(name, (0, 0))


@phrase("FACT", "WHO [already|still|then] (HAVE|had|carries) CARRIED [left]")
def carries(who: n.Ref, carried: Tests, have: bool = True) -> n.Condition | None:
    if getattr(who, "generic", False):
        return None
    return n.Is(who, carried) if have else n.Unless(n.Is(who, carried))


@phrase("FACT", "there (is|are) (a|an|BOUNDS) ANY_COUNTER:name [left] on WHO")
def there_are(name: str, who: n.Ref, bounds: Bounds = (1, None)) -> n.Condition | None:
    return carries(who, carried(name, bounds))


table("BEGINS", {"(start~|begin~) [the game|each game]": False, "(enter~|come~ into) play": True})


@phrase("PREDICATE", "BEGINS:enters with ALL_COUNTERS:many [on it]")
def starts_with(enters: bool, many: tuple[Counters, ...]) -> Effects | None:
    fixed = [StartsWith(name, size, enters) for name, size, _ in many if isinstance(size, int)]
    return give(tuple(fixed)) if len(fixed) == len(many) else None


@phrase("ACTION", "(get|gain|receive|be given) [any] ANY_COUNTER:name")
def barred(name: str) -> Traits:
    return (BarsCounters(name),)


@phrase("PREDICATE", "(is|are) immune to (COUNTER:name|DEFINED_COUNTER:name) [DURATION]")
def immune(name: str, duration: n.Duration = None) -> Effects:
    return give(barred(name), SUBJECT, duration)


_SPEND = "remove (a|an|one) COUNTER:name [from (it|this unit)]"


@phrase(
    "DEEDS",
    f"(if|when|whenever) WHO would (take|be dealt) dmg , "
    f"({_SPEND} instead | instead {_SPEND} | prevent (it|that dmg) and {_SPEND})",
)
def spends(who: n.Ref, name: str, at: Span) -> Effects:
    return give((SpendsCounter(name),), (OnlyThis(who, n.This(), at)))


@phrase(
    "DEEDS",
    "(if|when|whenever) WHO would (take|be dealt) dmg (, if|while|and) it has (a|an) "
    "CARRIED_COUNTER:name , (remove one [from it] (instead | and prevent (that|the) dmg) | "
    "prevent (it | (that|the) dmg) and remove one)",
)
def spends_one(who: n.Ref, name: str, at: Span) -> Effects | None:
    return spends(who, name, at) if name else None


@phrase(
    "EVENT",
    "PARTY:patient (gets|gains|receives) (a|an|one or more) COUNTER:name",
    "(a|an|one or more) COUNTER:name (is|are) (put|placed) on PARTY:patient",
)
def gets_counter(patient: n.Ref, name: str) -> n.Trigger:
    return n.Trigger("counter", None, marked(patient, part="patient"), about=name)


add_examples(
    1500,
    "Counters",
    spell("2 Uses -Toxic Spit; Range 2: Put 2 poison counters on target enemy."),
    ability("-Growing: This unit gets +1 DMG for each growth counter on it."),
    spell(
        "1 Use -Harvest; Range 2: Remove all spore counters from target enemy. It loses 1 Life "
        "for each counter removed this way."
    ),
    spell("1 Use -Bloom; Range 3: Deal 2 DMG to each enemy with a spore counter on it."),
    spell("1 Use -Wilt; Range 3: Each enemy loses 1 Life for each spore counter on it."),
    ability("-Layered Shell: This unit starts the game with 3 shell counters."),
    ability("-Rune: If this unit would take DMG, remove a rune counter from it instead."),
    ability("-Pure Blood: This unit can't get poison counters."),
    note="Any word can name a counter. One that you define has card text, as poison has here: 1 "
    "Life lost for each, at the end of its carrier's turn. Any other is a tally.",
)
