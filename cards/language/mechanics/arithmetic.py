"""Amounts made of other amounts: "its ATK plus its DMG", "the highest Armor among", "(max 5)"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import Effects, Mention, Pronoun, ThatMuch, X, mention, named
from cards.language.flaws import Rewrite, ambiguity
from cards.language.listings import add_examples, spell
from cards.language.mechanics.amounts import measured, scaled
from cards.language.mechanics.counters import UnitInTurn
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause
from cards.language.parsing.tokens import Span
from cards.language.phrases.qualifiers import counted
from cards.language.phrases.registry import MORE, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Across(n.Quantity):
    """The sum, the highest or the lowest of a stat over some units; 0 if there are none."""

    how: Literal["total", "highest", "lowest"]
    units: n.Ref
    stat: n.StatOf
    """Read for each of them as `UnitInTurn`."""


@describes(Across)
def _across_words(amount: Across, say: Wording) -> str:
    units = amount.units
    whose = say.all_of_kind(units.kind, plural=True) if type(units) is n.Each else say.ref(units)
    return f"the {amount.how} {say.stat(amount.stat.stat)} of {whose}"


@dataclass(frozen=True, slots=True)
class Extreme(n.Quantity):
    """The greater of two amounts, or the lesser."""

    first: n.Amount
    second: n.Amount
    greater: bool


@describes(Extreme)
def _extreme_words(amount: Extreme, say: Wording) -> str:
    first, second = say.amount(amount.first), say.amount(amount.second)
    return f"{first} or {second}, whichever is {'more' if amount.greater else 'less'}"


@dataclass(frozen=True, slots=True)
class UpTo(n.Quantity):
    """The controller picks it as the effect resolves, from 0 to `most`."""

    most: n.Amount


@describes(UpTo)
def _up_to_words(amount: UpTo, say: Wording) -> str:
    return f"a number that you choose, up to {say.amount(amount.most)}"


@phrase("UP_TO_SO_MUCH", "up to NUMBER")
def up_to(number: int) -> n.Amount:
    return UpTo(number)


table("ACROSS", {"total|combined": "total", "highest|greatest": "highest", "lowest": "lowest"})


@phrase("BASE", "the ACROSS:how STAT (of|among) ([all] MANY | [all] [of] your MANY:yours)")
def across(
    how: Literal["total", "highest", "lowest"],
    stat: str,
    text: str,
    many: n.Kind | None = None,
    yours: n.Kind | None = None,
) -> n.Amount:
    kind = many or counted(n.Kind((n.Side("yours"), *(yours or n.Kind()).tests)), "you control")
    return Across(how, n.Each(counted(kind, text)), n.StatOf(UnitInTurn(), stat))


@phrase("MEASURE", "BASE:first (plus|+) BASE:second")
def added(first: n.Amount, second: n.Amount) -> n.Amount:
    its = getattr(second, "who", None)
    is_own = named(getattr(first, "who", None)) == n.This()
    if is_own and isinstance(its, Mention) and getattr(its.ref, "word", "") == "it":
        ways = (Rewrite(its.at, each) for each in ("this unit's", "the target's"))
        return ambiguity("It isn't clear whose stat “its” means.", its.at, tuple(ways))
    return n.Sum((first, second))


@phrase("MEASURE", "BASE:first minus BASE:second")
def subtracted(first: n.Amount, second: n.Amount) -> n.Amount:
    return n.Sum((first, scaled(second, -1)))


@phrase("BASE", "the difference between BASE:first and BASE:second")
def difference(first: n.Amount, second: n.Amount) -> n.Amount:
    return Extreme(subtracted(first, second), subtracted(second, first), greater=True)


@phrase("BASE", "the difference (in STAT between | between the STAT of) WHO:first and WHO:second")
def difference_in(stat: str, first: n.Ref, second: n.Ref) -> n.Amount:
    return difference(n.StatOf(measured(first), stat), n.StatOf(measured(second), stat))


@phrase("MEASURE", "NUMBER HIGHER than BASE")
def more_than(number: int, higher: bool, base: n.Amount) -> n.Amount:
    return n.Sum((base, number if higher else -number))


@phrase("MEASURE", "BASE (times|multiplied by|x|×) NUMBER", "NUMBER (x|×) BASE")
def multiplied(base: n.Amount, number: int) -> n.Amount:
    return scaled(base, number)


table("FRACTION", {"(a|one [-]) third": 3, "(a|one [-]) quarter": 4})


@phrase("TERM", "(BASE divided by NUMBER | FRACTION:number of BASE) ROUNDING")
def divided(base: n.Amount, number: int, rounding: str) -> n.Amount | None:
    return n.Scaled(base, 1, number, rounding == "up") if number > 1 else None


@phrase("MEASURE", "TERM LEAST")
def at_least(term: n.Amount, least: int) -> n.Amount:
    return Extreme(term, least, greater=True)


@phrase("MEASURE", "BASE:first or BASE:second , whichever is HIGHER")
def whichever(first: n.Amount, second: n.Amount, higher: bool) -> n.Amount:
    return Extreme(first, second, higher)


@phrase("AMOUNT", "TIMES x")
def times_x(times: int, at: Span) -> n.Amount:
    return scaled(X(at), times)


@phrase("AMOUNT", "TIMES (that (much|many|amount [of]))")
def times_that(times: int, at: Span) -> n.Amount:
    return scaled(ThatMuch(at), times)


# "As much DMG as this unit has Armor".

same_as("AS_MUCH", "as BASE:it")
# "Each attack it has" and "the Move it has left" aren't about a stat.
table("LIFE_OR_ARMOR", {"life": "life", "armor": "armor"})


@phrase("AS_MUCH", "as WHO (is missing|has lost)")
def as_it_lacks(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "missing life")


@phrase("AS_MUCH", "as WHO has STAT")
@phrase("BASE", "(how|however) much (STAT WHO has | LIFE_OR_ARMOR:stat WHO has left)")
@phrase("COUNTED", "LIFE_OR_ARMOR:stat [that] WHO has [left|remaining]")
@phrase("COUNTED", "point~ of LIFE_OR_ARMOR:stat [that] WHO has (left|remaining)")
@phrase("COUNTED", "point~ of WHOSE:who STAT")
def as_it_has(who: n.Ref, stat: str) -> n.Amount:
    return n.StatOf(measured(who), stat)


@phrase("AS_MUCH", "as there are COUNTED")
@phrase("BASE", "(how|however) many COUNTED [there are]")
def how_many(counted: n.Amount) -> n.Amount:
    return counted


@phrase("BASE", "how (far | many hexes) away WHO is", "the distance to WHO")
@phrase("COUNTED", "(hex|hexes) [that] WHO is [away] from ASIDE", "(hex|hexes) away WHO is")
def distance_away(who: n.Ref, aside: n.Ref | None = None) -> n.Amount:
    return n.Distance(measured(who), measured(aside or n.This()))


@phrase("COUNTED", "(hex|hexes) of distance")
def distance_to_the_target(at: Span) -> n.Amount:
    return distance_away(mention(Pronoun("the target"), at))


# Words before or after a whole clause that change its one amount.


def _resized(clause: Clause, amount: n.Amount) -> Clause:
    return clause._replace(effects=(n.changed(clause.effects[0], amount=amount),))


def _amount_in(clause: Clause) -> n.Amount | None:
    match clause.effects:
        case (Damage(_, amount) | LoseLife(_, amount) | Regain(_, amount),):
            return amount
    return None


table("PLUS", {"plus | increased by": 1, "minus | less | reduced by": -1})


_FOR_EACH = f"(NUMBER [{MORE}] | an {MORE} NUMBER) [dmg|life] FOR_EACH"


@phrase(
    "CLAUSES",
    f"CLAUSE ([,] PLUS:sign | , SIGN) {_FOR_EACH}",
    f"CLAUSE < (PLUS:sign | SIGN) {_FOR_EACH} >",
    "CLAUSE , PLUS:sign BASE:for_each",
)
def plus_for_each(clause: Clause, sign: int, for_each: n.Amount, number: int = 1) -> Clause | None:
    base = _amount_in(clause)
    if not isinstance(base, int):
        return None
    return _resized(clause, n.Sum((base, n.Scaled(for_each, sign * number))))


@phrase("CLAUSES", "CLAUSE CAP [dmg|life]")
def capped(clause: Clause, cap: int, text: str) -> Clause | None:
    """After "equal to", the limit is read as part of the amount."""
    amount = _amount_in(clause)
    if not isinstance(amount, n.Quantity) or "equal" in text.casefold() or n.find(amount, X):
        return None
    is_in_two_parts = isinstance(amount, n.Sum)  # The limit could be on either, or on the sum.
    return None if is_in_two_parts else _resized(clause, n.at_most(amount, cap))


@phrase("DEEDS", "for (each|every) COUNTED , CLAUSE")
def for_each_first(counted: n.Amount, clause: Clause, at: Span) -> Effects | None:
    each, who = _amount_in(clause), getattr(clause.effects[0], "who", None)
    if not isinstance(each, int) or who is None:
        return None
    if _may_change(who, counted):
        message = "It isn't clear whether this is for one unit, or another each time. Name it."
        return (ambiguity(message, at),)
    return _resized(clause, scaled(counted, each)).effects


def _may_change(who: n.Ref, counted: n.Amount) -> bool:
    """In "for each ally in its hex, deal 1 DMG to that enemy", it is none of those counted."""
    sides = {each.side == "enemy" for each in n.find(named(who), n.Side)}
    kind = next(iter(n.find(counted, n.Kind)), n.Kind())
    others = {each.side == "enemy" for each in kind.tests if isinstance(each, n.Side)}
    if isinstance(named(who), Pronoun) and sides and others and not sides & others:
        return False
    return any(isinstance(node, Pronoun | n.Chosen) for node in n.walk(who))


add_examples(
    510,
    "Counting",
    spell(
        "1 Use -Phalanx; Range 2: Deal DMG to target enemy equal to the total DMG of your units."
    ),
    spell(
        "1 Use -Even Odds; Range 2: Target enemy loses Life equal to the difference between its "
        "Life and this unit's Life."
    ),
    spell(
        "2 Uses -Lend; Range 2: Move up to 3 Life from this unit to target ally.",
        note="You choose how much as it resolves.",
    ),
)
