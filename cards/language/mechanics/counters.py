"""Counters on units: "put 2 poison counters on it", "for each charge counter on this unit"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.listings import add_search_word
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
EVENTS["no counter"] = EventWords("", "loses its last {about} counter", "", "the unit that lost it")

add_search_word(62, "counter", "puts counters on a unit, or removes them")
