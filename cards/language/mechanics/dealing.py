"""The ways to say that DMG is dealt: "deal 2 DMG to it", "hit it for 2", "it takes 2 DMG".

A BLOW is what follows "deal". Several are joined into BLOWS, in which the later ones can be short.
"""

from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    Mention,
    OnlyThis,
    Other,
    Pick,
    Pronoun,
    ThatMuch,
    apart_from,
    generic_kind,
    hinted,
    mention,
    named,
)
from cards.language.flaws import Rewrite, ambiguity
from cards.language.mechanics.amounts import HOW_MUCH, amount_of, measured, scaled
from cards.language.mechanics.comparing import Foremost
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause, clauses, said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, MORE, phrase, same_as

Blows = tuple[Damage, ...]

EACH = "[each|apiece]"
# The game has one sort of DMG, so these words for it are only flavour.
ANY_DMG = "[fire|frost|cold|lightning|acid|psychic|splash|recoil] dmg"
_TAKES = "(take~|suffer~|receive~|(is|are|get~) dealt)"
_DEAL = "(deal|inflict|do|reflect|cause)"
_DEALS = "(deals|inflicts|does|causes)"


@phrase(
    "BLOW",
    f"[AMOUNT] {ANY_DMG} {EACH} [PIERCING] [back] to OBJECT:who {HOW_MUCH} [PIERCING] [again]",
    f"AMOUNT {ANY_DMG} ((on|onto) OBJECT:who | to OBJECT:who (each|apiece)) [PIERCING]",
    f"[AMOUNT | an amount of] {ANY_DMG} (EQUAL | FOR_EACH) [,] to OBJECT:who [PIERCING]",
    "MEASURE:equal [,] (as|in) dmg to OBJECT:who [PIERCING] | WHO:who dmg EQUAL",
    "as much dmg (to OBJECT:who AS_MUCH:equal | AS_MUCH:equal to OBJECT:who) [PIERCING]",
)
@phrase(
    "PREDICATE",
    f"{_TAKES} [AMOUNT] {ANY_DMG} [each|apiece|itself] {HOW_MUCH} [PIERCING] [(in|as) recoil|back]",
    f"{_TAKES} as much dmg AS_MUCH:equal [PIERCING]",
    f"take~ (NUMBER:amount {EACH} | MEASURE:equal [,] (as|in) dmg [PIERCING])",
    f"((is|are|get~) (hit|struck|burned|damaged) | burn~) for AMOUNT [{ANY_DMG}] {EACH} [PIERCING]",
)
@phrase("ORDER", f"HIT OBJECT:who for AMOUNT [{ANY_DMG}] {EACH} [FOR_EACH] [PIERCING]")
@phrase("ORDER", "HIT OBJECT:who for dmg EQUAL [PIERCING]")
@phrase("STATEMENT", f"AMOUNT {ANY_DMG} is dealt to OBJECT:who [PIERCING]")
def damage(
    who: n.Ref = SUBJECT,
    amount: n.Amount | None = None,
    equal: n.Amount | None = None,
    for_each: n.Amount | None = None,
    piercing: bool | int = False,
    hit: bool = False,
) -> Effects | None:
    dealt = amount_of(amount, equal, for_each)
    return None if dealt is None else (Damage(hinted(who, "other"), dealt).pierced(piercing),)


_PLUS = f"[,] plus (NUMBER:more [{MORE}] | an {MORE} NUMBER:more) [dmg] FOR_EACH"


@phrase("BLOW", f"NUMBER dmg (to OBJECT:who {_PLUS} | {_PLUS} [,] to OBJECT:who)")
def damage_plus(number: int, who: n.Ref, more: int, for_each: n.Amount) -> Effects | None:
    return damage(who, n.Sum((number, n.Scaled(for_each, more))))


@phrase("BLOW", "NUMBER dmg to WHO:first and to WHO:second")
def damage_both(number: int, first: n.Ref, second: n.Ref) -> Effects:
    return (Damage(n.Several((first, second)), number),)


@phrase("BLOW", "AMOUNT ([armor -] piercing | armor piercing) dmg to OBJECT:who")
@phrase("PREDICATE", "take~ AMOUNT ([armor -] piercing | armor piercing) dmg")
def piercing_damage(amount: n.Amount, who: n.Ref = SUBJECT) -> Effects | None:
    return damage(who, amount, piercing=True)


@phrase("BLOW", "WHOSE:owner dmg [stat|value] to OBJECT:who")
def dmg_of(owner: n.Ref, who: n.Ref) -> Effects | None:
    """ "It deals its DMG to" has a phrase of its own."""
    return None if _is_pronoun(owner) else damage(who, n.StatOf(measured(owner), "dmg"))


@phrase("BLOW", "MEASURE [,] to OBJECT:who [PIERCING]")
def part_of_dmg(measure: n.Amount, who: n.Ref, piercing: bool | int = False) -> Effects | None:
    """In "twice this unit's DMG", the name of the stat says what is dealt."""
    is_dmg = [each.stat for each in n.find(measure, n.StatOf)] == ["dmg"]
    is_plain = isinstance(measure, n.StatOf)
    return damage(who, measure, piercing=piercing) if is_dmg and not is_plain else None


