"""Sending DMG to another unit."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import Effects, apart_from, marked
from cards.language.listings import add_examples, spell
from cards.language.mechanics.granting import give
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
    """It ends with the first DMG that it redirects. Never in a passive."""

    needs_duration = True

    def wears_out(self) -> bool:
        return self.once

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Redirect)
def _redirect_words(trait: Redirect, say: Wording) -> str:
    part = "all" if trait.share == "all" else f"half (rounded {trait.share[5:]}) of"
    return f"passes {part} the {'next ' * trait.once}DMG meant for it to {say.ref(trait.to)}"


@phrase("STATEMENT", "[all] dmg DEALT_TO:who [DURATION] is dealt to WHO:to instead [DURATION]")
@phrase("ORDER", "redirect all dmg DEALT_TO:who to WHO:to [DURATION]")
@phrase(
    "STATEMENT",
    "half [of] [the|all] dmg DEALT_TO:who ROUNDING [,] is dealt to WHO:to instead [DURATION]",
)
def redirect(who: n.Ref, to: n.Ref, rounding: str = "", duration: n.Duration = None) -> Effects:
    return give(
        (Redirect(apart_from(who, marked(to, single=True)), _SHARES[rounding]),), who, duration
    )


@phrase(
    "DEEDS",
    "the next time WHO would (take|be dealt) dmg [DURATION] ,"
    " (WHO:to takes (it|(that|the) dmg) | (it|(that|the) dmg) is dealt to WHO:to) instead",
)
def redirect_next(who: n.Ref, to: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Redirect(apart_from(who, marked(to, single=True)), once=True),), who, duration)


@phrase(
    "DEEDS",
    "(if|when|whenever) PARTY:who would (take|be dealt) dmg [DURATION] ,"
    " (WHO:to takes (it|(that|the) dmg) | (it|(that|the) dmg) is dealt to WHO:to"
    " | deal (it|(that|the) dmg) to WHO:to) instead",
)
def redirect_each(who: n.Ref, to: n.Ref, duration: n.Duration = None) -> Effects:
    return redirect(who, to, duration=duration)


@phrase("STATEMENT", "WHO:to takes all dmg DEALT_TO:who [instead] [DURATION] [instead]")
def takes_for(who: n.Ref, to: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Redirect(marked(to, single=True)),), who, duration)


add_examples(
    1020,
    "Forbidding and protecting",
    spell(
        "2 Uses -Shared Burden; Range 3: For 3 turns, all DMG that would be dealt to target "
        "ally is dealt to the caster instead."
    ),
)
