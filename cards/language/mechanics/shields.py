"""Preventing DMG."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Shield(n.Trait):
    """Prevents DMG after Armor: `amount` of it, or all. Losing Life is not DMG.

    each: from every dealing. next: from the next one, and then it ends. total: until used up.
    """

    amount: int | None = None
    spent: Literal["each", "next", "total"] = "each"
    only: Literal["attacks", "spells"] | None = None

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def wears_out(self) -> bool:
        return self.spent != "each"

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Shield)
def _shield_words(trait: Shield, say: Wording) -> str:
    damage = "DMG" + (f" from {trait.only}" if trait.only else "")
    if trait.spent == "total":
        return f"is spared the next {trait.amount} {damage}"
    less = f"takes {'no' if trait.amount is None else f'{trait.amount} less'} {damage}"
    return less if trait.spent == "each" else f"{less} the next time it would take any"


add_search_word(80, "prevent", "prevents or redirects DMG, or shelters a unit")


table("SOURCES", {"attacks | (an|each) attack": "attacks", "spells | (a|each) spell": "spells"})
table("DMG", {"dmg": "", "(combat|attack) dmg": "attacks", "spell dmg": "spells"})
same_as("DMG", "dmg from [all] SOURCES:it")
table("DMG", {"dmg from (all sources|any source)": ""})
table("SHIELD", {"all": Shield()})


@phrase("SHIELD", "the next NUMBER [points of]")
def next_points(number: int) -> Shield:
    return Shield(number, "total")


same_as(
    "DEALT_TO",
    "[[that] would be dealt | dealt] to GROUP:it",
    "[that] GROUP:it (would (take|be dealt) | takes)",
)


@phrase("ORDER", "prevent SHIELD DMG DEALT_TO:who [(by|from) SOURCES:dmg] [DURATION]")
@phrase("STATEMENT", "SHIELD DMG DEALT_TO:who [DURATION] is prevented")
def prevent(shield: Shield, dmg: str, who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((n.changed(shield, only=dmg or None),), who, duration)


@phrase("PREDICATE", "(take~ no | (is|are) immune to) DMG [DURATION]")
def immune(dmg: str, duration: n.Duration = None) -> Effects:
    return prevent(Shield(), dmg, SUBJECT, duration)


@phrase("PREDICATE", "take~ NUMBER (less|fewer) DMG [DURATION]")
@phrase("ORDER", "reduce [all|the] DMG DEALT_TO:who [(by|from) SOURCES:dmg] by NUMBER [DURATION]")
@phrase("STATEMENT", "[all] DMG DEALT_TO:who is reduced by NUMBER [DURATION]")
@phrase("STATEMENT", "SOURCES:dmg deal NUMBER (less|fewer) dmg to GROUP:who [DURATION]")
def lessen(number: int, dmg: str, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return prevent(Shield(number), dmg, who, duration)


@phrase(
    "DEEDS",
    "the next time WHO would (take|be dealt) DMG [DURATION] , prevent (it | [all of] that dmg)",
    "the next time WHO would (take|be dealt) DMG [DURATION] ,"
    " (prevent NUMBER of (it|that dmg) | reduce (it|that dmg) by NUMBER)",
)
def prevent_next(
    who: n.Ref, dmg: str, number: int | None = None, duration: n.Duration = None
) -> Effects:
    return prevent(Shield(number, "next"), dmg, who, duration)


@phrase("ORDER", "reduce the next DMG DEALT_TO:who [DURATION] by NUMBER [DURATION]")
@phrase("ORDER", "prevent the next (instance|source) of DMG DEALT_TO:who [DURATION]")
def lessen_next(
    dmg: str, who: n.Ref, number: int | None = None, duration: n.Duration = None
) -> Effects:
    return prevent_next(who, dmg, number, duration)


add_examples(
    1010,
    "Forbidding and protecting",
    ability(
        "1 Use -Flicker; Instant; Range 2: Prevent all DMG that would be dealt to target unit"
        " this turn."
    ),
    spell("2 Uses -Stoneskin; Range 2: Prevent the next 3 DMG that would be dealt to target ally."),
    ability("-Thick Hide: This unit takes 1 less DMG from attacks."),
)