@phrase("BLOW", "AMOUNT dmg back")
def back(amount: n.Amount, at: Span) -> Effects | None:
    return damage(mention(Pronoun("the attacker"), (at[1] - len("back"), at[1])), amount)


@phrase("BLOW", "WHO:who NUMBER dmg")
def dative(who: n.Ref, number: int) -> Effects | None:
    return None if getattr(who, "generic", False) else damage(who, number)


@phrase("BLOW", "half (that much [dmg] | (as much | [of] that) dmg) to OBJECT:who ROUNDING")
@phrase("PREDICATE", "take~ half (that much | as much | [of] that) [dmg] ROUNDING")
def half_that(rounding: str, at: Span, who: n.Ref = SUBJECT) -> Effects | None:
    return damage(who, n.Scaled(ThatMuch(at), 1, 2, rounding == "up"))


@phrase("PREDICATE", "take~ (that much | the same amount)")
@phrase("ORDER", "deal (that much | the same amount) to OBJECT:who")
def takes_that(at: Span, who: n.Ref = SUBJECT) -> Effects | None:
    return damage(who, ThatMuch(at))


@phrase("BLOW", "NUMBER dmg PLUS:sign BASE [,] to OBJECT:who")
@phrase("PREDICATE", "take~ NUMBER dmg PLUS:sign BASE")
def damage_and(number: int, sign: int, base: n.Amount, who: n.Ref = SUBJECT) -> Effects | None:
    return damage(who, n.Sum((number, scaled(base, sign))))


@phrase("BLOW", "NUMBER dmg to HEX")
def at_a_hex(number: int, hex: n.Ref, at: Span, text: str) -> Effects:
    start = at[0] + text.casefold().index(" to ") + len(" to ")
    ways = (Rewrite((start, start), f"each {noun} in ") for noun in ("unit", "enemy"))
    return (Damage(hex, ambiguity("A hex has no Life. Say who in it is hit.", at, tuple(ways))),)


def _is_pronoun(who: n.Ref) -> bool:
    return isinstance(named(who), Pronoun)


# Several blows.

same_as("LATER_BLOW", "BLOW:it")


@phrase("LATER_BLOW", "NUMBER [more] to OBJECT:who")
def short_blow(number: int, who: n.Ref) -> Effects | None:
    return damage(who, number)


@phrase("BLOWS", f"BLOW:first [{AND} MORE_BLOWS:rest]")
@phrase("MORE_BLOWS", f"LATER_BLOW:first [{AND} MORE_BLOWS:rest]")
def blows(first: Blows, at: Span, text: str, rest: Blows = ()) -> Effects:
    """After DMG to "each unit in that hex", a bare "adjacent" is measured from that hex."""
    match named(first[0].who):
        case n.Each(n.Kind((*_, n.Near(centre, 0, 0)))) if getattr(centre, "noun", "") == "hex":
            around = n.Near(n.Again(centre), 1, 1)
            rest = n.rewrite(rest, lambda node: around if node == n.Near(UNSAID, 1, 1) else None)
    if rest and rest[-1].ignores_armor > first[0].ignores_armor and _ends_on_armor(text):
        message = "It isn't clear which DMG ignores Armor. Give each its own sentence."
        first = (replace(first[0], amount=ambiguity(message, at)),)
    if rest and _may_be_instead(first[0], rest[-1], text):
        message = "It isn't clear whether this is more, or instead. Write “and”, or “or”."
        first = (replace(first[0], amount=ambiguity(message, at)),)
    # The unit that has just been hit isn't "that unit", or the two amounts would be one.
    again = (apart_from(first[0].who, each) if _is_pronoun(each.who) else each for each in rest)
    return (*first, *again)


def _may_be_instead(first: Damage, last: Damage, text: str) -> bool:
    """In "2 DMG to target enemy, 3 DMG to Elves", the 3 may be for a target that is an Elf."""
    kind, sizes = generic_kind(last.who), (first.amount, last.amount)
    is_larger = isinstance(sizes[0], int) and isinstance(sizes[1], int) and sizes[1] > sizes[0]
    is_a_sort = kind is not None and all(isinstance(e, n.Tribe | n.Role) for e in kind.tests)
    return is_larger and is_a_sort and " and " not in text


@phrase(
    "BLOWS", f"BLOW:first {AND} NUMBER [dmg] to ((each|every) CLOSE one | [all] [the] CLOSE ones)"
)
def and_further_ones(first: Blows, number: int, close: Tests, at: Span) -> Effects | None:
    """ "Each adjacent one" is of the sort that was named first."""
    who = named(first[0].who)
    if not isinstance(who, n.Each) or first[0].ignores_armor or UNSAID not in n.walk(who):
        return None
    sort = tuple(each for each in who.kind.tests if not isinstance(each, n.Near | Other))
    ones = mention(n.Each(n.Kind(close + sort)), (at[1] - len("one"), at[1]))
    return (*first, Damage(ones, number))


