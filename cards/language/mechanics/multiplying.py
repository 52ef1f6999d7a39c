"""DMG that is doubled, halved or capped, as a unit deals it or as it takes it."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.draft_durations import FOR_ONE_ATTACK
from cards.language.drafts import SUBJECT, Effects, Traits
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.shields import Means, damage_from
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import CANT, phrase, same_as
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
    before_armor: bool = False
    once: bool = False
    """It ends with the first dealing that it is about. Never in a passive."""

    needs_duration = True

    def wears_out(self) -> bool:
        return self.once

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
    times = "the next" if trait.once else "each"
    when = "before" if trait.before_armor else "after"
    return f"takes {trait.size} {damage_from(trait, say)} ({times} time, {when} Armor)"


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


same_as(
    "DEALT_BY", "dmg ([[that] would be] dealt by GROUP:it | [that] GROUP:it (deal~|would deal))"
)
_DOUBLE = "(double | twice (as much|the))"


@phrase("PREDICATE", f"deal~ {_DOUBLE} dmg [(to|against) FOE] [DURATION]")
@phrase("STATEMENT", "[all|any] DEALT_BY:who [to FOE] is doubled [DURATION]")
@phrase("ORDER", "double (all|the) DEALT_BY:who [to FOE] [DURATION]")
@phrase(
    "DEEDS",
    "(if|when|whenever) PARTY:who would deal dmg [to FOE] ,"
    " it deals (double|twice) [that [much] | as much] [dmg] instead",
)
def deals_double(who: n.Ref = SUBJECT, foe: Tests = (), duration: n.Duration = None) -> Effects:
    return give((Doubling(foe, duration in FOR_ONE_ATTACK),), who, duration)


@phrase("OF_ATTACKS", f"deal~ {_DOUBLE} dmg [(to|against) FOE]")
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


_HALF = "(deal~ [only] | only deal~) half [as much] dmg"
_ROUNDED = "(ROUNDING [,] [DURATION] | DURATION ROUNDING)"


@phrase("PREDICATE", f"(deal~ no | {CANT} deal [any]) dmg DURATION", f"{_HALF} {_ROUNDED}")
@phrase("STATEMENT", f"[all|any] DEALT_BY:who is halved {_ROUNDED}")
@phrase("STATEMENT", "[all|any] DEALT_BY:who is prevented DURATION")
@phrase("ORDER", f"halve (all|the) DEALT_BY:who {_ROUNDED}", "prevent all DEALT_BY:who [DURATION]")
def deals_little(who: n.Ref = SUBJECT, duration: n.Duration = None, rounding: str = "") -> Effects:
    return give(_feeble(rounding, duration in FOR_ONE_ATTACK), who, duration)


_WITH_ATTACKS = "(with [its|their] attacks | when (attacking | it attacks))"


@phrase(
    "PREDICATE",
    f"(deal~ no | {CANT} deal [any]) dmg {_WITH_ATTACKS} [DURATION]",
    f"{_HALF} {_WITH_ATTACKS} {_ROUNDED}",
)
def deals_little_in_attacks(duration: n.Duration = None, rounding: str = "") -> Effects:
    return give(_feeble(rounding, True), SUBJECT, duration)


@phrase("OF_ATTACKS", f"deal~ no dmg | {_HALF} ROUNDING [,]")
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
