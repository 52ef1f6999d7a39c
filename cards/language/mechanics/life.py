"""Losing and regaining Life."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    OnlyThis,
    ThatMuch,
    Traits,
    ambiguity,
    apart_from,
    hinted,
    marked,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.amounts import HOW_MUCH, amount_of, halved, measured
from cards.language.mechanics.granting import give
from cards.language.mechanics.stats import StatChange, lose
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table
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
    "(heal~ [itself] [for] | (is|are) healed (for|by)) AMOUNT [dmg] [FOR_EACH]",
    "((is|are) healed (for|by) | heals itself for) AMOUNT life",
    "heal~ for MEASURE_OF_DMG:amount",
)
@phrase(
    "ORDER",
    "heal OBJECT:who [each] (for|by) (AMOUNT [life] [each] [FOR_EACH] | (life|an amount) EQUAL)",
    "heal OBJECT:who AMOUNT life",
    f"(restore|heal) [AMOUNT] life (to|on|from|for) OBJECT:who {HOW_MUCH}",
    "restore life EQUAL to OBJECT:who",
    "(heal|remove|repair) AMOUNT dmg (from|on) OBJECT:who",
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
@phrase(
    "PREDICATE", "(returns|return|is restored|is healed|heals back) to (full|its starting) life"
)
@phrase("ORDER", "(heal|restore) OBJECT:who to (full [life] | its (starting|maximum) life)")
@phrase("ORDER", "(remove|heal) all dmg (from|on) OBJECT:who")
@phrase("ORDER", "fully heal OBJECT:who", "heal OBJECT:who (fully|completely)")
@phrase("ORDER", "restore all [of] WHOSE:who [lost|missing] life", "restore all life to OBJECT:who")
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


same_as("MEASURE_OF_DMG", "TERM:it")


@phrase("PREDICATE", "LIFE_CHANGE:change HALF (that much | as much) life ROUNDING")
def half_as_much(change: type[LoseLife | Regain], half: Span, rounding: str, at: Span) -> Effects:
    return (change(SUBJECT, n.Scaled(ThatMuch(at), 1, 2, rounding == "up")),)


@phrase("PREDICATE", "(LIFE_CHANGE:change | gain~) (that much | (the same|an equal) amount)")
def as_much(at: Span, text: str, change: type[LoseLife | Regain] = Regain) -> Effects | None:
    """ "Gains that much" could be of any stat, and "heals that much" is read elsewhere."""
    return (
        None if text.casefold().startswith(("gain", "heal")) else (change(SUBJECT, ThatMuch(at)),)
    )


@phrase("ORDER", "(drain|steal|siphon) AMOUNT life from OBJECT:who")
@phrase("ORDER", "drain OBJECT:who (for|of) AMOUNT life")
def drain(amount: n.Amount, who: n.Ref) -> Effects:
    return transfer(amount, hinted(who, "other"), n.This())


@phrase("PREDICATE", "(drains|steals|siphons) AMOUNT life from OBJECT:who")
def drains(amount: n.Amount, who: n.Ref) -> Effects:
    return transfer(amount, apart_from(SUBJECT, who), SUBJECT)


@phrase("ORDER", "(transfer|move) AMOUNT life from WHO to WHO:to")
def transfer(amount: n.Amount, who: n.Ref, to: n.Ref) -> Effects:
    """What is regained is the Life that was really lost."""
    return LoseLife(who, amount), Regain(marked(to, single=True), n.Fact("damage"))


@dataclass(frozen=True, slots=True)
class Mending(n.Trait):
    """Each time it regains Life, or one of its spells heals a unit, that is `amount` more."""

    amount: int
    by_its_spells: bool = False

    needs_duration = True

    def search_words(self) -> tuple[str, ...]:
        return ("heal",) if self.amount > 0 else ("debuff",)


@describes(Mending)
def _mending_words(trait: Mending, say: Wording) -> str:
    if trait.by_its_spells:
        return f"heals {trait.amount:+} Life with its spells"
    return f"regains {trait.amount:+} Life each time it is healed"


_WHEN_HEALED = (
    "((when|whenever) [it is|they are] healed | from (all|any)"
    " (sources|source|healing) | from healing)"
)


@phrase("PREDICATE", f"(regain~|recover~|heal~) DMG_SHIFT:shift life {_WHEN_HEALED} [DURATION]")
@phrase(
    "DEEDS",
    "(if|when|whenever) WHO would regain life , it regains DMG_SHIFT:shift [life] [instead]",
)
def mending(shift: int, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((Mending(shift),), who, duration)


@phrase(
    "PREDICATE", "heals OBJECT:who (for|by) AMOUNT [life]", "restores AMOUNT life to OBJECT:who"
)
def heals(who: n.Ref, amount: n.Amount, at: Span) -> Effects:
    return (OnlyThis(SUBJECT, Regain(apart_from(SUBJECT, who), amount), at),)


@phrase("ORDER", "(restore|heal) HALF WHOSE:who OWN_LIFE:stat [ROUNDING]")
def restore_half(
    half: Span, who: n.Ref, stat: str, at: Span, text: str, rounding: str = ""
) -> Effects:
    part = n.StatOf(n.Again(measured(who)), stat)
    return (Regain(marked(who, single=True), halved(half, part, at, text, rounding)),)


@phrase("PREDICATE", "(regain~|recover~) NUMBER", "(regain~|recover~|heal~) NUMBER life each")
def regain_so_many(number: int) -> Effects:
    return (Regain(SUBJECT, number),)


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
    ability("-Good Patient: This unit regains 1 additional Life whenever it is healed."),
    spell("1 Use -Second Wind; Range 2: Target ally regains all of its Life."),
)
