"""Ignoring Armor: "this DMG ignores Armor", "its attacks ignore 1 Armor"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    WHOLE_LINE,
    Amended,
    Effects,
    FollowUp,
    Traits,
)
from cards.language.listings import ability, add_examples
from cards.language.mechanics.damage import Damage, Pierce
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause, together
from cards.language.mechanics.shields import Means
from cards.language.mechanics.units import this_unit
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import CANT, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

_IGNORING = (
    "(ignoring | (that|which) (ignores|bypasses|pierces|goes through) | regardless of | bypassing"
    " | no matter)"
)
_ARMOR = "([all|any|its|their|the target 's] armor | (any|whatever) armor (it has|they have))"
_IGNORES = "(ignore~|bypasses|pierces|(goes|cuts) [straight|right] through)"
_STOPPED = f"({CANT} be | isn't | is not) (reduced|blocked|stopped|lessened|affected) by armor"
_THIS = "((this|that|the) (dmg|spell|ability) | this | that)"
_NO_HELP = (
    f"armor ((does not|doesn't|{CANT}|won't) (apply|help|count|matter|protect [it]|save it|work)"
    f" [(to|against|on|for) ({_THIS}|it)]"
    f" | (does not|doesn't|{CANT}|won't) (reduce|stop|block|prevent)"
    f" ({_THIS}|it) | (has no effect|does nothing|is no help) [(on|against) ({_THIS}|it)]"
    " | is ignored)"
)

table(
    "PIERCING",
    {
        f"[,] ({_IGNORING} | [straight|right] through) {_ARMOR} [,]": True,
        f"(that|which) armor ({CANT}|doesn't|does not) (stop|reduce|block)": True,
        "[,] (not reduced|unreduced|unaffected) by armor": True,
        f"(that|which) {_STOPPED} | as (if|though) it had no armor | , armor or not": True,
        f"< (({_IGNORING}|[this] ignores) {_ARMOR} | {_NO_HELP}) >": True,
    },
)
_SOME_ARMOR = "[up to] NUMBER:it [point~] [of] [its|their|the target 's] armor"
same_as("PIERCING", f"[,] {_IGNORING} {_SOME_ARMOR}", f"< ({_IGNORING}|ignores) {_SOME_ARMOR} >")


@phrase("SENTENCE", f"[{_THIS}|it] {_IGNORES} ({_ARMOR} | {_SOME_ARMOR})")
@phrase("SENTENCE", f"{_THIS} {_STOPPED} | {_NO_HELP}")
@phrase("AMENDMENT", f"({_THIS} ignores | ignore) ({_ARMOR} | {_SOME_ARMOR})")
def ignores_armor(at: Span, text: str, it: int | None = None) -> Effects | None:
    is_whole = text.casefold().split()[1] in ("spell", "ability")
    return None if it == 0 else (Amended("piercing", it or 0, at, of=WHOLE_LINE * is_whole),)


@phrase("CLAUSES", f"ignoring {_ARMOR} , CLAUSE")
def piercing_first(clause: Clause, at: Span) -> Clause:
    return Clause((*together(clause.effects), Amended("piercing", 0, at)))


@phrase("DEEDS", f"CLAUSE [,] {_IGNORING} {_ARMOR} [only] if CONDITION")
def pierces_if(clause: Clause, condition: n.Condition, at: Span) -> Effects:
    change = Amended("piercing", 0, at)
    return (*together(clause.effects), FollowUp("instead", (change,), at, condition))


table(
    "OF_ATTACKS",
    {
        "(ignore~|bypass|bypasses|pierce~|(go|goes|cut~) [straight] through)"
        " [all|enemy|the target 's] armor": (Pierce(),)
    },
)
_ATTACKING = "(when (attacking | it attacks | they attack) | with [its|their] attacks)"


@phrase("PREDICATE", f"ignore~ [NUMBER [point~ of]] [all|enemy] armor {_ATTACKING} [DURATION]")
def pierce(number: int | None = None, duration: n.Duration = None) -> Effects:
    return give((Pierce(number),), SUBJECT, duration)


@phrase(
    "OF_ATTACKS",
    "ignore~ [up to] NUMBER [point~ of | of] [(the|its) (target|defender) 's | enemy] armor",
)
def pierce_some(number: int) -> Traits:
    return (Pierce(number),)


@phrase("OF_ATTACKS", "ignore~ (the armor of | [all] armor against) FOE")
def pierce_foes(foe: tuple[n.Test, ...]) -> Traits:
    return (Pierce(None, foe),)


@phrase("PREDICATE", "ignore~ [all] armor when attacking FOE [DURATION]")
def pierces_foes(foe: tuple[n.Test, ...], duration: n.Duration = None) -> Effects:
    return give(pierce_foes(foe), SUBJECT, duration)


@dataclass(frozen=True, slots=True)
class Unstoppable(n.Trait):
    """The DMG that it deals by these means ignores Armor, or else can't be prevented."""

    what: Literal["armor", "prevention"]
    only: Means | None = None

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("pierce",)

    def in_words(self) -> str:
        how = "ignores Armor" if self.what == "armor" else "can't be prevented"
        return f"deals DMG that {how}{f' with its {self.only}' if self.only else ''}"


