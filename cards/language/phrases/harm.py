"""Damage, Life and uses."""

from dataclasses import replace
from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Amended,
    Effects,
    OnlyThis,
    Pronoun,
    apart_from,
    doubt,
    leaning,
    named,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.amounts import amount_of, halved
from cards.language.phrases.registry import AND, CANT, phrase, same_as, table

MAX_REPEATS = 6

_IGNORING = "(ignoring | (that|which) ignores | regardless of | bypassing)"
table("PIERCING", {f"[,] {_IGNORING} [all|its|their] armor [,] | < {_IGNORING} armor >": True})
_CAPPED = "[,] up to (its|their) (starting|maximum|max|printed|full) [life]"
_HOW_MUCH = "[EQUAL | FOR_EACH]"


@phrase(
    "BLOW",
    f"[AMOUNT] dmg [each] [PIERCING] [back] to OBJECT:who {_HOW_MUCH} [PIERCING]",
    "[AMOUNT] dmg (EQUAL | FOR_EACH) [,] to OBJECT:who [PIERCING]",
)
@phrase("PREDICATE", f"(take~|suffer~|is dealt|are dealt) [AMOUNT] dmg {_HOW_MUCH} [PIERCING]")
def damage(
    who: t.Ref = SUBJECT,
    amount: t.Amount | None = None,
    equal: t.Amount | None = None,
    for_each: t.Amount | None = None,
    piercing: bool = False,
) -> Effects | None:
    dealt = amount_of(amount, equal, for_each)
    return None if dealt is None else (t.Damage(leaning(who, "other"), dealt, piercing),)


@phrase("BLOW", "NUMBER dmg to OBJECT:who [,] plus NUMBER:more [more|additional] [dmg] FOR_EACH")
def damage_plus(number: int, who: t.Ref, more: int, for_each: t.Amount) -> Effects | None:
    return damage(who, t.Sum((number, t.Scaled(for_each, more))))


@phrase("BLOW", "NUMBER dmg to WHO:first and to WHO:second")
def damage_both(number: int, first: t.Ref, second: t.Ref) -> Effects:
    return (t.Damage(t.Several((first, second)), number),)


@phrase("BLOWS", f"BLOW:first [{AND} BLOWS:rest]")
def blows(first: Effects, rest: Effects = ()) -> Effects:
    """After "each unit in that hex", the adjacent units are those adjacent to that hex."""
    match named(stand_in(first[0]).who):
        case t.Each(t.Kind((*_, t.Near(centre, 0, 0)))) if getattr(centre, "noun", "") == "hex":
            around = t.Near(t.Again(centre), 1, 1)
            rest = t.rewrite(rest, lambda node: around if node == t.Near(UNSAID, 1, 1) else None)
    return first + rest


@phrase("ORDER", "deal BLOW (NUMBER times | TWICE:number)")
def repeated(blow: Effects, number: int) -> Effects | None:
    return blow * number if 1 < number <= MAX_REPEATS and not t.find(blow, t.Chosen) else None


table("TWICE", {"twice": 2})
same_as("ORDER", "(deal|inflict) BLOWS:it")
same_as("STATEMENT", "this (spell|ability) deals BLOWS:it")


@phrase("PREDICATE", "deals BLOWS")
def subject_deals(blows: tuple[t.Damage, ...], at: Span, text: str) -> Effects:
    if t.find(tuple(blow.amount for blow in blows), Pronoun) and text.split()[2] == "to":
        return (doubt("It isn't clear whose stat “its” means. Name the unit.", at),)
    aimed = (replace(blow, who=apart_from(SUBJECT, blow.who)) for blow in blows)
    return tuple(stand_in(OnlyThis(SUBJECT, blow, at)) for blow in aimed)


@phrase("SENTENCE", "[(this|that|the) (dmg|spell|ability)] (ignores|bypasses) armor")
@phrase("SENTENCE", f"(this|that|the) dmg ({CANT} be | is not | isn't) (reduced|blocked) by armor")
@phrase("SENTENCE", "armor (does not|doesn't) (apply | (reduce|stop|block) (this|that) [dmg])")
def ignores_armor(at: Span) -> Effects:
    return (stand_in(Amended("piercing", 0, at)),)


_DEAL = "(deal [it] | (it|this spell|this) deals)"
_MORE = "(additional|extra|more)"


@phrase("AMENDMENT", f"{_DEAL} AMOUNT [dmg] instead", f"instead {_DEAL} AMOUNT dmg")
@phrase("AMENDMENT", "(the dmg is | increase (the|that) dmg to) AMOUNT [instead]")
@phrase("OTHER_AMOUNT", "AMOUNT [dmg] [instead]")
def other_amount(amount: t.Amount, at: Span) -> Effects:
    return (stand_in(Amended("to", amount, at)),)


@phrase(
    "AMENDMENT",
    f"{_DEAL} (AMOUNT {_MORE} | an {_MORE} AMOUNT | + AMOUNT) dmg [to WHO]",
    f"WHO takes (AMOUNT {_MORE} | an {_MORE} AMOUNT) dmg",
)
def more_damage(amount: t.Amount, at: Span, who: t.Ref | None = None) -> Effects:
    return (stand_in(Amended("by", amount, at, who)),)


