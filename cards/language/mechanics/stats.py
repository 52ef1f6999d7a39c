"""Changing stats: "+2 ATK against Horrors", "loses 1 Armor"."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    Mention,
    Other,
    Pronoun,
    Traits,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.amounts import amount_of, measured, scaled
from cards.language.mechanics.granting import give
from cards.language.phrases.kinds import ALLY, ENEMY, Tests
from cards.language.phrases.registry import (
    AND,
    SETS_APART,
    list_of,
    phrase,
    same_as,
    table,
)
from cards.language.stat_names import BUILT_IN_STATS
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

_OWN_TURN_STATS = ("move", "atk", "dmg", "reach")

During = Literal["", "attacking", "attacked", "attacking or attacked"]


@dataclass(frozen=True, slots=True)
class StatChange(n.Trait):
    """Any stat but Life. With `against`, it counts only in an attack on, or by, such a unit.

    ATK and DMG count when the unit attacks; DEF and Armor when it is attacked.
    """

    stat: str
    amount: n.Amount
    against: tuple[n.Test, ...] | None = None
    during: During = ""
    """For a stat of the team's own, which no rule ties to one side of an attack: which side."""
    least: int | None = None
    """A penalty takes the stat no lower than this."""

    shared_verb = n.SharedVerb(1, "gets", "and")

    def hint(self) -> n.Hint | None:
        if not isinstance(self.amount, int):
            return None
        return "helped" if self.amount > 0 else "harmed"

    def matters_only_in_own_turn(self) -> bool:
        return self.stat in _OWN_TURN_STATS

    def search_words(self) -> tuple[str, ...]:
        size = self.amount.times if isinstance(self.amount, n.Scaled) else self.amount
        return ("debuff",) if isinstance(size, int) and size < 0 else ("buff",)


@describes(StatChange)
def _stat_change_words(trait: StatChange, say: Wording) -> str:
    stat, amount, times = say.stat(trait.stat), trait.amount, 1
    if isinstance(amount, n.Scaled) and amount.per == 1:
        times, amount = amount.times, amount.amount
    elif isinstance(amount, n.Scaled) and amount.times < 0:
        times, amount = -1, replace(amount, times=-amount.times)
    match amount:
        case int():
            words = f"{amount * times:+} {stat}"
        case n.Count(n.Each(kind)):
            words = f"{times:+} {stat} for each {say.all_of_kind(kind)}"
        case _:
            size = say.amount(n.Scaled(amount, abs(times)))
            words = f"{'extra' if times > 0 else 'less'} {stat} equal to {size}"
    words += "" if trait.least is None else f" (but not below {trait.least})"
    if trait.against is None:
        return words
    foe = say.whoever(trait.against)
    if trait.during == "attacking or attacked":
        return f"{words} when attacking, or attacked by, {foe}"
    if trait.stat in ATTACKING or trait.during == "attacking":
        return f"{words} when attacking {foe}".rstrip()
    return f"{words} when attacked" + (f" by {foe}" if foe else "")


@dataclass(frozen=True, slots=True)
class Bearer(n.Ref):
    """In a trait's tests of another unit: the unit that has the trait."""


@describes(Bearer)
def _bearer_words(ref: Bearer, say: Wording) -> str:
    return "the affected unit"


Bound = Literal["exactly", "at most", "at least", "a base of"]


@dataclass(frozen=True, slots=True)
class StatSet(n.Trait):
    """Any stat but Life is exactly `value`, whatever else changes it. The newest one wins.

    With another `bound`, it can still change: within that limit, or from that base.
    """

    stat: str
    value: n.Amount
    bound: Bound = "exactly"

    def matters_only_in_own_turn(self) -> bool:
        return self.stat in _OWN_TURN_STATS

    def search_words(self) -> tuple[str, ...]:
        return ("debuff",) if self.value == 0 else ()


