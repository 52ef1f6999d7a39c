"""Dealing DMG, ignoring Armor, and taking extra DMG."""

from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    OnlyThis,
    Pronoun,
    ThatMuch,
    ambiguity,
    apart_from,
    hinted,
    mention,
    named,
)
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.amounts import HOW_MUCH, amount_of, measured
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause, clauses
from cards.language.mechanics.shields import Means, Sources, damage_from
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import AND, CANT, MORE, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Damage(n.Effect):
    """Dealt by the source, or by `dealer` if that is in play."""

    who: n.Ref
    amount: n.Amount
    ignores_armor: bool = False
    dealer: n.Ref | None = None
    pierces: int = 0
    """How much Armor it ignores, if not all."""

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("damage", "pierce") if self.ignores_armor else ("damage",)


@describes(Damage)
def _damage_words(effect: Damage, say: Wording) -> str:
    armor = f", ignoring {effect.pierces} Armor" if effect.pierces else ""
    armor = ", ignoring Armor" if effect.ignores_armor else armor
    dealer = f", dealt by {say.ref(effect.dealer)}" if effect.dealer else ""
    return f"{say.subject(effect.who)} takes {say.much(effect.amount, 'DMG')}{dealer}{armor}"


@dataclass(frozen=True, slots=True)
class Pierce(n.Trait):
    """Its attacks ignore `amount` Armor, or all."""

    amount: int | None = None
    against: tuple[n.Test, ...] = ()

    def search_words(self) -> tuple[str, ...]:
        return ("pierce",)


@describes(Pierce)
def _pierce_words(trait: Pierce, say: Wording) -> str:
    return (
        f"ignores {trait.amount or 'all'} Armor when attacking {say.whoever(trait.against)}"
    ).rstrip()


@dataclass(frozen=True, slots=True)
class Frailty(n.Trait):
    """It takes `amount` more DMG from each dealing that gets past its Armor."""

    amount: int
    only: Means | None = None
    by: tuple[n.Test, ...] = ()
    """It counts only if the dealer passes these."""

    needs_duration = True

    def search_words(self) -> tuple[str, ...]:
        return ("debuff",)


@describes(Frailty)
def _frailty_words(trait: Frailty, say: Wording) -> str:
    return f"takes {trait.amount} more {damage_from(trait, say)} whenever any gets past its Armor"


@dataclass(frozen=True, slots=True)
class Potency(n.Trait):
    """Its spells and abilities deal `amount` more DMG, before Armor, to units that pass."""

    amount: int
    against: tuple[n.Test, ...] = ()
    spells_only: bool = False

    needs_duration = True


@describes(Potency)
def _potency_words(trait: Potency, say: Wording) -> str:
    whom = f" to {say.whoever(trait.against)}" if trait.against else ""
    return (
        f"deals {trait.amount:+} DMG{whom} with its"
        f" spells{' and abilities' * (not trait.spells_only)}"
    )


# At least 1 DMG is dealt, after Armor and prevention.
EVENTS["damage"] = EventWords(
    "deals DMG to", "takes DMG", "the unit that dealt the DMG", "the damaged unit"
)

add_search_word(10, "damage", "deals DMG")
add_search_word(90, "pierce", "ignores Armor")


MAX_REPEATS = 6

_IGNORING = (
    "(ignoring | (that|which) (ignores|bypasses|pierces|goes through) | regardless of | bypassing)"
)
table(
    "PIERCING",
    {f"[,] {_IGNORING} [all|its|their] armor [,] | < ({_IGNORING}|ignores) armor >": True},
)
table("PIERCING", {f"that ({CANT} be | isn't | is not) (reduced|blocked|stopped) by armor": True})


