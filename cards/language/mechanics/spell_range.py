"""What is said of a unit's spells: "have +1 Range", "deal 1 more DMG"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits, marked, mention
from cards.language.listings import ability, add_examples
from cards.language.mechanics.attack_bonuses import DEALS
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.granting import give
from cards.language.mechanics.minimums import TO_A_LEAST
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, YOURS, Tests
from cards.language.phrases.registry import GRAMMAR, MORE, list_of, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class SpellRange(n.Trait):
    amount: int
    least: int = 0
    """A penalty takes no Range lower than this."""

    def hint(self) -> n.Hint | None:
        return "helped" if self.amount > 0 else "harmed"

    def matters_only_in_own_turn(self) -> bool:
        return True

    def search_words(self) -> tuple[str, ...]:
        return ("buff",) if self.amount > 0 else ("debuff",)

    def in_words(self) -> str:
        return f"{self.amount:+} Range on its spells" + f" (not below {self.least})" * (
            self.least > 0
        )


@describes(SpellRange)
def _spell_range_words(trait: SpellRange, say: Wording) -> str:
    return f"has {trait.in_words()}"


_ITS_SPELLS = "[all [of]] [its|their] spells"


@phrase("BONUS", f"SIGN NUMBER ([to] spell range | range (on|for|to|with) {_ITS_SPELLS})")
@phrase("BONUS", f"SIGN NUMBER to the range of {_ITS_SPELLS}")
@phrase(
    "OF_SPELLS",
    "(has|have|get~|gain~) SIGN NUMBER [to their] range",
    "(has|have) (its|their) range SHIFTED:sign by NUMBER",
)
def range_bonus(sign: int, number: int) -> Traits:
    return (SpellRange(sign * number),)


@phrase("OF_SPELLS", "((has|have|get~) NUMBER (less|fewer) | lose~ NUMBER) range")
def less_range(number: int) -> Traits:
    return range_bonus(-1, number)


@phrase("OF_SPELLS", f"(has|have|get~|gain~) NUMBER {MORE} range", "gain~ NUMBER range")
@phrase(
    "OF_SPELLS",
    "(reach|reaches | (can|may) be cast [from]) NUMBER (hex|hexes) (further|farther) [away]",
)
def more_range(number: int) -> Traits:
    return range_bonus(1, number)


@phrase("OF_SPELLS", f"{DEALS} DMG_SHIFT:shift dmg [(to|against) FOE]")
@phrase("BONUS", f"DMG_SHIFT:shift (spell dmg | dmg (with|on) {_ITS_SPELLS})")
def spells_deal(shift: int, foe: Tests = ()) -> Traits:
    return (Potency(shift, foe, spells_only=True),)


@phrase("PREDICATE", f"{DEALS} DMG_SHIFT:shift (dmg with {_ITS_SPELLS} | spell dmg) [DURATION]")
def deals_with_spells(shift: int, duration: n.Duration = None) -> Effects:
    return give(spells_deal(shift), SUBJECT, duration)


list_of("ALL_OF_SPELLS", "OF_SPELLS", "(and|but|, but)")
same_as(
    "SPELLS_OF",
    "[all [of]] WHOSE:it spells",
    "[all] spells (cast by WHO:it | [that] WHO:it cast~)",
)
table("CASTERS", {"enemy | your opponent 's": (ENEMY,), "friendly": (YOURS,)})


@phrase("SPELLS_OF", "[CASTERS] spells cast [from] SITUATION")
def cast_from(situation: Tests, at: Span, casters: Tests = ()) -> n.Ref:
    return marked(mention(n.Each(n.Kind(casters + situation)), at), generic=True)


@phrase("STATEMENT", "CASTERS spells (have|get) SIGN NUMBER range [DURATION]")
def range_of_a_side(
    casters: Tests, sign: int, number: int, at: Span, duration: n.Duration = None
) -> Effects:
    return spell_range(sign, number, cast_from((), at, casters), duration)


@phrase("STATEMENT", "SPELLS_OF:who ALL_OF_SPELLS:traits [DURATION]")
def spells(who: n.Ref, traits: Traits, duration: n.Duration = None) -> Effects:
    return give(traits, who, duration)


same_as("RANGE_OF", "the range of SPELLS_OF:it", "WHOSE:it spell range")


@phrase("ORDER", "SHIFT:sign RANGE_OF:who by NUMBER [DURATION]")
@phrase("STATEMENT", "RANGE_OF:who (is SHIFTED:sign | SHIFTS:sign) by NUMBER [DURATION]")
def spell_range(sign: int, number: int, who: n.Ref, duration: n.Duration = None) -> Effects:
    return give(range_bonus(sign, number), who, duration)


@phrase("STATEMENT", f"SPELLS_OF:who ((have|get) - | lose) NUMBER range {TO_A_LEAST}")
@phrase("STATEMENT", f"RANGE_OF:who is (reduced|lowered) by NUMBER {TO_A_LEAST}")
@phrase("ORDER", f"(reduce|lower) RANGE_OF:who by NUMBER {TO_A_LEAST}")
def range_down_to(who: n.Ref, number: int, least: int, duration: n.Duration = None) -> Effects:
    return give((SpellRange(-number, least),), who, duration)


GRAMMAR.needed_words["RANGE_OF"] = frozenset({"range"})
GRAMMAR.needed_words["SPELLS_OF"] = frozenset({"spells"})


add_examples(315, "Stats", ability("-Lens: Adjacent allies' spells have +1 Range."))