@describes(StatSet)
def _stat_set_words(trait: StatSet, say: Wording) -> str:
    return f"has {trait.bound} {say.much(trait.value, say.stat(trait.stat))}"


@dataclass(frozen=True, slots=True)
class StatScaled(n.Trait):
    """A passive's doubling or halving of a stat, after its bonuses and penalties."""

    stat: str
    times: int
    per: int = 1
    round_up: bool = False

    def search_words(self) -> tuple[str, ...]:
        return ("buff",) if self.times > self.per else ("debuff",)

    @property
    def how(self) -> str:
        rounding = "up" if self.round_up else "down"
        return f"halved (rounded {rounding})" if self.per == 2 else f"multiplied by {self.times}"


@describes(StatScaled)
def _stat_scaled_words(trait: StatScaled, say: Wording) -> str:
    return f"has its {say.stat(trait.stat)} {trait.how}"


add_search_word(40, "buff", "raises a stat")
add_search_word(50, "debuff", "lowers a stat")


# The rules name the built-in stats, so their words always work. A STAT_NAME is any other word
# that the vocabulary has for a stat.
table("STAT", {label.lower(): key for key, label in BUILT_IN_STATS.items()})
table("STAT", {"attack": "atk"})
same_as("STAT", "STAT_NAME:it")


@phrase("COUNTED", "point~ of STAT [that] WHO has")
@phrase("BASE", "WHOSE:who [current|remaining] STAT", "the [current|remaining] STAT of WHO")
def stat_of(who: n.Ref, stat: str) -> n.Amount:
    return n.StatOf(measured(who), stat)


ATTACKING = ("atk", "dmg", "reach")
DEFENDING = ("def", "armor")

table("SIGN", {"+": 1, "-": -1})
list_of("STATS", "CHANGEABLE", AND)


def may_count_actions(text: str) -> bool:
    """With no sign, "1 attack" and "one move" may be what a unit does, and not its stats."""
    return bool(re.search(r"\b(attack|one move)\b(?! roll)", text.partition(" next ")[0], re.I))


@phrase("CHANGEABLE", "STAT")
def changeable(stat: str) -> tuple[str, ...] | None:
    return None if stat == "life" else (stat,)


@phrase(
    "CHANGE",
    "[an (additional|extra) | another | a further] SIGN AMOUNT"
    " [(to|on|in) [both] [its|their] | bonus | extra] STATS",
)
@phrase("UNSIGNED", "AMOUNT [bonus | [point~] each of] STATS", "STATS EQUAL:amount")
def change(amount: n.Amount, stats: tuple[str, ...], sign: int = 1) -> Traits:
    return tuple(StatChange(stat, scaled(amount, sign)) for stat in stats)


list_of("CHANGES", "CHANGE", "(and | , [and] | but | /)")
list_of("UNSIGNED_CHANGES", "UNSIGNED", AND)


@phrase("BONUS", "CHANGES:changes [FOR_EACH]")
@phrase("PLAIN_BONUS", "UNSIGNED_CHANGES:changes [FOR_EACH]")
def bonus(
    changes: tuple[StatChange, ...], for_each: n.Amount | None = None, text: str = ""
) -> Traits | None:
    if for_each is not None and len(changes) > 1 and SETS_APART.search(text):
        return None
    for_each = n.rewrite(for_each, _others_around_it)
    amounts = [amount_of(each.amount, None, for_each) for each in changes]
    pairs = zip(changes, amounts, strict=True)
    scaled_changes = [replace(each, amount=amount) for each, amount in pairs if amount is not None]
    return tuple(scaled_changes) if len(scaled_changes) == len(changes) else None


