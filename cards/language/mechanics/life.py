"""Losing and regaining Life."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits, ambiguity
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.amounts import HOW_MUCH, amount_of, halved, measured
from cards.language.mechanics.granting import give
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
EVENTS["regain"] = EventWords("", "regains Life", "", "the healed unit")

add_search_word(20, "drain", "makes a unit lose Life")
add_search_word(30, "heal", "makes a unit regain Life")


@phrase("COUNTED", "[point~ of] life [that] WHO (is missing|has lost)")
@phrase("BASE", "the [amount of] life [that] WHO (is missing|has lost)", "WHOSE:who missing life")
def missing_life(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "missing life")


@phrase("BASE", "WHOSE:who (starting|printed|maximum|max) life")
def printed_life(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "printed life")


_CAPPED = "[,] up to (its|their) (starting|maximum|max|printed|full) [life]"


@phrase("PREDICATE", f"lose~ [AMOUNT] life {HOW_MUCH}")
def lose_life(
    amount: n.Amount | None = None, equal: n.Amount | None = None, for_each: n.Amount | None = None
) -> Effects | None:
    lost = amount_of(amount, equal, for_each)
    return None if lost is None else (LoseLife(SUBJECT, lost),)


@phrase("PREDICATE", f"(regain~|gain~|recover~|heal~ [for]) [AMOUNT] life {HOW_MUCH} [{_CAPPED}]")
@phrase(
    "PREDICATE",
    "(heal~ [for] | (is|are) healed (for|by)) AMOUNT [dmg]",
    "(is|are) healed for AMOUNT life",
)
@phrase(
    "ORDER", "heal GROUP:who (for|by) AMOUNT [life]", "(restore|heal) AMOUNT life (to|on) GROUP:who"
)
def regain(
    who: n.Ref = SUBJECT,
    amount: n.Amount | None = None,
    equal: n.Amount | None = None,
    for_each: n.Amount | None = None,
) -> Effects | None:
    regained = amount_of(amount, equal, for_each)
    return None if regained is None else (Regain(who, regained),)


@phrase(
    "PREDICATE",
    "(regain~|recover~) all [of] [its|their] [lost|missing] life",
    "heal~ (fully|completely|to full [life]) | (is|are) (fully healed|restored to full life)",
)
@phrase("ORDER", "(heal|restore) GROUP:who to full life", "fully heal GROUP:who")
def regain_all(who: n.Ref = SUBJECT) -> Effects:
    return (Regain(who, None),)


@phrase("PREDICATE", "(gain~|get~|has) + AMOUNT life [DURATION]")
def plus_life(amount: n.Amount, at: Span, duration: n.Duration = None) -> Effects:
    return (
        ambiguity("No effect raises a unit's printed Life. To heal, write “regains 2 Life”.", at),
    )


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


@phrase("PREDICATE", "lose~ NUMBER life and PLAIN_BONUS:changes [DURATION]")
def lose_life_and(
    number: int, changes: tuple[StatChange, ...], duration: n.Duration = None
) -> Effects:
    return (LoseLife(SUBJECT, number), *lose(changes, duration))


@phrase("PREDICATE", "gain~ NUMBER life and (GAIN:traits | PLAIN_BONUS:traits) [DURATION]")
def gain_life_and(number: int, traits: Traits, duration: n.Duration = None) -> Effects:
    return (Regain(SUBJECT, number), *give(traits, SUBJECT, duration))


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
    spell("1 Use -Second Wind; Range 2: Target ally regains all of its Life."),
)