@describes(Unstoppable)
def _unstoppable_words(trait: Unstoppable, say: Wording) -> str:
    return trait.in_words()


@dataclass(frozen=True, slots=True)
class LeastDamage(n.Trait):
    """Each of its attacks that hits deals at least this much, after Armor and before prevention."""

    least: int

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("pierce",)

    def in_words(self) -> str:
        return f"deals at least {self.least} DMG with each hit, whatever the Armor"


@describes(LeastDamage)
def _least_words(trait: LeastDamage, say: Wording) -> str:
    return trait.in_words()


@phrase(
    "OF_ATTACKS",
    "[always] deal~ (at least | a minimum of) NUMBER dmg [(when|if) they hit | on a hit]"
    " [[,] (regardless of | even (through|after)) armor]",
)
def at_least(number: int) -> Traits | None:
    return (LeastDamage(number),) if number else None


same_as("DMG_OF", "[all|any|the] DEALT_BY:it", "WHOSE:it dmg")
phrase("THE_SOURCE", "this unit")(this_unit)
_PREVENTED = f"{CANT} be (prevented|blocked)"


@phrase("STATEMENT", f"DMG_OF:who ({_IGNORES} {_ARMOR} | {_STOPPED}) [DURATION]")
@phrase("STATEMENT", "THE_SOURCE:who ignores [all|enemy] armor")
def all_pierces(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Pierce(), Unstoppable("armor", "spells and abilities")), who, duration)


@phrase("STATEMENT", "SPELLS_OF:who (ignore|bypass|pierce) [all|enemy] armor [DURATION]")
def spells_pierce(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Unstoppable("armor", "spells"),), who, duration)


@phrase(
    "STATEMENT",
    "armor ((doesn't|does not) (work|count|apply|help) | (has no effect|does nothing|is useless))"
    " against WHOSE:who attacks [DURATION]",
)
def armor_fails(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Pierce(),), who, duration)


@phrase("STATEMENT", f"DMG_OF:who {_PREVENTED} [DURATION]")
def not_prevented(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Unstoppable("prevention"),), who, duration)


@phrase("SENTENCE", f"((this|that|the) dmg | this) {_PREVENTED}")
def this_is_not_prevented(at: Span) -> Effects:
    return (Amended("unstoppable", 0, at, of="Damage"),)


@phrase(
    "SENTENCE",
    f"((this|that|the) dmg | this) {CANT} be (prevented or reduced | reduced or prevented)",
)
def this_is_not_lessened(at: Span) -> Effects:
    return (Amended("piercing", 0, at), *this_is_not_prevented(at))


@phrase("CLAUSES", f"CLAUSE ([,] (that|which) {_PREVENTED} | < [this [dmg]] {_PREVENTED} >)")
def dealt_for_sure(clause: Clause, at: Span) -> Clause | None:
    if [type(each) for each in clause.effects] != [Damage]:
        return None
    return Clause((*clause.effects, *this_is_not_prevented(at)))


add_examples(
    1016,
    "Forbidding and protecting",
    ability("-Needle: This unit's attacks always deal at least 2 DMG."),
    ability("-Rend: This unit's spells ignore Armor."),
    ability("-Relentless: DMG dealt by this unit can't be prevented.", note="Armor still counts."),
)
