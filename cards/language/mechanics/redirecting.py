"""Sending DMG to another unit."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import Effects, apart_from, marked, named
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.incoming import THAT_DMG, Incoming
from cards.language.mechanics.shields import Means, Sources, damage_from
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

Share = Literal["all", "half up", "half down"]
_SHARES: dict[str, Share] = {"": "all", "up": "half up", "down": "half down"}


@dataclass(frozen=True, slots=True)
class Redirect(n.Trait):
    """DMG for this unit goes, before Armor, to `to` if that is in play. It is redirected once."""

    to: n.Ref
    share: Share = "all"
    once: bool = False
    """It ends with the first DMG that it redirects, or once it has redirected `most`."""
    only: Means | None = None
    by: tuple[n.Test, ...] = ()
    most: int | None = None
    """No more than this is redirected: of each dealing, or in all if it is `once`."""
    optional: bool = False
    """The controller of the card that gave it is asked each time."""

    needs_duration = True

    def wears_out(self) -> bool:
        return self.once

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Redirect)
def _redirect_words(trait: Redirect, say: Wording) -> str:
    part = "all" if trait.share == "all" else f"half (rounded {trait.share[5:]}) of"
    part = f"{part} the {'next ' * trait.once}"
    if trait.most is not None:
        part = f"the next {trait.most} " if trait.once else f"up to {trait.most} of any "
    meant = f"{part}{damage_from(trait, say)} meant for it"
    return f"passes {meant} to {say.ref(trait.to)}{' if you wish' * trait.optional}"


def _sent(
    incoming: Incoming, to: n.Ref, rounding: str, most: int | None, optional: bool = False
) -> Effects | None:
    who, dmg, spent, duration, _ = incoming
    taker = apart_from(who, marked(to, single=True))
    ward = Redirect(taker, _SHARES[rounding], spent == "next", *dmg, most, optional)
    return None if spent == "first" or incoming.may_be_shared else give((ward,), who, duration)


_GOES_TO = "(is (dealt|redirected|passed [on]) to | goes to | is taken by)"
_HALF = "half [of] [the|all|any] DMG DEALT_TO:who"


@phrase(
    "STATEMENT",
    f"[all|any] DMG DEALT_TO:who [(by|from) SOURCES:dmg] [DURATION] {_GOES_TO} WHO:to instead"
    " [DURATION]",
    "[all|any] DMG DEALT_TO:who is redirected to WHO:to [DURATION]",
    f"{_HALF} (ROUNDING [,] {_GOES_TO} WHO:to instead | {_GOES_TO} WHO:to instead ROUNDING)"
    " [DURATION]",
)
@phrase("ORDER", "redirect (all|any) DMG DEALT_TO:who to WHO:to [DURATION]")
def redirect(
    who: n.Ref, dmg: Sources, to: n.Ref, rounding: str = "", duration: n.Duration = None
) -> Effects | None:
    return _sent(Incoming(who, dmg, duration=duration), to, rounding, None)


@phrase(
    "STATEMENT",
    "WHO:to takes (all|any) DMG DEALT_TO:who [instead] [DURATION] [instead]",
    "WHO:to takes [all|any] DMG (in place of | instead of | (meant|intended) for) WHO [DURATION]",
    f"WHO:to takes {_HALF} (instead ROUNDING | ROUNDING [,] instead) [DURATION]",
)
def takes_for(
    who: n.Ref, dmg: Sources, to: n.Ref, rounding: str = "", duration: n.Duration = None
) -> Effects:
    ward = Redirect(marked(to, single=True), _SHARES[rounding], False, *dmg)
    return give((ward,), apart_from(to, who), duration)


@phrase(
    "STATEMENT",
    f"the next NUMBER DMG DEALT_TO:who [DURATION] {_GOES_TO} WHO:to instead",
)
@phrase("ORDER", "redirect the next NUMBER DMG DEALT_TO:who [DURATION] to WHO:to")
def redirect_next(
    number: int, dmg: Sources, who: n.Ref, to: n.Ref, duration: n.Duration = None
) -> Effects | None:
    return _sent(Incoming(who, dmg, "next", duration), to, "", number)


_SOME = f"({THAT_DMG} | [up to] NUMBER of {THAT_DMG} | half [of {THAT_DMG}] ROUNDING [,])"


@phrase(
    "DEEDS",
    f"INCOMING , (WHO:to takes {_SOME} | {THAT_DMG} {_GOES_TO} WHO:to | deal {_SOME} to WHO:to)"
    " instead",
    f"INCOMING , redirect {_SOME} to WHO:to [instead]",
)
def redirect_then(
    incoming: Incoming, to: n.Ref, number: int | None = None, rounding: str = ""
) -> Effects | None:
    is_unclear = number and incoming.spent == "next"  # What isn't used now would be kept.
    return None if is_unclear else _sent(incoming, to, rounding, number)


@phrase(
    "DEEDS",
    f"INCOMING , (you (may|can) have WHO:to | WHO:to (may|can)) take {_SOME} instead",
    f"INCOMING , you (may|can) (redirect {_SOME} to WHO:to [instead]"
    f" | deal {_SOME} to WHO:to instead)",
)
def may_redirect(
    incoming: Incoming, to: n.Ref, text: str, number: int | None = None, rounding: str = ""
) -> Effects | None:
    """Only of the source is it sure that "may" leaves the choice to its controller."""
    is_yours = named(to) == n.This() or ", you " in text.casefold()
    return (
        _sent(incoming, to, rounding, number, True)
        if is_yours and incoming.spent == "each"
        else None
    )


add_examples(
    1020,
    "Forbidding and protecting",
    spell(
        "2 Uses -Shared Burden; Range 3: For 3 turns, all DMG that would be dealt to target "
        "ally is dealt to the caster instead."
    ),
    spell(
        "2 Uses -Take the Blow; Range 3: Redirect the next 2 DMG dealt to target ally to this unit."
    ),
    ability(
        "-Bodyguard: Whenever an adjacent ally would take DMG, you may have this unit take it "
        "instead."
    ),
)