@phrase(
    "BLOW",
    f"[AMOUNT] dmg [each] [PIERCING] [back] to OBJECT:who {HOW_MUCH} [PIERCING] [again]",
    "[AMOUNT] dmg (EQUAL | FOR_EACH) [,] to OBJECT:who [PIERCING]",
)
@phrase(
    "PREDICATE", f"(take~|suffer~|is dealt|are dealt) [AMOUNT] dmg [each] {HOW_MUCH} [PIERCING]"
)
def damage(
    who: n.Ref = SUBJECT,
    amount: n.Amount | None = None,
    equal: n.Amount | None = None,
    for_each: n.Amount | None = None,
    piercing: bool = False,
    pierced: int = 0,
) -> Effects | None:
    dealt = amount_of(amount, equal, for_each)
    return (
        None if dealt is None else (Damage(hinted(who, "other"), dealt, piercing, None, pierced),)
    )


same_as("PIERCED", f"[,] {_IGNORING} [up to] NUMBER:it [point~ of] [[of] (its|their)] armor")
phrase("BLOW", "AMOUNT dmg (to OBJECT:who PIERCED | PIERCED to OBJECT:who)")(damage)
phrase("PREDICATE", "take~ AMOUNT dmg PIERCED")(damage)


@phrase("BLOW", "NUMBER dmg to OBJECT:who [,] plus NUMBER:more [more|additional] [dmg] FOR_EACH")
def damage_plus(number: int, who: n.Ref, more: int, for_each: n.Amount) -> Effects | None:
    return damage(who, n.Sum((number, n.Scaled(for_each, more))))


@phrase("BLOW", "NUMBER dmg to WHO:first and to WHO:second")
def damage_both(number: int, first: n.Ref, second: n.Ref) -> Effects:
    return (Damage(n.Several((first, second)), number),)


@phrase("BLOWS", f"BLOW:first [{AND} (BLOWS:rest|SHORT_BLOW:rest)]")
def blows(first: tuple[Damage, ...], rest: tuple[Damage, ...] = ()) -> Effects:
    """After DMG to "each unit in that hex", a bare "adjacent" is measured from that hex."""
    match named(first[0].who):
        case n.Each(n.Kind((*_, n.Near(centre, 0, 0)))) if getattr(centre, "noun", "") == "hex":
            around = n.Near(n.Again(centre), 1, 1)
            rest = n.rewrite(rest, lambda node: around if node == n.Near(UNSAID, 1, 1) else None)
    # The unit that has just been hit isn't "that unit", or the two amounts would be one.
    again = (apart_from(first[0].who, each) if _is_pronoun(each.who) else each for each in rest)
    return (*first, *again)


phrase("SHORT_BLOW", "NUMBER:amount [more] to OBJECT:who")(damage)


def _is_pronoun(who: n.Ref) -> bool:
    return isinstance(named(who), Pronoun)


@phrase("ORDER", "deal BLOW [,] (NUMBER [separate] times | TWICE:number)")
def repeated(blow: Effects, number: int) -> Effects | None:
    return blow * number if 1 < number <= MAX_REPEATS and not n.find(blow, n.Chosen) else None


table("TWICE", {"twice": 2})
same_as("ORDER", "(deal|inflict|do|reflect) BLOWS:it")


@phrase(
    "ORDER",
    "(hit|strike|blast|shoot|burn|zap|smite|shock|bite|dmg|stab|slash|smash|sting)"
    " OBJECT:who for AMOUNT [dmg] [PIERCING]",
)
def hit_for(who: n.Ref, amount: n.Amount, piercing: bool = False) -> Effects | None:
    return damage(who, amount, piercing=piercing)


@phrase("CLAUSES", "CLAUSE , dealing BLOWS")
def while_dealing(clause: Clause, blows: Effects, at: Span) -> Clause | None:
    is_own = clause.subject is None or named(clause.subject) == n.This()
    return clauses(clause, at, "and", Clause(blows)) if is_own else None


@phrase("BLOW", "AMOUNT ([armor -] piercing | armor piercing) dmg to OBJECT:who")
@phrase("PREDICATE", "take~ AMOUNT ([armor -] piercing | armor piercing) dmg")
def piercing_damage(amount: n.Amount, who: n.Ref = SUBJECT) -> Effects | None:
    return damage(who, amount, piercing=True)


@phrase("BLOW", "WHOSE:owner dmg to OBJECT:who")
def dmg_of(owner: n.Ref, who: n.Ref) -> Effects | None:
    """ "It deals its DMG to" has a phrase of its own."""
    return None if _is_pronoun(owner) else damage(who, n.StatOf(measured(owner), "dmg"))


