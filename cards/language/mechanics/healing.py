"""The ways to say that Life is regained: "it regains 2 Life", "heal it for 2"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, OnlyThis, Traits, apart_from, marked
from cards.language.flaws import Rewrite, ambiguity
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.amounts import HOW_MUCH, amount_of, halved, measured
from cards.language.mechanics.arithmetic import Extreme
from cards.language.mechanics.dealing import EACH
from cards.language.mechanics.granting import give
from cards.language.mechanics.life import Regain
from cards.language.mechanics.sequences import Clause, clauses
from cards.language.mechanics.this_turn import Did, Period, Tally
from cards.language.mechanics.triggers import ends_with_a_means
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import AND, phrase, same_as, table

HEAL = "(heal|repair|mend|cure|restore|patch up|top up)"
_HEALS = "(heals|repairs|mends|restores)"
_HEALED = "(is|are|get~) (healed|repaired|restored|mended)"
_REGAINS = "(regain~|recover~|regenerate~|regrow~|(gain~|get~) back)"
_POINTS = "([lost] life [point~] | dmg | point~ | wound~ | hit points)"

# Healing stops when a unit is whole, which is all that "up to" says of it.
same_as("HEALING", "AMOUNT:it", "up to NUMBER:it")

_REST = f"{EACH} [FOR_EACH]"


@phrase(
    "PREDICATE",
    f"({_REGAINS}|gain~|heal~ [up|back|for]) [HEALING:amount] [lost] life [point~|back] {EACH}"
    f" {HOW_MUCH}",
    f"get~ [HEALING:amount] life back {HOW_MUCH} | receive~ AMOUNT (life|healing)",
    f"{_REGAINS} ((its|their) (missing|lost) life | whatever it (is|'s) missing) CAP:amount [life]",
    f"({_REGAINS}|gain~|heal~) as much life AS_MUCH:equal",
    f"{_REGAINS} NUMBER:amount [hit points|point~] {EACH}",
    f"(heal~ [for|by] | {_HEALS} itself [for|by] | {_HEALED} [for|by] | repairs)"
    f" HEALING:amount [{_POINTS}] {_REST}",
    f"(heal~ [for|by] | {_HEALED} (for|by)) (TERM:amount | [an amount] EQUAL)",
)
@phrase(
    "ORDER",
    f"{HEAL} OBJECT:who [each] [for|by] HEALING:amount [{_POINTS}] {_REST}",
    f"{HEAL} OBJECT:who [each] ([(for|by) (life|an amount)] EQUAL | (for|by) TERM:amount)",
    f"{HEAL} OBJECT:who (for|by) as much [life] AS_MUCH:equal",
    f"(restore|heal|repair) [HEALING:amount] [lost] life [point~] {EACH}"
    f" (to|on|from|for) OBJECT:who {HOW_MUCH}",
    "(restore|heal) [AMOUNT] life (EQUAL|FOR_EACH) (to|on) OBJECT:who",
    "(return|add|give [back]) AMOUNT life [back] to OBJECT:who",
    "give OBJECT:who [back] AMOUNT life [back] [FOR_EACH]",
    f"(heal|remove|repair|cure|undo|clear) HEALING:amount (dmg|wound~) (from|on) OBJECT:who"
    f" {HOW_MUCH}",
    "(heal|restore) NUMBER:amount (on|to) OBJECT:who",
    "(restore|heal) (NUMBER:amount of WHOSE:who [lost] life | WHOSE:who life by NUMBER:amount)",
)
@phrase("STATEMENT", "AMOUNT life is restored to OBJECT:who")
def regain(
    who: n.Ref = SUBJECT,
    amount: n.Amount | None = None,
    equal: n.Amount | None = None,
    for_each: n.Amount | None = None,
) -> Effects | None:
    regained = amount_of(amount, equal, for_each)
    return None if regained is None else (Regain(who, regained),)


_TO_FULL = "[back] [up] to (full [life] | its (starting|maximum|max|printed|full) life)"
_ALL_LIFE = "all [of] [its|their|the] [lost|missing] life [[that] (it has|they have|it) lost]"


@phrase(
    "PREDICATE",
    f"{_REGAINS} {_ALL_LIFE} | get~ {_ALL_LIFE} back",
    f"(heal~ | {_HEALED}) (fully|completely|{_TO_FULL}) | (return~|goes|go|regenerate~) {_TO_FULL}",
    f"(is|are) brought {_TO_FULL}",
    "(is|are) (fully|completely) (healed|restored|repaired) | (fully|completely) (heal~|recover~)",
    "heal~ all [of] [its|their] (dmg|wounds|[lost|missing] life)",
)
@phrase(
    "ORDER",
    f"({HEAL}|bring|return) OBJECT:who {_TO_FULL}",
    f"(fully|completely) {HEAL} OBJECT:who | {HEAL} OBJECT:who (fully|completely)",
    "top OBJECT:who (up|off) [to full [life]] | refill WHOSE:who life",
    "reset WHOSE:who life to (full | its (starting|printed|maximum) [value|amount|total])",
    "(remove|heal|repair|clear) all [the] (dmg|wounds) (from|on) OBJECT:who",
    "(restore|heal) all [of] WHOSE:who ([lost|missing] life | wounds)",
    "restore (all [lost|missing] life to OBJECT:who | WHOSE:who life to (full|maximum|max))",
)
@phrase("STATEMENT", "WHOSE:who life (is fully restored | (is restored|returns) to full)")
@phrase(
    "STATEMENT",
    "WHOSE:who life (returns|is reset|goes back) to its (starting|printed) (value|total)",
)
def regain_all(who: n.Ref = SUBJECT) -> Effects:
    return (Regain(who, None),)


# Two amounts of healing with one verb.


@phrase("HEALING_FOR", f"OBJECT:who (for|by) NUMBER [life] {EACH} [{AND} HEALING_FOR:rest]")
@phrase("HEALING_TO", f"NUMBER [life] (to|on) OBJECT:who [{AND} HEALING_TO:rest]")
def healings(who: n.Ref, number: int, rest: Effects = ()) -> Effects:
    return (Regain(who, number), *rest)


phrase(
    "ORDER",
    f"{HEAL} OBJECT:who (for|by) NUMBER [life] {AND} HEALING_FOR:rest",
    f"(restore|heal) NUMBER life (to|on) OBJECT:who {AND} HEALING_TO:rest",
)(healings)


@phrase("OWN_ORDER", "heal OBJECT:who (for|by) NUMBER [life]", "restore NUMBER life to OBJECT:who")
def may_heal(who: n.Ref, number: int) -> Effects:
    return (Regain(who, number),)


@phrase("ORDER", "(restore|heal) HALF WHOSE:who OWN_LIFE:stat [ROUNDING]")
def restore_half(
    half: Span, who: n.Ref, stat: str, at: Span, text: str, rounding: str = ""
) -> Effects:
    part = n.StatOf(n.Again(measured(who)), stat)
    return (Regain(marked(who, single=True), halved(half, part, at, text, rounding)),)


@phrase(
    "PREDICATE",
    f"{_HEALS} OBJECT:who (for|by) AMOUNT [{_POINTS}] {EACH}",
    "(restores|heals) AMOUNT life (to|on) OBJECT:who",
    "(heals|repairs|removes) AMOUNT dmg (from|on) OBJECT:who",
)
def heals(who: n.Ref, amount: n.Amount, at: Span) -> Effects:
    return (OnlyThis(SUBJECT, Regain(apart_from(SUBJECT, who), amount), at),)


@phrase("PREDICATE", f"{_HEALS} itself and WHO (for|by) AMOUNT [life] {EACH}")
def heals_itself_and(who: n.Ref, amount: n.Amount, at: Span) -> Effects:
    return heals(n.Several((n.This(), who)), amount, at)


@phrase("CLAUSES", "CLAUSE , healing OBJECT:who for AMOUNT [life]")
def while_healing(clause: Clause, who: n.Ref, amount: n.Amount, at: Span) -> Clause | None:
    """After a drain, which heals already, the words may only explain it."""
    healing = Clause((Regain(who, amount),))
    return None if n.find(clause.effects, Regain) else clauses(clause, at, "and", healing)


@phrase("PREDICATE", "heal (each other|one another) for NUMBER [life]")
def heal_each_other(number: int) -> Effects:
    return (Regain(SUBJECT, number),)


@phrase("PREDICATE", "gain~ NUMBER life and (GAIN:traits | PLAIN_BONUS:traits) [DURATION]")
def gain_life_and(number: int, traits: Traits, duration: n.Duration = None) -> Effects:
    return (Regain(SUBJECT, number), *give(traits, SUBJECT, duration))


@phrase("PREDICATE", "(gain~|get~|has) + AMOUNT life [DURATION]")
def plus_life(amount: n.Amount, at: Span, duration: n.Duration = None) -> Effects:
    return (
        ambiguity("No effect raises a unit's printed Life. To heal, write “regains 2 Life”.", at),
    )


@phrase("STATEMENT", "you (gain|regain|recover|lose) AMOUNT life")
def players_life(amount: n.Amount, at: Span, text: str) -> Effects:
    you, verb = text.split()[:2]
    words = (at[0], at[0] + text.index(verb) + len(verb))
    units = ("This unit", "Your explorer") if you[0].isupper() else ("this unit", "your explorer")
    ways = tuple(Rewrite(words, f"{unit} {verb}s") for unit in units)
    return (ambiguity("A player has no Life. Name the unit.", words, ways),)


@phrase("EVENT", "PARTY:actor heals PARTY:patient")
def heals_another(actor: n.Ref, patient: n.Ref) -> n.Trigger | None:
    if ends_with_a_means(patient):
        return None
    return n.Trigger("regain", marked(actor, part="actor"), marked(patient, part="patient"))


table("LOST_WHEN", {"this turn": "this turn", "(in|during) the last turn | last turn": "last turn"})
table("LOST_WHEN", {"since [the end of] your last turn": "since your turn"})
_LOST = "(lost|has lost) LOST_WHEN:when"


@phrase("BASE", f"the [amount of] life [that] WHO {_LOST}")
def life_lost(who: n.Ref, when: Period) -> n.Amount:
    return Tally((n.Among(measured(who)),), Did("drop", "patient", when=when), "life")


@phrase("BASE", "the [total] [amount of] dmg [that] WHO (took|has taken|was dealt) EARLIER")
def taken_earlier(who: n.Ref, earlier: Period) -> n.Amount:
    return Tally((n.Among(measured(who)),), Did("damage", "patient", when=earlier), "life")


@phrase("PREDICATE", f"{_REGAINS} [all [of]] [the|any] life [that] it {_LOST}")
def regain_what_it_lost(when: Period) -> Effects:
    lost = life_lost(SUBJECT, when)
    # It can't regain more than it is missing, and asking for that makes the subject one unit.
    return (Regain(SUBJECT, Extreme(lost, n.StatOf(SUBJECT, "missing life"), greater=False)),)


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
)
