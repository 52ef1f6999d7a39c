"""Changes to healing: "regains 1 extra Life whenever it is healed", "healing on it is doubled"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Cue, Cued, Effects, marked, named
from cards.language.listings import ability, add_examples
from cards.language.mechanics.granting import give
from cards.language.mechanics.life import Regain
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Mending(n.Trait):
    """Each time it regains Life, or one of its spells heals a unit, that is `amount` more."""

    amount: int
    by_its_spells: bool = False
    scale: Literal["", "double", "half up", "half down"] = ""
    """Applied after all the amounts."""

    needs_duration = True

    def search_words(self) -> tuple[str, ...]:
        return ("heal",) if self.amount > 0 or self.scale == "double" else ("debuff",)

    @property
    def size(self) -> str:
        halves = {"half up": "half (rounded up)", "half down": "half (rounded down)"}
        return halves.get(self.scale, self.scale) or f"{self.amount:+}"


@describes(Mending)
def _mending_words(trait: Mending, say: Wording) -> str:
    if trait.by_its_spells:
        return f"heals {trait.size} Life with its spells"
    return f"regains {trait.size} Life each time it is healed"


@phrase("MENDING", "DMG_SHIFT:shift [life]", "that much [life] plus NUMBER:shift")
@phrase("MENDED", "increased by NUMBER:shift")
def so_much_more(shift: int) -> Mending:
    return Mending(shift)


@phrase("MENDED", "(reduced|lowered) by NUMBER")
def so_much_less(number: int) -> Mending:
    return Mending(-number)


@phrase("MENDING", "[only] half [as much | that much | the] [life] ROUNDING [,]")
@phrase("MENDED", "halved ROUNDING [,]")
def halved(rounding: str) -> Mending:
    return Mending(0, scale="half up" if rounding == "up" else "half down")


table(
    "MENDING", {"(double | twice) [as much | that much | the] [life]": Mending(0, scale="double")}
)
table("MENDED", {"doubled": Mending(0, scale="double")})

_REGAINS = "(regain~|recover~|heal~ [for]|gain~)"
_WHEN_HEALED = (
    "((when|whenever|each time) [it is|they are] healed | (when|whenever) (it heals|they heal)"
    " | (when|whenever) (it regains|they regain) life | from (all|any) (sources|source|healing)"
    " | from healing [spells and abilities])"
)
same_as(
    "HEALING_OF",
    "[all|any] healing ([done] (on|to|for) GROUP:it | received by GROUP:it"
    " | [that] GROUP:it (receive~|get~))",
    "[all|any] life ((regained|gained) by GROUP:it | [that] GROUP:it regain~)",
)


@phrase("PREDICATE", f"{_REGAINS} MENDING {_WHEN_HEALED} [DURATION]")
@phrase("STATEMENT", "HEALING_OF:who is MENDED:mending [DURATION]")
@phrase(
    "DEEDS",
    f"((if|when|whenever) SUFFERER:who would (regain life|gain life|heal|be healed)"
    f" | (when|whenever) SUFFERER:who (regains life|gains life|heals|is healed))"
    f" , (it | that (unit|ally|enemy)) {_REGAINS} MENDING [instead]",
)
def mending(mending: Mending, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((mending,), who, duration)


@phrase("TEXT", "GROUP:who [only] (regain~|recover~) MENDING [DURATION] [.]")
def always_mending(
    who: n.Ref, mending: Mending, at: Span, text: str, duration: n.Duration = None
) -> tuple[Effects] | None:
    """As a whole line, "regains 1 more Life" has no amount before it to add to."""
    is_plain_healing = "+" in text and not duration
    return None if at[0] or is_plain_healing else (give((mending,), who, duration),)


@phrase(
    "STATEMENT",
    "(SPELLS_OF:who | WHOSE:who healing spells) (heal [for]|restore) MENDING [DURATION]",
)
@phrase("PREDICATE", "(heal~|restore~) MENDING with (its|their) spells [DURATION]")
def spells_heal(mending: Mending, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((n.changed(mending, by_its_spells=True),), who, duration)


_DEALT = (
    "[all|the|any] dmg [that] (it deals [with [its] ATTACKS_WORD:by_attack]"
    " | its ATTACKS_WORD:by_attack deal)"
)
table("ATTACKS_WORD", {"attacks": True})


@phrase(
    "TEXT",
    f"WHO ((regains|gains|recovers) life equal to | heals for) {_DEALT} [.]",
    f"WHO ((regains|gains|recovers) life equal to | heals for) half {_DEALT} ROUNDING [.]",
    "dmg dealt by WHO also (heals it [for (that much | the same amount)]"
    " | causes it to (gain|regain) that much life) [.]",
    "WHOSE:who ATTACKS_WORD:by_attack heal it for the dmg (dealt | they deal) [.]",
)
def feeds(
    who: n.Ref, at: Span, by_attack: bool = False, rounding: str = ""
) -> tuple[Effects] | None:
    """A trigger on dealing DMG, worded as if it were passive."""
    if at[0] or named(who) != n.This():
        return None
    dealt = n.Fact("damage")
    healing = Regain(n.This(), n.Scaled(dealt, 1, 2, rounding == "up") if rounding else dealt)
    trigger = n.Trigger("damage", marked(who, part="actor"), by_attack=by_attack)
    return ((Cued(Cue(trigger, at), (healing,)),),)


add_examples(
    114,
    "Damage and Life",
    ability("-Good Patient: This unit regains 1 additional Life whenever it is healed."),
    ability("-Physician: This unit's spells heal 1 additional Life."),
    ability("-Fester: Adjacent units regain only half as much Life, rounded down."),
)
