"""DMG that is doubled, halved or capped, as a unit deals it or as it takes it."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import FOR_ONE_ATTACK, SUBJECT, Effects, Traits
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.shields import Means, Sources, damage_from
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import CANT, phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

Resizing = Literal["double", "half up", "half down", "at most"]


@dataclass(frozen=True, slots=True)
class Resized(n.Trait):
    """Changes each dealing of DMG to it, after Armor. `most` is the limit for "at most"."""

    how: Resizing
    only: Means | None = None
    by: Tests = ()
    most: int = 0

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed" if self.how == "double" else "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("debuff",) if self.how == "double" else ("prevent",)

    @property
    def size(self) -> str:
        halves = {"half up": "half (rounded up)", "half down": "half (rounded down)"}
        return f"at most {self.most}" if self.how == "at most" else halves.get(self.how, self.how)


@describes(Resized)
def _resized_words(trait: Resized, say: Wording) -> str:
    return f"takes {trait.size} {damage_from(trait, say)} (each time, after Armor)"


@dataclass(frozen=True, slots=True)
class Doubling(n.Trait):
    """The DMG that it deals to units that pass is doubled, before Armor."""

    against: Tests = ()
    attacks_only: bool = False

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("buff",)


@describes(Doubling)
def _doubling_words(trait: Doubling, say: Wording) -> str:
    whom = f" to {say.whoever(trait.against)}" if trait.against else ""
    return f"deals double DMG{whom}{' with its attacks' * trait.attacks_only}"


@phrase("PREDICATE", "take~ (double|twice as much) DMG [DURATION]")
@phrase("STATEMENT", "[all] DMG DEALT_TO:who is doubled [DURATION]")
@phrase("ORDER", "double (all|the) DMG DEALT_TO:who [DURATION]")
def takes_double(dmg: Sources, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((Resized("double", *dmg),), who, duration)


_ROUNDED = "(ROUNDING [,] [DURATION] | DURATION ROUNDING)"


@phrase("PREDICATE", f"take~ [only] half DMG {_ROUNDED}")
@phrase("PREDICATE", "take~ [only] half dmg ROUNDING [,] from SOURCES:dmg [DURATION]")
@phrase("STATEMENT", f"[all] DMG DEALT_TO:who is halved {_ROUNDED}")
@phrase("ORDER", f"halve (all|the) DMG DEALT_TO:who {_ROUNDED}")
def takes_half(
    dmg: Sources, rounding: str, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return give((Resized("half up" if rounding == "up" else "half down", *dmg),), who, duration)


@phrase(
    "PREDICATE",
    f"(({CANT} (take|be dealt) | never take~) more than | take~"
    " (at most | no more than | a maximum of))"
    " NUMBER DMG [at (once|a time)] [DURATION]",
)
def takes_at_most(
    number: int, dmg: Sources, text: str, duration: n.Duration = None
) -> Effects | None:
    # "No more than 3 DMG this turn" is a limit on the turn's total.
    if duration == "end of turn" and dmg == Sources():
        return None
    return give((Resized("at most", *dmg, number),), SUBJECT, duration)


@phrase("PREDICATE", "deal~ double dmg [(to|against) FOE] [DURATION]")
def deals_double(foe: Tests = (), duration: n.Duration = None) -> Effects:
    return give((Doubling(foe, duration in FOR_ONE_ATTACK),), SUBJECT, duration)


@phrase("OF_ATTACKS", "deal~ double dmg [(to|against) FOE]")
def attacks_deal_double(foe: Tests = ()) -> Traits:
    return (Doubling(foe, True),)


@phrase("PREDICATE", "deal~ double dmg (when attacking [FOE] | with [its] attacks) [DURATION]")
def doubles_attacks(foe: Tests = (), duration: n.Duration = None) -> Effects:
    return give(attacks_deal_double(foe), SUBJECT, duration)


@dataclass(frozen=True, slots=True)
class Feeble(n.Trait):
    """The DMG that it deals is halved or taken away, before Armor."""

    how: Literal["none", "half up", "half down"]
    attacks_only: bool = False
    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("debuff",)

    def in_words(self) -> str:
        size = "no DMG" if self.how == "none" else f"half DMG (rounded {self.how[5:]})"
        return f"deals {size}{' with its attacks' * self.attacks_only}"


@describes(Feeble)
def _feeble_words(trait: Feeble, say: Wording) -> str:
    return trait.in_words()


def _feeble(rounding: str, attacks_only: bool) -> Traits:
    half = Feeble("half up" if rounding == "up" else "half down", attacks_only)
    return (half if rounding else Feeble("none", attacks_only),)


@phrase("PREDICATE", f"(deal~ no | {CANT} deal [any]) dmg DURATION")
@phrase("PREDICATE", "deal~ [only] half dmg (ROUNDING [,] DURATION | DURATION ROUNDING)")
def deals_little(duration: n.Duration, rounding: str = "") -> Effects:
    return give(_feeble(rounding, duration in FOR_ONE_ATTACK), SUBJECT, duration)


@phrase("OF_ATTACKS", "deal~ (no dmg | [only] half dmg ROUNDING [,])")
def attacks_deal_little(rounding: str = "") -> Traits:
    return _feeble(rounding, True)


add_examples(
    1055,
    "Forbidding and protecting",
    ability("-Tinder: This unit takes double DMG from Horrors."),
    ability("-Padded: This unit takes half DMG from spells, rounded down."),
    ability("-Unyielding: This unit can't take more than 1 DMG from a single attack."),
    spell("2 Uses -Enfeeble; Range 2: Target enemy deals half DMG for 2 turns, rounded down."),
    spell("1 Use -Killing Edge; Range 1: Target ally's next attack deals double DMG."),
)
