"""Stats that effects can't change: "its Armor can't be reduced", "ignores Move penalties"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects
from cards.language.listings import ability, add_examples
from cards.language.mechanics.granting import give
from cards.language.phrases.registry import CANT, OR, list_of, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import listed
from cards.language.wording.registry import describes

Way = Literal["lowered", "raised", "changed"]


@dataclass(frozen=True, slots=True)
class Steady(n.Trait):
    """No effect changes these stats that way, or any stat if there are none."""

    stats: tuple[str, ...] = ()
    by_enemies: bool = False
    """Only an enemy's effects are kept off."""
    way: Way = "lowered"
    by_spells: bool = False
    """Only a spell's effects are kept off."""

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed" if self.way == "raised" else None

    def search_words(self) -> tuple[str, ...]:
        return ("debuff",) if self.way == "raised" else ("prevent",)

    def in_words(self, stats: str) -> str:
        spells = f" by {'enemy ' * self.by_enemies}spells"
        cause = spells if self.by_spells else " by enemies" * self.by_enemies
        return f"can't have its {stats or 'stats'} {self.way}{cause}"


@describes(Steady)
def _steady_words(trait: Steady, say: Wording) -> str:
    return trait.in_words(listed(map(say.stat, trait.stats), "or") if trait.stats else "")


_ANY = Steady()
_ALL_MEANS = "(effects | spells (and|or) abilities)"
table(
    "CAUSES",
    {
        f"[other] {_ALL_MEANS} | any (effect|means) | anything": _ANY,
        f"enemies | enemy units | your opponent | enemy {_ALL_MEANS}": Steady(by_enemies=True),
        "spells": Steady(by_spells=True),
        "enemy spells": Steady(by_enemies=True, by_spells=True),
    },
)
table("CHANGED", {"reduced|lowered|decreased": "lowered", "increased|raised|boosted": "raised"})
table("CHANGED", {"changed | modified | (increased|raised) or (reduced|lowered)": "changed"})
table("TO_CHANGE", {"reduce|lower|decrease": "lowered", "increase|raise|boost": "raised"})
table("TO_CHANGE", {"change|modify": "changed"})
table("MODIFIERS", {"penalty|penalties|reduction~|loss": "lowered", "bonuses|boosts": "raised"})
list_of("ANY_STATS", "CHANGEABLE", f"({OR}|and)")
same_as("WHICH_STATS", "ANY_STATS:it")
table("WHICH_STATS", {"stat~": ()})

_IGNORES = "(ignore~ [all] | (is|are) (immune to | unaffected by | not affected by) [all])"


@phrase("STATEMENT", f"WHOSE:who WHICH_STATS:stats {CANT} be CHANGED:way [by CAUSES] [DURATION]")
@phrase("STATEMENT", f"CAUSES {CANT} TO_CHANGE:way WHOSE:who WHICH_STATS:stats [DURATION]")
@phrase("STATEMENT", "nothing can TO_CHANGE:way WHOSE:who WHICH_STATS:stats [DURATION]")
@phrase(
    "PREDICATE",
    f"{CANT} have (its|their) WHICH_STATS:stats CHANGED:way [by CAUSES] [DURATION]",
    f"{_IGNORES} CAUSES that [would] TO_CHANGE:way [its|their] WHICH_STATS:stats [DURATION]",
    f"({_IGNORES} | (get~|gain~|take~|suffer~) no | {CANT} (get|gain|receive|benefit from))"
    " (WHICH_STATS:stats MODIFIERS:way | MODIFIERS:way to [its|their] WHICH_STATS:stats)"
    " [from CAUSES] [DURATION]",
    "lose~ all [of] [its|their] WHICH_STATS:stats MODIFIERS:way DURATION",
)
def steady(
    way: Way,
    stats: tuple[str, ...],
    who: n.Ref = SUBJECT,
    causes: Steady = _ANY,
    duration: n.Duration = None,
) -> Effects | None:
    # "Its DMG can't be reduced" and "ignores DMG reduction" may be about Armor and shields.
    if stats == ("dmg",) and way != "raised":
        return None
    return give((n.changed(causes, stats=stats, way=way),), who, duration)


table("GAIN_OR_LOSE", {"gain": "raised", "lose": "lowered"})


@phrase("ACTION", "GAIN_OR_LOSE:way [any] ANY_STATS:stats")
def keeps(way: Way, stats: tuple[str, ...]) -> tuple[Steady, ...]:
    return (Steady(stats, way=way),)


add_examples(
    304,
    "Stats",
    ability("-Resolute: This unit's stats can't be lowered."),
    ability("-Rusted: This unit's ATK can't be increased."),
)