@phrase("BLOW", "AMOUNT dmg back")
def back(amount: n.Amount, at: Span) -> Effects | None:
    return damage(mention(Pronoun("the attacker"), (at[1] - len("back"), at[1])), amount)


@phrase(
    "BLOW", "NUMBER dmg [,] plus NUMBER:more [more|additional] [dmg] FOR_EACH [,] to OBJECT:who"
)
def plus_first(number: int, who: n.Ref, more: int, for_each: n.Amount) -> Effects | None:
    return damage_plus(number, who, more, for_each)


@phrase("BLOW", "WHO:who NUMBER dmg")
def dative(who: n.Ref, number: int) -> Effects | None:
    return None if getattr(who, "generic", False) else damage(who, number)


@phrase("BLOW", "(twice|double) that (much|amount) [of] dmg to OBJECT:who")
def twice_that(who: n.Ref, at: Span) -> Effects | None:
    return damage(who, n.Scaled(ThatMuch(at), 2))


@phrase("PREDICATE", "deals (its|their) dmg to OBJECT:who")
def deals_own_dmg(who: n.Ref, at: Span) -> Effects:
    return (OnlyThis(SUBJECT, Damage(apart_from(SUBJECT, who), n.StatOf(SUBJECT, "dmg")), at),)


@phrase("PREDICATE", "deals [AMOUNT] dmg [EQUAL] to itself")
def deals_to_itself(
    at: Span, amount: n.Amount | None = None, equal: n.Amount | None = None
) -> Effects | None:
    dealt = amount_of(amount, equal)
    return None if dealt is None else (OnlyThis(SUBJECT, Damage(SUBJECT, dealt), at),)


@phrase("PREDICATE", "(deals|inflicts|does) BLOWS")
def subject_deals(blows: tuple[Damage, ...], at: Span, text: str) -> Effects:
    pronouns = n.find(tuple(blow.amount for blow in blows), Pronoun)
    if any(each.word == "it" for each in pronouns) and text.split()[2] == "to":
        return (ambiguity("It isn't clear whose stat “its” means. Name the unit.", at),)
    aimed = (replace(blow, who=apart_from(SUBJECT, blow.who)) for blow in blows)
    return tuple(OnlyThis(SUBJECT, blow, at) for blow in aimed)


@phrase("CLAUSES", "deal BLOWS:first [,] [and] then LATER_BLOWS:rest")
@phrase("LATER_BLOWS", "BLOWS:first [[,] [and] then LATER_BLOWS:rest]")
def blow_then_blow(first: Effects, at: Span, rest: Clause | None = None) -> Clause | None:
    return clauses(Clause(first), at, "then", rest)


@phrase(
    "PREDICATE",
    f"take~ (NUMBER {MORE} | an {MORE} NUMBER | + NUMBER) DMG [DURATION]",
)
@phrase("STATEMENT", "[all] DMG DEALT_TO:who is increased by NUMBER [DURATION]")
@phrase(
    "STATEMENT",
    f"[all] MEANS_OF_DMG:dmg (against|on) GROUP:who deal (+ NUMBER | NUMBER {MORE}) dmg [DURATION]",
)
def frail(number: int, dmg: Sources, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((Frailty(number, *dmg),), who, duration)


add_examples(
    100,
    "Damage and Life",
    spell(
        "2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit.",
        note="The unit may be the caster itself. “Damage” is the same as “DMG”.",
    ),
    spell("2 Uses -Ember Lance; Range 3: Deal 2 DMG to target enemy, ignoring Armor."),
    note="Armor lessens DMG, but not a loss of Life. A unit never regains more than its "
    "printed Life.",
)


add_examples(
    120,
    "Damage and Life",
    spell(
        "1 Use -Barrage; Range 3: Deal 2 DMG to target enemy three times.",
        note="Armor counts each time.",
    ),
)


add_examples(
    1050,
    "Forbidding and protecting",
    spell("2 Uses -Expose; Range 2: Target enemy takes 1 extra DMG for 2 turns."),
)
