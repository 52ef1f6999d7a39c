"""What cards say about counters. The nodes are in `counters`."""

from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    OnlyThis,
    Pronoun,
    Traits,
    apart_from,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.flaws import Flaw, ambiguity
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.amounts import amount_of, measured
from cards.language.mechanics.counters import (
    ANY,
    BarsCounters,
    Carries,
    CountersOn,
    CountersRemoved,
    PutCounters,
    RemoveCounters,
    SpendsCounter,
    StartsWith,
)
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, MORE, list_of, phrase, same_as, table


class Counters(NamedTuple):
    name: str
    amount: n.Amount | None
    up_to: bool = False


# A NAMED_COUNTER is a word and "counter" or "counters". A DEFINED_COUNTER is a defined name alone,
# and WITH_COUNTER is its participle: "poisoned". A CARRIED_COUNTER takes in any "on it" after it.
# ONE_OF_THEM and ALL_OF_THEM are "one" and "them", and mean the counter that the line has named.

same_as("COUNTER", "NAMED_COUNTER:it", "DEFINED_COUNTER:it (token~|stack~)")
same_as("ANY_COUNTER", "COUNTER:it")
table("ANY_COUNTER", {"counter~ [of (any (kind|type|sort) | your choice)]": ANY})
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


@phrase("ORDER", "(remove|discard) TAKEN")
def remove_own(taken: Counters, at: Span) -> Effects:
    return remove(taken, _unnamed_unit(at))


@phrase("ORDER", "(move|transfer) TAKEN from WHO (to|onto) (WHO:to|CHOSEN:to)")
@phrase(
    "ORDER",
    "(take|remove) TAKEN (off [of]|from) WHO and (put|place) (it|them) (on|onto)"
    " (WHO:to|CHOSEN:to)",
)
def move(taken: Counters, who: n.Ref, to: n.Ref) -> Effects:
    return (RemoveCounters(who, *taken, apart_from(who, marked(to, single=True))),)


@phrase(
    "ORDER", "(move|transfer) [all [of]] WHOSE:who ANY_COUNTER:name (to|onto) (WHO:to|CHOSEN:to)"
)
def move_all(who: n.Ref, name: str, to: n.Ref) -> Effects:
    return move(Counters(name, None), who, to)


@phrase("ORDER", "steal TAKEN from WHO")
def steal(taken: Counters, who: n.Ref) -> Effects:
    return move(taken, hinted(who, "other"), n.This())


@phrase("COUNTED", "ANY_COUNTER:name (on WHO | [that] WHO (has|had|carries) [on it])")
@phrase("BASE", "WHOSE:who [number of] COUNTER:name")
def counted_on(name: str, who: n.Ref, text: str) -> n.Amount:
    if isinstance(pronoun := named(who), Pronoun):
        who = marked(who, ref=n.changed(pronoun, is_past=" had" in text))
        return CountersOn(marked(who, standing="aside", in_turn=True), name)
    return CountersOn(measured(who), name)


@phrase("COUNTED", "COUNTER:name")
def counted_on_this(name: str, at: Span) -> n.Amount:
    return CountersOn(_unnamed_unit(at), name)


@phrase("COUNTED", "ANY_COUNTER:name (in play|on the board)")
def counted_in_play(name: str) -> n.Amount:
    return CountersOn(n.Each(n.Kind((n.InPlay(),))), name)


@phrase("COUNTED", "[ANY_COUNTER:name|one] (removed|spent) [this way]")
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


@phrase("CARRIED", "NONE_OF_THEM:name")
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


table(
    "BEGINS", {"(start~|begin~) [the game|each game|play]": False, "(enter~|come~ into) play": True}
)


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


@phrase("CLAUSES", "CLAUSE CAP")
def put_up_to(clause: Clause, cap: int) -> Clause | None:
    """No more are put on than bring the unit to the maximum."""
    match clause.effects:
        case (PutCounters(who, name, int(number)) as putting,):
            one = marked(who, single=True)
            room = n.Sum((cap, n.Scaled(CountersOn(n.Again(one), name), -1)))
            capped = n.changed(putting, who=one, amount=n.at_most(room, number))
            return clause._replace(effects=(capped,))
    return None


@phrase("STATEMENT", "ANY_COUNTER:name can't be (put|placed) on GROUP:who [DURATION]")
def never_put(name: str, who: n.Ref, duration: n.Duration = None) -> Effects:
    return give(barred(name), who, duration)


@phrase("ORDER", "(remove|clear) all [of] WHOSE:who ANY_COUNTER:name")
def remove_all_of(who: n.Ref, name: str) -> Effects | None:
    """ "All its counters" is a `TAKEN`."""
    return None if isinstance(named(who), Pronoun) else remove(Counters(name, None), who)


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
    ability("-Wind Up: At the end of your turn, put a coil counter on this unit, up to 2."),
    ability("-Pure Blood: This unit can't get poison counters."),
    note="Any word can name a counter. One that you define has card text, as poison has here: 1 "
    "Life lost for each, at the end of its carrier's turn. Any other is a tally.",
)