@phrase("BLOWS", f"BLOW:first {AND} NUMBER [dmg] to ANOTHER [one]")
@phrase("MORE_BLOWS", f"LATER_BLOW:first {AND} NUMBER [dmg] to ANOTHER [one]")
def and_another(first: Blows, number: int, another: Tests, at: Span) -> Effects | None:
    """It is picked in the same way as the first, from units of the same sort."""
    who = named(first[0].who)
    if first[0].ignores_armor or not (
        type(who) is n.Chosen or (type(who) is Pick and who.count == 1)
    ):
        return None
    if any(isinstance(each, Mention | Foremost) for each in n.walk(who)):
        return None
    sort = tuple(each for each in who.kind.tests if not isinstance(each, Other))
    other = n.changed(who, kind=n.Kind(another + sort))
    start = min(each.at[0] for each in n.find(another, Other))
    return (*first, Damage(mention(other, (start, at[1])), number))


def _ends_on_armor(text: str) -> bool:
    return text.casefold().rstrip("), ").endswith(("armor", "armour"))


@phrase("CLAUSES", "deal BLOWS:first [,] [and] then LATER_BLOWS:rest")
@phrase("LATER_BLOWS", "MORE_BLOWS:first [[,] [and] then LATER_BLOWS:rest]")
def blow_then_blow(first: Effects, at: Span, rest: Clause | None = None) -> Clause | None:
    return clauses(Clause(first), at, "then", rest)


# Who deals it.

same_as("ORDER", f"{_DEAL} BLOWS:it")
same_as("STATEMENT", "the spell deals BLOWS:it")


@phrase("STATEMENT", "NUMBER dmg to OBJECT:who [PIERCING] [(and|,) MORE_BLOWS:rest]")
def with_no_verb(
    number: int, who: n.Ref, at: Span, text: str, piercing: bool | int = False, rest: Blows = ()
) -> Effects | None:
    first = Damage(who, number).pierced(piercing)
    return blows((first,), at, text, rest) if at[0] == 0 else None


@phrase("CLAUSES", "CLAUSE , (dealing|splashing) BLOWS")
def while_dealing(clause: Clause, blows: Effects, at: Span) -> Clause | None:
    is_own = clause.subject is None or named(clause.subject) == n.This()
    return clauses(clause, at, "and", Clause(blows)) if is_own else None


@phrase("PREDICATE", "deals (its|their) [own|full|normal] dmg to OBJECT:who")
def deals_own_dmg(who: n.Ref, at: Span) -> Effects:
    return (OnlyThis(SUBJECT, Damage(apart_from(SUBJECT, who), n.StatOf(SUBJECT, "dmg")), at),)


@phrase("ITS", "its [own]")
def its(at: Span) -> n.Ref:
    return measured(mention(Pronoun("it"), at))


@phrase("ORDER", "deal ITS dmg to OBJECT:who")
def deal_its_dmg(its: n.Ref, who: n.Ref) -> Effects | None:
    return damage(who, n.StatOf(its, "dmg"))


@phrase("ORDER", "(have|make) WHO deal BLOWS")
def have_it_deal(who: n.Ref, blows: Blows, at: Span) -> Effects:
    return said_of(who, subject_deals(blows, at, "")).effects


@phrase("ORDER", "make GROUP:who PREDICATE:effects")
def make_it(who: n.Ref, effects: Effects) -> Effects | None:
    is_life = all(type(each) in (Damage, LoseLife, Regain) for each in effects)
    return said_of(who, effects).effects if is_life else None


@phrase("PREDICATE", "deals [AMOUNT] dmg [EQUAL] to itself", "HITS:_ itself for AMOUNT [dmg]")
def deals_to_itself(
    at: Span, amount: n.Amount | None = None, equal: n.Amount | None = None, _: bool = True
) -> Effects | None:
    dealt = amount_of(amount, equal)
    return None if dealt is None else (OnlyThis(SUBJECT, Damage(SUBJECT, dealt), at),)


@phrase("PREDICATE", "take~ (its|their) own dmg | deals its [own] dmg to itself")
def takes_own_dmg() -> Effects | None:
    return damage(SUBJECT, n.StatOf(SUBJECT, "dmg"))


@phrase("PREDICATE", f"{_DEALS} BLOWS [{AND} NUMBER [dmg] to itself]")
def subject_deals(blows: Blows, at: Span, text: str, number: int | None = None) -> Effects:
    its = any(each.word == "it" for blow in blows for each in n.find(blow.amount, Pronoun))
    if its and text.split()[2:3] in ([], ["to"]):
        return (ambiguity("It isn't clear whose stat “its” means. Name the unit.", at),)
    aimed = [replace(blow, who=apart_from(SUBJECT, blow.who)) for blow in blows]
    aimed += [] if number is None else [Damage(SUBJECT, number)]
    return tuple(OnlyThis(SUBJECT, blow, at) for blow in aimed)


@phrase("ORDER", f"deal BLOWS {AND} NUMBER [dmg] to (itself|yourself)")
def with_recoil(blows: Effects, number: int) -> Effects:
    return (*blows, Damage(n.This(), number))