@phrase("SENTENCE", f"MANY take (AMOUNT {_MORE} | an {_MORE} AMOUNT) dmg")
def more_for_some(many: t.Kind, amount: t.Amount, at: Span) -> Effects:
    return (stand_in(Amended("by", amount, at, only=many.tests)),)


@phrase("SENTENCE", "(MANY take AMOUNT [dmg] | deal AMOUNT [dmg] to MANY) instead")
def other_for_some(many: t.Kind, amount: t.Amount, at: Span) -> Effects:
    return (stand_in(Amended("to", amount, at, only=many.tests)),)


@phrase("AMENDMENT", f"{_DEAL} double dmg [instead]", "double (the|that) dmg")
def double_damage(at: Span) -> Effects:
    return (stand_in(Amended("times", 2, at)),)


@phrase("PREDICATE", f"lose~ [AMOUNT] life {_HOW_MUCH}")
def lose_life(
    amount: t.Amount | None = None, equal: t.Amount | None = None, for_each: t.Amount | None = None
) -> Effects | None:
    lost = amount_of(amount, equal, for_each)
    return None if lost is None else (t.LoseLife(SUBJECT, lost),)


@phrase("PREDICATE", f"(regain~|gain~|recover~|heal~ [for]) [AMOUNT] life {_HOW_MUCH} [{_CAPPED}]")
@phrase(
    "PREDICATE",
    "(heal~ [for] | (is|are) healed (for|by)) AMOUNT [dmg]",
    "(is|are) healed for AMOUNT life",
)
@phrase(
    "ORDER", "heal GROUP:who (for|by) AMOUNT [life]", "(restore|heal) AMOUNT life (to|on) GROUP:who"
)
def regain(
    who: t.Ref = SUBJECT,
    amount: t.Amount | None = None,
    equal: t.Amount | None = None,
    for_each: t.Amount | None = None,
) -> Effects | None:
    regained = amount_of(amount, equal, for_each)
    return None if regained is None else (t.Regain(who, regained),)


@phrase(
    "PREDICATE",
    "(regain~|recover~) all [of] [its|their] [lost|missing] life",
    "heal~ (fully|completely|to full [life]) | (is|are) (fully healed|restored to full life)",
)
@phrase("ORDER", "(heal|restore) GROUP:who to full life", "fully heal GROUP:who")
def regain_all(who: t.Ref = SUBJECT) -> Effects:
    return (t.Regain(who, None),)


@phrase("PREDICATE", "(gain~|get~|has) + AMOUNT life [DURATION]")
def plus_life(amount: t.Amount, at: Span, duration: t.Duration = None) -> Any:
    return (doubt("No effect raises a unit's printed Life. To heal, write “regains 2 Life”.", at),)


@phrase("ORDER", "(destroy|kill) OBJECT:who", "remove OBJECT:who from (play|the game)")
@phrase("PREDICATE", "dies | is destroyed | are destroyed")
def destroy(who: t.Ref = SUBJECT) -> Effects:
    return (t.Destroy(leaning(who, "other")),)


table("LIFE_CHANGE", {"lose~": t.LoseLife, "regain~|recover~|heal~": t.Regain})


@phrase(
    "PREDICATE", "LIFE_CHANGE:change HALF (its|their) [current|remaining] OWN_LIFE:stat [ROUNDING]"
)
def half_of_life(
    change: Any, half: Span, stat: str, at: Span, text: str, rounding: str = ""
) -> Effects:
    return (change(SUBJECT, halved(half, t.StatOf(SUBJECT, stat), at, text, rounding)),)


table("OWN_LIFE", {"life": "life", "(missing|lost) life": "missing life"})
table("OWN_LIFE", {"(starting|printed|maximum|max) life": "printed life"})
same_as("ORDER", "SACRIFICE:it")


@phrase("SACRIFICE", "sacrifice WHO")
def sacrifice(who: t.Ref, at: Span) -> Effects:
    return (stand_in(OnlyThis(who, t.Destroy(t.This()), at)),)


table("USES", {"(a|an) use": 1})
same_as("USES", "NUMBER:it use~")


@phrase("STATEMENT", "this (spell|ability) (regains|gains|recovers) USES")
@phrase("ORDER", "(regain|gain|recover) USES of this (spell|ability)")
def regain_use(uses: int) -> Effects:
    return (t.ChangeUses(t.This(), uses, "this"),)


table("USES_CHANGE", {"regain~|recover~": 1, "lose~": -1})
table("WHICH_SPELLS", {"one of its spells | a spell": "chosen"})
table("WHICH_SPELLS", {"(each|all) of (its|their) spells": "each"})


@phrase("PREDICATE", "USES_CHANGE:sign USES (of|from|on) WHICH_SPELLS:which [of your choice]")
def change_uses(sign: int, uses: int, which: str) -> Effects:
    return (t.ChangeUses(SUBJECT, sign * uses, "each" if which == "each" else "chosen"),)
