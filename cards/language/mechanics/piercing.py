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
from cards.language.phrases.registry import CANT, phrase, table


@phrase("SENTENCE", "[(this|that|the) (dmg|spell|ability) | this] (ignores|bypasses) [all] armor")
@phrase("SENTENCE", f"(this|that|the) dmg ({CANT} be | is not | isn't) (reduced|blocked) by armor")
@phrase(
    "SENTENCE",
    f"armor (does not|doesn't|{CANT}) (apply [to this [dmg]] |"
    " (reduce|stop|block|prevent) (this|that) [dmg])",
)
@phrase("AMENDMENT", "(this|that|the) (dmg|spell) (ignores|bypasses) [its] armor")
@phrase(
    "SENTENCE",
    "armor ((doesn't|does not) (help|count|protect|work) | has no effect | is ignored)"
    " [(against|on|for) (this|that|it) [dmg|spell]]",
    "ignore [its] armor",
    "((this|that|the) (dmg|spell|ability) | this) ignores NUMBER [point~ of] armor",
)
def ignores_armor(at: Span, number: int | None = None) -> Effects | None:
    return None if number == 0 else (Amended("piercing", number or 0, at),)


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
