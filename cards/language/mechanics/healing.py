"""Further ways to say that Life is regained or given up. The nodes are in `life`."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, OnlyThis, ThatMuch, marked
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.costs import ChooseX
from cards.language.mechanics.granting import give
from cards.language.mechanics.life import (
    LoseLife,
    Mending,
    Regain,
    missing_life,
    regain,
    regain_all,
)
from cards.language.mechanics.sequences import Together
from cards.language.mechanics.stats import StatChange, lose
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase

_MEND = "(mend|repair|cure|patch up)"

phrase(
    "PREDICATE",
    "(get~|gain~) (AMOUNT life back | back AMOUNT life) [FOR_EACH]",
    "(regain~|recover~|heal~ [for]) up to NUMBER:amount life",
    "(is|are) healed NUMBER:amount [life]",
)(regain)
phrase(
    "ORDER",
    "give OBJECT:who (AMOUNT life [back] | back AMOUNT life) [FOR_EACH]",
    "give AMOUNT life [back] to OBJECT:who",
    "heal OBJECT:who NUMBER:amount",
    "heal OBJECT:who (for|by) up to NUMBER:amount [life]",
    "(heal|restore) NUMBER:amount (to|on) OBJECT:who",
    "restore up to NUMBER:amount life to OBJECT:who",
    f"{_MEND} OBJECT:who for AMOUNT [life]",
)(regain)
phrase(
    "PREDICATE",
    "(is|are) (healed|restored) [back|up] to full [life]",
    "go back to full life | goes back to full life",
)(regain_all)
phrase("ORDER", "(bring|heal|restore) OBJECT:who (back [up]|up) to full [life]")(regain_all)

phrase("BASE", "how much life WHO (is missing|has lost)")(missing_life)


@phrase("PREDICATE", "LIFE_CHANGE:change as much life as WHO (is missing|has lost)")
def as_much_as_missing(change: type[LoseLife | Regain], who: n.Ref) -> Effects:
    return (change(SUBJECT, missing_life(who)),)


@phrase("PREDICATE", "LIFE_CHANGE:change TIMES (that much|as much) [life]")
def several_times_that(change: type[LoseLife | Regain], times: int, at: Span) -> Effects:
    return (change(SUBJECT, n.Scaled(ThatMuch(at), times)),)


@phrase("PREDICATE", "lose~ (up to NUMBER | any amount of) life")
def loses_by_choice(at: Span, number: int | None = None) -> Effects:
    life = n.StatOf(n.This(), "life")
    choice = ChooseX(life if number is None else n.at_most(life, number))
    return (OnlyThis(SUBJECT, Together((choice, LoseLife(n.This(), n.Fact("x")))), at),)


@phrase("PREDICATE", "lose~ PLAIN_BONUS:changes and NUMBER life")
def loses_stat_and_life(changes: tuple[StatChange, ...], number: int) -> Effects:
    return (*lose(changes), LoseLife(SUBJECT, number))


@phrase("EVENT", "PARTY:actor heals PARTY:patient")
def heals_another(actor: n.Ref, patient: n.Ref) -> n.Trigger:
    return n.Trigger("regain", marked(actor, part="actor"), marked(patient, part="patient"))


@phrase("STATEMENT", "SPELLS_OF:who (heal [for]|restore) DMG_SHIFT:shift [life] [DURATION]")
def spells_heal(who: n.Ref, shift: int, duration: n.Duration = None) -> Effects:
    return give((Mending(shift, by_its_spells=True),), who, duration)


add_examples(
    112,
    "Damage and Life",
    spell(
        "1 Use -Give Blood; Range 2: This unit loses up to 3 Life. Target ally regains"
        " twice that much."
    ),
    ability(
        "-Bedside Manner: Whenever this unit heals an ally, that ally gets +1 DEF for 2 turns."
    ),
    ability("-Physician: This unit's spells heal 1 additional Life."),
)
