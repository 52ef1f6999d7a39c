"""Preventing and redirecting DMG."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import SUBJECT, Effects, apart_from, marked, stand_in
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.phrases.stats import give

table("SOURCES", {"attacks | (an|each) attack": "attacks", "spells | (a|each) spell": "spells"})
table("DMG", {"dmg": "", "(combat|attack) dmg": "attacks", "spell dmg": "spells"})
same_as("DMG", "dmg from [all] SOURCES:it")
table("DMG", {"dmg from (all sources|any source)": ""})
table("SHIELD", {"all": t.Shield()})


@phrase("SHIELD", "the next NUMBER [points of]")
def next_points(number: int) -> t.Shield:
    return t.Shield(number, "total")


same_as(
    "DEALT_TO",
    "[[that] would be dealt | dealt] to GROUP:it",
    "[that] GROUP:it (would (take|be dealt) | takes)",
)


@phrase("ORDER", "prevent SHIELD DMG DEALT_TO:who [(by|from) SOURCES:dmg] [DURATION]")
@phrase("STATEMENT", "SHIELD DMG DEALT_TO:who [DURATION] is prevented")
def prevent(shield: t.Shield, dmg: str, who: t.Ref, duration: t.Duration = None) -> Effects:
    return give((replace(shield, only=stand_in(dmg or None)),), who, duration)


@phrase("PREDICATE", "(take~ no | (is|are) immune to) DMG [DURATION]")
def immune(dmg: str, duration: t.Duration = None) -> Effects:
    return prevent(t.Shield(), dmg, SUBJECT, duration)


@phrase("PREDICATE", "take~ NUMBER (less|fewer) DMG [DURATION]")
@phrase("ORDER", "reduce [all|the] DMG DEALT_TO:who [(by|from) SOURCES:dmg] by NUMBER [DURATION]")
@phrase("STATEMENT", "[all] DMG DEALT_TO:who is reduced by NUMBER [DURATION]")
@phrase("STATEMENT", "SOURCES:dmg deal NUMBER (less|fewer) dmg to GROUP:who [DURATION]")
def lessen(number: int, dmg: str, who: t.Ref = SUBJECT, duration: t.Duration = None) -> Effects:
    return prevent(t.Shield(number), dmg, who, duration)


@phrase(
    "DEEDS",
    "the next time WHO would (take|be dealt) DMG [DURATION] , prevent (it | [all of] that dmg)",
    "the next time WHO would (take|be dealt) DMG [DURATION] ,"
    " (prevent NUMBER of (it|that dmg) | reduce (it|that dmg) by NUMBER)",
)
def prevent_next(
    who: t.Ref, dmg: str, number: int | None = None, duration: t.Duration = None
) -> Effects:
    return prevent(t.Shield(number, "next"), dmg, who, duration)


@phrase("STATEMENT", "[all] dmg DEALT_TO:who [DURATION] is dealt to WHO:to instead [DURATION]")
@phrase("ORDER", "redirect all dmg DEALT_TO:who to WHO:to [DURATION]")
@phrase(
    "STATEMENT",
    "half [of] [the|all] dmg DEALT_TO:who ROUNDING [,] is dealt to WHO:to instead [DURATION]",
)
def redirect(who: t.Ref, to: t.Ref, rounding: str = "", duration: t.Duration = None) -> Effects:
    share = stand_in(f"half {rounding}" if rounding else "all")
    return give((t.Redirect(apart_from(who, marked(to, single=True)), share),), who, duration)


@phrase(
    "DEEDS",
    "the next time WHO would (take|be dealt) dmg [DURATION] ,"
    " (WHO:to takes (it|(that|the) dmg) | (it|(that|the) dmg) is dealt to WHO:to) instead",
)
def redirect_next(who: t.Ref, to: t.Ref, duration: t.Duration = None) -> Effects:
    return give((t.Redirect(apart_from(who, marked(to, single=True)), once=True),), who, duration)


@phrase("STATEMENT", "WHO:to takes all dmg DEALT_TO:who [instead] [DURATION] [instead]")
def takes_for(who: t.Ref, to: t.Ref, duration: t.Duration = None) -> Effects:
    return give((t.Redirect(marked(to, single=True)),), who, duration)


_MORE = "(additional|extra|more)"


@phrase(
    "PREDICATE",
    f"take~ (NUMBER {_MORE} | an {_MORE} NUMBER | + NUMBER) dmg"
    " (from (all sources|any source) [DURATION] | DURATION)",
)
def frail(number: int, duration: t.Duration = None) -> Effects:
    return give((t.Frailty(number),), SUBJECT, duration)


_STAYS = "(it (stays|remains|survives|is left) (at|with) 1 life | its life (becomes|is set to) 1)"


@phrase(
    "DEEDS",
    f"the next time WHO would (die|be destroyed) [DURATION] ,"
    f" ({_STAYS} [instead] | instead {_STAYS})",
)
def endure(who: t.Ref, duration: t.Duration = None) -> Effects:
    return give((t.Endure(),), who, duration)


@phrase("ORDER", "reduce the next DMG DEALT_TO:who [DURATION] by NUMBER [DURATION]")
@phrase("ORDER", "prevent the next (instance|source) of DMG DEALT_TO:who [DURATION]")
def lessen_next(
    dmg: str, who: t.Ref, number: int | None = None, duration: t.Duration = None
) -> Effects:
    return prevent_next(who, dmg, number, duration)
