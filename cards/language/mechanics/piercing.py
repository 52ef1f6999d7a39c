"""Ignoring Armor: "this DMG ignores Armor", "its attacks ignore 1 Armor"."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Amended,
    Effects,
    Traits,
)
from cards.language.mechanics.damage import Pierce
from cards.language.mechanics.granting import give
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import CANT, phrase, same_as, table

_IGNORING = (
    "(ignoring | (that|which) (ignores|bypasses|pierces|goes through) | regardless of | bypassing"
    " | no matter)"
)
_ARMOR = "[all|any|its|their|the target 's] armor"
_IGNORES = "(ignore~|bypasses|pierces|(goes|cuts) [straight|right] through)"
_STOPPED = f"({CANT} be | isn't | is not) (reduced|blocked|stopped|lessened|affected) by armor"
_THIS = "((this|that|the) (dmg|spell|ability) | this | that)"
_NO_HELP = (
    f"armor ((does not|doesn't|{CANT}|won't) (apply|help|count|matter|protect [it]|work)"
    f" [(to|against|on|for) ({_THIS}|it)]"
    f" | (does not|doesn't|{CANT}|won't) (reduce|stop|block|prevent)"
    f" ({_THIS}|it) | (has no effect|does nothing|is no help) [(on|against) ({_THIS}|it)]"
    " | is ignored)"
)

table(
    "PIERCING",
    {
        f"[,] ({_IGNORING} | [straight|right] through) {_ARMOR} [,]": True,
        f"(that|which) {_STOPPED}": True,
        f"< (({_IGNORING}|[this] ignores) {_ARMOR} | {_NO_HELP}) >": True,
    },
)
_SOME_ARMOR = "[up to] NUMBER:it [point~] [of] [its|their|the target 's] armor"
same_as("PIERCING", f"[,] {_IGNORING} {_SOME_ARMOR}", f"< ({_IGNORING}|ignores) {_SOME_ARMOR} >")


@phrase("SENTENCE", f"[{_THIS}|it] {_IGNORES} ({_ARMOR} | {_SOME_ARMOR})")
@phrase("SENTENCE", f"{_THIS} {_STOPPED} | {_NO_HELP}")
@phrase("AMENDMENT", f"({_THIS} ignores | ignore) ({_ARMOR} | {_SOME_ARMOR})")
def ignores_armor(at: Span, it: int | None = None) -> Effects | None:
    return None if it == 0 else (Amended("piercing", it or 0, at),)


table("OF_ATTACKS", {"(ignore~|bypass|bypasses) [all|enemy|the target 's] armor": (Pierce(),)})
_ATTACKING = "(when attacking | when it attacks | with [its] attacks)"


@phrase("PREDICATE", f"ignore~ [NUMBER [point~ of]] [all|enemy] armor {_ATTACKING} [DURATION]")
def pierce(number: int | None = None, duration: n.Duration = None) -> Effects:
    return give((Pierce(number),), SUBJECT, duration)


@phrase(
    "OF_ATTACKS", "ignore~ [up to] NUMBER [point~ of | of] [the (target|defender) 's | enemy] armor"
)
def pierce_some(number: int) -> Traits:
    return (Pierce(number),)


@phrase("OF_ATTACKS", "ignore~ (the armor of | [all] armor against) FOE")
def pierce_foes(foe: tuple[n.Test, ...]) -> Traits:
    return (Pierce(None, foe),)


@phrase("PREDICATE", "ignore~ [all] armor when attacking FOE [DURATION]")
def pierces_foes(foe: tuple[n.Test, ...], duration: n.Duration = None) -> Effects:
    return give(pierce_foes(foe), SUBJECT, duration)
