"""Preventing DMG."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, UNSAID, Effects
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.phrases.kinds import ENEMY
from cards.language.phrases.registry import CANT, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

Means = Literal["attacks", "spells", "abilities", "spells and abilities"]


class Sources(NamedTuple):
    """Which DMG is meant: only that of attacks or of spells, and only from units that pass."""

    only: Means | None = None
    by: tuple[n.Test, ...] = ()


class Selective(Protocol):
    """A trait that has the fields of `Sources`."""

    @property
    def only(self) -> str | None: ...
    @property
    def by(self) -> tuple[n.Test, ...]: ...


def damage_from(trait: Selective, say: Wording) -> str:
    whose = say.whoever(trait.by)
    if trait.only and whose:
        return f"DMG from the {trait.only} of {whose}"
    return f"DMG from {trait.only or whose}" if trait.only or whose else "DMG"


@dataclass(frozen=True, slots=True)
class Shield(n.Trait):
    """Prevents DMG after Armor: `amount` of it, or all. Losing Life is not DMG.

    each: from every dealing. next: from the next one, and then it ends. total: until used up.
    first: from the first dealing of each turn.
    """

    amount: int | None = None
    spent: Literal["each", "next", "total", "first"] = "each"
    only: Means | None = None
    by: tuple[n.Test, ...] = ()
    least: int = 0
    """It leaves at least this much."""

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def wears_out(self) -> bool:
        return self.spent in ("next", "total")

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Shield)
def _shield_words(trait: Shield, say: Wording) -> str:
    damage = damage_from(trait, say)
    if trait.spent == "total":
        return f"is spared the next {trait.amount} {damage}"
    less = f"takes {'no' if trait.amount is None else f'{trait.amount} less'} {damage}"
    less += f" (but at least {trait.least})" if trait.least else ""
    times = {"next": " the next time it would take any", "first": " the first time each turn"}
    return less + times.get(trait.spent, "")


add_search_word(80, "prevent", "prevents or redirects DMG, or shelters a unit")


_ATTACKS, _SPELLS = Sources("attacks"), Sources("spells")
_ONE = "(each|every|any [one|single]|a single)"
table(
    "MEANS_OF_DMG",
    {f"attacks | (an|{_ONE}) attack": _ATTACKS, f"spells | (a|{_ONE}) spell": _SPELLS},
)
table("MEANS_OF_DMG", {"abilities": Sources("abilities")})
table("MEANS_OF_DMG", {"spells (and|or) abilities": Sources("spells and abilities")})
same_as("SOURCES", "MEANS_OF_DMG:it")
table("SOURCES", {"enemy attacks": _ATTACKS, "enemy spells": Sources("spells", (ENEMY,))})
table("DMG", {"dmg": Sources(), "(combat|attack) dmg": _ATTACKS, "spell dmg": _SPELLS})
same_as("DMG", "dmg from [all] SOURCES:it")
table("DMG", {f"dmg from (all sources|everything|anything|({_ONE}|one) source)": Sources()})
table("MEANS_OF_DMG", {"one attack": _ATTACKS})


@phrase("SOURCES", "VICTIMS:many", "MEANS_OF_DMG:means [made|cast] (by|from) MANY")
def from_some(many: n.Kind, means: Sources | None = None) -> Sources | None:
    """A bare "adjacent" could be measured from the source or from the unit that is hit."""
    return None if UNSAID in n.walk(many) else Sources(means and means.only, many.tests)


table("SHIELD", {"all": Shield()})


@phrase("SHIELD", "the next NUMBER [points of]")
def next_points(number: int) -> Shield:
    return Shield(number, "total")


same_as(
    "DEALT_TO",
    "[[that] would be dealt | dealt] to GROUP:it",
    "[that] GROUP:it (would (take|be dealt) | take~ | receive~)",
    "taken by GROUP:it",
)


@phrase("ORDER", "prevent SHIELD DMG DEALT_TO:who [(by|from) SOURCES:dmg] [DURATION]")
@phrase("STATEMENT", "SHIELD DMG DEALT_TO:who [DURATION] is prevented")
def prevent(shield: Shield, dmg: Sources, who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((n.changed(shield, only=dmg.only, by=dmg.by),), who, duration)


@phrase(
    "PREDICATE",
    "(gain~|get~) a shield (that|which) (absorbs|blocks|prevents) SHIELD DMG [DURATION]",
)
@phrase("ORDER", "(shield|protect) GROUP:who from SHIELD DMG [DURATION]")
def shielded(
    shield: Shield, dmg: Sources, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return prevent(shield, dmg, who, duration)


@phrase("PREDICATE", f"{CANT} be (damaged|harmed) by SOURCES:dmg [DURATION]")
@phrase(
    "PREDICATE",
    f"({CANT} (take|be dealt) | (doesn't|does not|don't) take) dmg from SOURCES:dmg [DURATION]",
)
@phrase("PREDICATE", "(take~ no | (is|are|become~) immune to [all] | ignore~ [all]) DMG [DURATION]")
def immune(dmg: Sources, duration: n.Duration = None) -> Effects:
    return prevent(Shield(), dmg, SUBJECT, duration)


@phrase("PREDICATE", "take~ NUMBER (less|fewer) DMG [DURATION]")
@phrase("ORDER", "reduce [all|the] DMG DEALT_TO:who [(by|from) SOURCES:dmg] by NUMBER [DURATION]")
@phrase(
    "STATEMENT", "[all] DMG DEALT_TO:who [(by|from) SOURCES:dmg] is reduced by NUMBER [DURATION]"
)
@phrase("STATEMENT", "MEANS_OF_DMG:dmg deal NUMBER (less|fewer) dmg to GROUP:who [DURATION]")
@phrase(
    "STATEMENT", "MEANS_OF_DMG:dmg (against|on) GROUP:who deal NUMBER (less|fewer) dmg [DURATION]"
)
@phrase("ORDER", "prevent NUMBER of (all|any|the) DMG DEALT_TO:who [DURATION]")
@phrase(
    "DEEDS",
    "(if|when|whenever) GROUP:who would (take|be dealt) DMG ,"
    " (prevent NUMBER of (it|that dmg) | reduce (it|(that|the) dmg) by NUMBER)",
)
def lessen(number: int, dmg: Sources, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return prevent(Shield(number), dmg, who, duration)


@phrase(
    "DEEDS",
    "the next time WHO would (take|be dealt) DMG [DURATION] , prevent (it | [all of] that dmg)",
    "the next time WHO would (take|be dealt) DMG [DURATION] ,"
    " (prevent NUMBER of (it|that dmg) | reduce (it|that dmg) by NUMBER)",
)
def prevent_next(
    who: n.Ref, dmg: Sources, number: int | None = None, duration: n.Duration = None
) -> Effects:
    return prevent(Shield(number, "next"), dmg, who, duration)


@phrase("ORDER", "reduce the next DMG DEALT_TO:who [DURATION] by NUMBER [DURATION]")
@phrase("ORDER", "prevent the next (instance|source) of DMG DEALT_TO:who [DURATION]")
def lessen_next(
    dmg: Sources, who: n.Ref, number: int | None = None, duration: n.Duration = None
) -> Effects:
    return prevent_next(who, dmg, number, duration)


@phrase("PREDICATE", "take~ NUMBER (less|fewer) DMG (LEAST [DURATION] | DURATION LEAST)")
@phrase(
    "ORDER", "reduce [all|the] DMG DEALT_TO:who [(by|from) SOURCES:dmg] by NUMBER LEAST [DURATION]"
)
@phrase("STATEMENT", "[all] DMG DEALT_TO:who is reduced by NUMBER LEAST [DURATION]")
def lessen_down_to(
    number: int, dmg: Sources, least: int, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return prevent(Shield(number, least=least), dmg, who, duration)


@phrase(
    "PREDICATE",
    "(gain~|get~) a shield (that|which) (absorbs|blocks|prevents) [up to] NUMBER DMG [DURATION]",
    "ignore~ the next NUMBER DMG [(it|they) (would take|take~) | dealt to (it|them)] [DURATION]",
)
def absorbs(number: int, dmg: Sources, duration: n.Duration = None) -> Effects:
    return prevent(next_points(number), dmg, SUBJECT, duration)


_A_TURN = "(each|every|in a|per) turn"
_LESSEN = (
    "(prevent (it | [all of] that dmg) | prevent NUMBER of (it|that dmg)"
    " | reduce (it|(that|the) dmg) by NUMBER)"
)


@phrase(
    "DEEDS",
    f"the first time ({_A_TURN} [that] WHO would (take|be dealt) DMG"
    f" | WHO would (take|be dealt) DMG {_A_TURN}) , {_LESSEN}",
    f"once {_A_TURN} , (when|if) WHO would (take|be dealt) DMG , {_LESSEN}",
)
@phrase("ORDER", f"(prevent|ignore) the first (instance|source) of DMG DEALT_TO:who {_A_TURN}")
@phrase("ORDER", f"reduce the first DMG DEALT_TO:who {_A_TURN} by NUMBER")
def lessen_first(who: n.Ref, dmg: Sources, number: int | None = None) -> Effects:
    return prevent(Shield(number, "first"), dmg, who)


add_examples(
    1010,
    "Forbidding and protecting",
    ability(
        "1 Use -Flicker; Instant; Range 2: Prevent all DMG that would be dealt to target unit"
        " this turn."
    ),
    spell("2 Uses -Stoneskin; Range 2: Prevent the next 3 DMG that would be dealt to target ally."),
    ability("-Scales: This unit takes 5 less DMG, to a minimum of 1."),
    ability("-Carapace: The first time this unit would take DMG each turn, reduce it by 1."),
    ability("-Thick Hide: This unit takes 1 less DMG from attacks."),
)
