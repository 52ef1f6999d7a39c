"""Preventing DMG."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, UNSAID, Effects, marked, named
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS
from cards.language.phrases.registry import CANT, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import bounds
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


class Chance(NamedTuple):
    """The dice have to show from `least` to `most`."""

    dice: int
    sides: int
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Shield(n.Trait):
    """Prevents DMG after Armor: `amount` of it, or all. Losing Life is not DMG.

    each: from every dealing. next: from the next one, and then it ends. total: until used up.
    first: from the first dealing of each turn. each turn: until used up, afresh in each turn.
    """

    amount: int | None = None
    spent: Literal["each", "next", "total", "first", "each turn"] = "each"
    only: Means | None = None
    by: tuple[n.Test, ...] = ()
    least: int = 0
    """It leaves at least this much."""
    most: int | None = None
    """It works only on a dealing of no more than this."""
    chance: Chance | None = None
    """It is rolled for each dealing that gets past Armor."""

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
    if trait.spent == "each turn":
        return f"is spared the first {trait.amount} {damage} of each turn"
    less = f"takes {'no' if trait.amount is None else f'{trait.amount} less'} {damage}"
    less += f" if it is {trait.most} or less after Armor" if trait.most else ""
    if chance := trait.chance:
        less += f" if {chance.dice}d{chance.sides}, rolled each time, shows {bounds(*chance[2:])}"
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
table("MEANS_OF_DMG", {f"hits | {_ONE} hit": _ATTACKS})
table("SOURCES", {"(your [own] | friendly) spells": Sources("spells", (YOURS,))})
table("SOURCES", {"allied spells": Sources("spells", (ALLY,))})
table("SOURCES", {"(your|the) opponent 's spells": Sources("spells", (ENEMY,))})
table("SOURCES", {"enemy spells (and|or) abilities": Sources("spells and abilities", (ENEMY,))})
table("SOURCES", {"enemy attacks": _ATTACKS, "enemy spells": Sources("spells", (ENEMY,))})
table("DMG", {"dmg": Sources(), "(combat|attack) dmg": _ATTACKS, "spell dmg": _SPELLS})
same_as("DMG", "dmg from [all] SOURCES:it")
table("DMG", {f"dmg from (all sources|everything|anything|({_ONE}|one) source)": Sources()})
table("MEANS_OF_DMG", {"one attack": _ATTACKS})


@phrase("SOURCES", "VICTIMS:many", "MEANS_OF_DMG:means [made|cast] (by|from) MANY")
def from_some(many: n.Kind, means: Sources | None = None) -> Sources | None:
    """A bare "adjacent" could be measured from the source or from the unit that is hit."""
    return None if UNSAID in n.walk(many) else Sources(means and means.only, many.tests)


@phrase("DMG", "dmg from TRIBE (spells|attacks)")
def from_a_tribe(tribe: tuple[n.Test, ...], text: str) -> Sources:
    return Sources("spells" if text.casefold().endswith("spells") else "attacks", tribe)


@phrase("SOURCES", "WHOSE:who MEANS_OF_DMG:means", "WHO")
def from_one(who: n.Ref, text: str, means: Sources | None = None) -> Sources | None:
    """After "from", "it" and "this" are the spell."""
    if getattr(who, "generic", False) or text.casefold() == "it" or isinstance(named(who), n.Each):
        return None
    return Sources(means and means.only, (n.Among(marked(who, standing="aside")),))


table("SHIELD", {"all": Shield()})


same_as("SHIELD", "POINTS:it")


@phrase("POINTS", "the next NUMBER [point~ of] | up to NUMBER [points of]")
def next_points(number: int) -> Shield:
    return Shield(number, "total")


same_as(
    "DEALT_TO",
    "[[that] would be dealt | dealt] to GROUP:it",
    "[that] GROUP:it (would (take|be dealt) | take~ | receive~)",
    "taken by GROUP:it",
)


@phrase(
    "ORDER", "(prevent|block|absorb) SHIELD DMG DEALT_TO:who [(by|from) SOURCES:dmg] [DURATION]"
)
@phrase(
    "STATEMENT",
    "POINTS:shield DMG DEALT_TO:who [DURATION] (is|are) (prevented|ignored|blocked|absorbed)",
)
def prevent(shield: Shield, dmg: Sources, who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((n.changed(shield, only=dmg.only, by=dmg.by),), who, duration)


@phrase("ORDER", "(shield|protect) GROUP:who from SHIELD DMG [DURATION]")
def shielded(
    shield: Shield, dmg: Sources, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return prevent(shield, dmg, who, duration)


@phrase("PREDICATE", f"{CANT} be (damaged|harmed|hurt|dealt dmg) by SOURCES:dmg [DURATION]")
@phrase(
    "PREDICATE",
    f"({CANT} (take|be dealt) | (doesn't|does not|don't) take) dmg from SOURCES:dmg [DURATION]",
)
@phrase("PREDICATE", "(doesn't|does not|don't|do not) take [any] DMG DURATION")
@phrase("PREDICATE", "((is|are|become~) immune to [all] | ignore~ [all]) DMG [DURATION]")
def immune(dmg: Sources, duration: n.Duration = None) -> Effects:
    return prevent(Shield(), dmg, SUBJECT, duration)


@phrase(
    "PREDICATE",
    "ignore~ the next NUMBER DMG [(it|they) (would take|take~) | dealt to (it|them)] [DURATION]",
)
@phrase("ORDER", "shield GROUP:who for NUMBER DMG [DURATION]")
@phrase("ORDER", "prevent NUMBER DMG [that] would be dealt to GROUP:who DURATION")
def absorbs(
    number: int, dmg: Sources, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return prevent(next_points(number), dmg, who, duration)


_WARD = "a (shield|barrier|ward)"
_STOPS = "(that|which) (absorbs|blocks|prevents|stops)"


@phrase(
    "WARD", f"{_WARD} {_STOPS} (SHIELD | NUMBER) DMG [(it|they) (would take|take~) | dealt to it]"
)
@phrase(
    "WARD", f"a NUMBER [-] (dmg|point) (shield|barrier) | {_WARD} (of|worth) NUMBER [dmg|points]"
)
def ward(
    text: str, shield: Shield | None = None, number: int = 0, dmg: Sources | None = None
) -> Shield:
    only, by = dmg or Sources()
    is_each_time = not {"each", "every", "any"}.isdisjoint(text.casefold().split())
    size = shield or (Shield(number) if is_each_time else next_points(number))
    return n.changed(size, only=only, by=by)


@phrase("PREDICATE", "(gain~|get~) WARD [DURATION]")
@phrase("ORDER", "(give OBJECT:who WARD | (put|place) WARD on OBJECT:who) [DURATION]")
@phrase("ORDER", f"(put|place) {_WARD} on OBJECT:who {_STOPS} SHIELD:ward dmg [DURATION]")
def warded(ward: Shield, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((ward,), who, duration)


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
