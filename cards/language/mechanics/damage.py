"""DMG, ignoring Armor, and taking extra DMG. The ways to deal it are in `dealing`."""

from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.shields import Means, damage_from
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Damage(n.Effect):
    """Dealt by the source, or by `dealer` if that is in play."""

    who: n.Ref
    amount: n.Amount
    ignores_armor: bool = False
    dealer: n.Ref | None = None
    """If it stands for several units, each deals the DMG."""
    pierces: int = 0
    """How much Armor it ignores, if not all."""
    spares: bool = False
    """It leaves its victim at least 1 Life."""
    unstoppable: bool = False
    """Nothing but Armor can prevent or lessen it."""

    def pierced(self, armor: bool | int) -> "Damage":
        """The same DMG, ignoring that much Armor. True is all of it."""
        if isinstance(armor, bool):
            return replace(self, ignores_armor=True) if armor else self
        return replace(self, pierces=armor)

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("damage", "pierce") if self.ignores_armor or self.pierces else ("damage",)


@describes(Damage)
def _damage_words(effect: Damage, say: Wording) -> str:
    armor = ", ignoring Armor" if effect.ignores_armor else ""
    armor += f", ignoring {effect.pierces} Armor" if effect.pierces else ""
    armor += ", but is left at least 1 Life" if effect.spares else ""
    armor += ", which can't be prevented" if effect.unstoppable else ""
    dealer = f", dealt by {say.ref(effect.dealer)}" if effect.dealer else ""
    return f"{say.subject(effect.who)} takes {say.much(effect.amount, 'DMG')}{dealer}{armor}"


@dataclass(frozen=True, slots=True)
class Pierce(n.Trait):
    """Its attacks ignore `amount` Armor, or all."""

    amount: int | None = None
    against: tuple[n.Test, ...] = ()

    def search_words(self) -> tuple[str, ...]:
        return ("pierce",)


@describes(Pierce)
def _pierce_words(trait: Pierce, say: Wording) -> str:
    return (
        f"ignores {trait.amount or 'all'} Armor when attacking {say.whoever(trait.against)}"
    ).rstrip()


@dataclass(frozen=True, slots=True)
class Frailty(n.Trait):
    """It takes `amount` more DMG from each dealing that gets past its Armor."""

    amount: int
    only: Means | None = None
    by: tuple[n.Test, ...] = ()
    """It counts only if the dealer passes these."""
    before_armor: bool = False
    """It is added before Armor is taken off, so it counts even if none would get past."""
    once: bool = False
    """It ends with the first dealing that it adds to. Never in a passive."""

    needs_duration = True

    def wears_out(self) -> bool:
        return self.once

    def search_words(self) -> tuple[str, ...]:
        return ("debuff",)


@describes(Frailty)
def _frailty_words(trait: Frailty, say: Wording) -> str:
    when = "(before Armor)" if trait.before_armor else "whenever any gets past its Armor"
    if trait.once:
        when = "the next time " + when.removeprefix("whenever ")
    return f"takes {trait.amount} more {damage_from(trait, say)} {when}"


@dataclass(frozen=True, slots=True)
class Potency(n.Trait):
    """Its spells and abilities deal `amount` more DMG, before Armor, to units that pass."""

    amount: n.Amount
    against: tuple[n.Test, ...] = ()
    spells_only: bool = False
    least: int = 0
    """A penalty takes no DMG lower than this."""

    needs_duration = True


@describes(Potency)
def _potency_words(trait: Potency, say: Wording) -> str:
    whom = f" to {say.whoever(trait.against)}" if trait.against else ""
    size = f"{trait.amount:+}" if isinstance(trait.amount, int) else "the same change in"
    whom += f" (but not below {trait.least})" * (trait.least > 0)
    return f"deals {size} DMG{whom} with its spells{' and abilities' * (not trait.spells_only)}"


# At least 1 DMG is dealt, after Armor and prevention.
EVENTS["damage"] = EventWords(
    "deals DMG to", "takes DMG", "the unit that dealt the DMG", "the damaged unit"
)

add_search_word(10, "damage", "deals DMG")
add_search_word(90, "pierce", "ignores Armor")


add_examples(
    100,
    "Damage and Life",
    spell(
        "2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit.",
        note="The unit may be the caster itself. “Damage” is the same as “DMG”.",
    ),
    spell("2 Uses -Ember Lance; Range 3: Deal 2 DMG to target enemy, ignoring Armor."),
    note="Armor lessens DMG, but not a loss of Life. A unit never regains more than its "
    "printed Life.",
)


add_examples(
    120,
    "Damage and Life",
    spell(
        "1 Use -Barrage; Range 3: Deal 2 DMG to target enemy three times.",
        note="Armor counts each time.",
    ),
)


add_examples(
    1050,
    "Forbidding and protecting",
    spell("2 Uses -Expose; Range 2: Target enemy takes 1 extra DMG for 2 turns."),
)