def _others_around_it(node: object) -> n.Kind | None:
    """In "for each other ally in its hex", the unit left out is the one that "its" means."""
    if not isinstance(node, n.Kind):
        return None
    # The unit is not adjacent to itself, so there "other" may well leave out the source.
    if any(each.least for each in n.find(node, n.Near)) and {ALLY, ENEMY}.isdisjoint(node.tests):
        return None
    mentions = n.find(tuple(n.find(node, n.Near)), Mention)
    match [each for each in mentions if isinstance(each.ref, Pronoun)]:
        case [it] if it.noun == "unit" and any(isinstance(test, Other) for test in node.tests):
            but_it = n.Not(n.Among(it))
            return n.Kind(tuple(but_it if isinstance(e, Other) else e for e in node.tests))
    return None


@phrase("BONUS", "CHANGES FOR_EACH CAP")
def capped_bonus(changes: tuple[StatChange, ...], for_each: n.Amount, cap: int) -> Traits | None:
    """With several stats, the cap is for each, and so they must rise alike."""
    size, *others = {each.amount for each in changes}
    if others or not isinstance(size, int):
        return None
    most = n.at_most(scaled(n.rewrite(for_each, _others_around_it), abs(size)), cap)
    return change(most, tuple(each.stat for each in changes), 1 if size > 0 else -1)


def narrowed(changes: Traits, foe: Tests, stats: tuple[str, ...]) -> Traits | None:
    """The changes, made to count only in attacks. Each is to one of `stats`, or the team's own."""
    during = _SIDES["atk" in stats, "def" in stats]
    fitting = [
        replace(each, against=foe, during="" if each.stat in stats else during)
        for each in changes
        if isinstance(each, StatChange) and (each.stat in stats or each.stat not in BUILT_IN_STATS)
    ]
    return tuple(fitting) if len(fitting) == len(changes) else None


_SIDES: dict[tuple[bool, bool], During] = {
    (True, False): "attacking",
    (False, True): "attacked",
    (True, True): "attacking or attacked",
}


@phrase("PREDICATE", "(gain~|get~|has|have) CHANGES DURATION [,] FOR_EACH [CAP]")
def give_for_each(
    changes: tuple[StatChange, ...],
    duration: n.Duration,
    for_each: n.Amount,
    cap: int | None = None,
) -> Effects | None:
    traits = bonus(changes, for_each) if cap is None else capped_bonus(changes, for_each, cap)
    return give(traits, SUBJECT, duration) if traits else None


@phrase("LOSS", "lose~ PLAIN_BONUS:changes")
def negated(changes: Traits) -> Traits:
    gains = n.find(changes, StatChange)
    return tuple(replace(each, amount=scaled(each.amount, -1)) for each in gains)


@phrase("PREDICATE", "lose~ PLAIN_BONUS:changes [DURATION]")
def lose(changes: tuple[StatChange, ...], duration: n.Duration = None) -> Effects:
    return give(negated(changes), SUBJECT, duration)


add_examples(
    300,
    "Stats",
    spell("3 Uses -Frenzy; Range 2: Target ally gets +2 ATK and -1 DEF for 3 turns."),
    spell("3 Uses -Rust; Range 2: Target enemy loses 1 Armor for 3 turns."),
    spell("1 Use -Pin Down; Range 2: Target enemy's Move becomes 0 for 2 turns."),
    ability(
        "-Standard: Other Elves you control within 2 hexes get +1 ATK.",
        note="With no Range, uses, Instant or duration, an ability that only says “gains” or "
        "“can't” is passive.",
    ),
    spell("2 Uses -Hobble; Range 2: Target enemy's Move is halved for 2 turns, rounded down."),
    spell("1 Use -Topsy; Range 2: Swap target unit's DMG and DEF for 2 turns."),
    ability("-Plodder: This unit can't move more than 1 hex a turn."),
    spell("2 Uses -Mire; Range 2: Target enemy gets -3 Move for 2 turns, to a minimum of 1."),
    ability("-Watchful: During your opponent's turn, this unit has +2 DEF."),
    ability("-Horror Bane: This unit gets +2 DMG against Horrors."),
    note="Any stat but Life can change. “Gets” and “has” are the same as “gains”.",
)
