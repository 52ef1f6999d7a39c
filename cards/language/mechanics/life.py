"""Losing and regaining Life. The ways to regain it are in `healing` and `draining`."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    ThatMuch,
)
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.amounts import HOW_MUCH, amount_of, halved, measured, scaled
from cards.language.mechanics.stats import StatChange, lose
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class LoseLife(n.Effect):
    who: n.Ref
    amount: n.Amount

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("drain",)


@describes(LoseLife)
def _lose_life_words(effect: LoseLife, say: Wording) -> str:
    return f"{say.subject(effect.who)} loses {say.much(effect.amount, 'Life')}"


@dataclass(frozen=True, slots=True)
class Regain(n.Effect):
    """None is all of its Life."""

    who: n.Ref
    amount: n.Amount | None

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("heal",)


@describes(Regain)
def _regain_words(effect: Regain, say: Wording) -> str:
    life = "all its Life" if effect.amount is None else say.much(effect.amount, "Life")
    return f"{say.subject(effect.who)} regains {life}"


# At least 1 Life is regained, and Fact("damage") is how much.
EVENTS["regain"] = EventWords("heals", "regains Life", "the healer", "the healed unit")

add_search_word(20, "drain", "makes a unit lose Life")
add_search_word(30, "heal", "makes a unit regain Life")


_MISSING = "life [that] WHO ((is|are|'s) missing | (has|have|'s) [already] lost [so far])"
_WOUNDS = "dmg ([already] on WHO | [that] WHO has (already taken | taken so far))"


@phrase("COUNTED", f"[point~ of] ({_MISSING} | {_WOUNDS})")
@phrase(
    "BASE",
    f"the [amount of] ({_MISSING} | {_WOUNDS})",
    "WHOSE:who (missing|lost) life | how much life WHO (is missing|has lost)",
)
def missing_life(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "missing life")


@phrase("BASE", "WHOSE:who (starting|printed|maximum|max) life")
def printed_life(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "printed life")


# A loss of Life ignores Armor whether or not it says so.
@phrase(
    "PREDICATE",
    f"lose~ [AMOUNT] life [point~] [each|apiece|itself] {HOW_MUCH} [PIERCING:_]",
    "lose~ as much life AS_MUCH:equal | (gives up|sacrifices) AMOUNT life",
)
@phrase("ORDER", "(reduce|lower) WHOSE:who life by AMOUNT", "remove AMOUNT life from OBJECT:who")
@phrase("STATEMENT", "WHOSE:who life (is reduced|drops|goes down) by AMOUNT")
def lose_life(
    who: n.Ref = SUBJECT,
    amount: n.Amount | None = None,
    equal: n.Amount | None = None,
    for_each: n.Amount | None = None,
    _: bool = False,
) -> Effects | None:
    lost = amount_of(amount, equal, for_each)
    return None if lost is None else (LoseLife(who, lost),)


table("HEALS_FOR", {"heal~ for": Regain})
table("LIFE_CHANGE", {"lose~": LoseLife, "regain~|recover~|heal~": Regain})


@phrase(
    "PREDICATE", "LIFE_CHANGE:change HALF (its|their) [current|remaining] OWN_LIFE:stat [ROUNDING]"
)
def half_of_life(
    change: type[LoseLife | Regain], half: Span, stat: str, at: Span, text: str, rounding: str = ""
) -> Effects:
    return (change(SUBJECT, halved(half, n.StatOf(SUBJECT, stat), at, text, rounding)),)


table("OWN_LIFE", {"life": "life", "(missing|lost) life": "missing life"})
table("OWN_LIFE", {"(starting|printed|maximum|max) life": "printed life"})


table("OWN_LIFE_NOW", {"life [that] it (has lost|is missing)": "missing life"})
phrase("PREDICATE", "LIFE_CHANGE:change HALF the OWN_LIFE_NOW:stat [ROUNDING]")(half_of_life)


@phrase("PREDICATE", "LIFE_CHANGE:change FRACTION of (its|their) [current] OWN_LIFE:stat ROUNDING")
def part_of_life(
    change: type[LoseLife | Regain], fraction: int, stat: str, rounding: str
) -> Effects:
    return (change(SUBJECT, n.Scaled(n.StatOf(SUBJECT, stat), 1, fraction, rounding == "up")),)


@phrase("PREDICATE", "LIFE_CHANGE:change MEASURE [,] (as|in) life")
def in_life(change: type[LoseLife | Regain], measure: n.Amount) -> Effects:
    return (change(SUBJECT, measure),)


@phrase("PREDICATE", "lose~ NUMBER life and PLAIN_BONUS:changes [DURATION]")
def lose_life_and(
    number: int, changes: tuple[StatChange, ...], duration: n.Duration = None
) -> Effects:
    return (LoseLife(SUBJECT, number), *lose(changes, duration))


@phrase("PREDICATE", "lose~ PLAIN_BONUS:changes and NUMBER life")
def lose_and_life(changes: tuple[StatChange, ...], number: int) -> Effects:
    return (*lose(changes, None), LoseLife(SUBJECT, number))


@phrase("PREDICATE", "LIFE_CHANGE:change [for] HALF (that [much] | as much) [life] ROUNDING")
@phrase("PREDICATE", "HEALS_FOR:change HALF ROUNDING")
def half_as_much(change: type[LoseLife | Regain], half: Span, rounding: str, at: Span) -> Effects:
    return (change(SUBJECT, n.Scaled(ThatMuch(at), 1, 2, rounding == "up")),)


@phrase("PREDICATE", "LIFE_CHANGE:change [TIMES] (that much | (the same|an equal) amount)")
@phrase("PREDICATE", "LIFE_CHANGE:change TIMES (as much [life] | that)")
def as_much(change: type[LoseLife | Regain], at: Span, text: str, times: int = 1) -> Effects | None:
    """ "Heals that much" is read elsewhere."""
    is_healing = text.casefold().startswith("heal")
    return None if is_healing else (change(SUBJECT, scaled(ThatMuch(at), times)),)


@phrase(
    "PREDICATE",
    "(regain~|gain~|recover~) ([all] the [same|total] | whatever) life"
    " (lost | (it|they) lost) [this way]",
    "(regain~|recover~) the total [amount] lost",
    "(regain~|gain~|recover~|heal~) as much [life] as (it dealt | was (dealt|lost))",
)
def regains_what_was_lost() -> Effects:
    return (Regain(SUBJECT, n.Fact("damage")),)


add_examples(
    110,
    "Damage and Life",
    spell(
        "2 Uses -Siphon; Range 2: Target enemy loses 2 Life and the caster regains 1 Life.",
        note="“The caster” is “this unit”. “Gains 1 Life” is “regains”.",
    ),
    spell(
        "2 Uses -Red Tithe; Range 2: Deal 3 DMG to target enemy. This unit regains Life equal"
        " to the DMG dealt."
    ),
    spell("1 Use -Leech; Range 2: Drain 2 Life from target enemy."),
    spell("1 Use -Level; Range 2: Target unit's Life becomes equal to this unit's Life."),
    spell("1 Use -Fair Trade; Range 2: Exchange Life totals with target unit."),
    spell("1 Use -Second Wind; Range 2: Target ally regains all of its Life."),
)
