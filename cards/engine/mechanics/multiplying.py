"""DMG that is doubled, halved or capped."""

from functools import partial

from cards.engine.combat import HIT_CHANGES
from cards.engine.defences import ADJUSTMENTS, IncomingDamage
from cards.engine.mechanics.damage import DEALING_CHANGES, counts_against
from cards.engine.mechanics.shields import applies, source_words
from cards.engine.passives import COUNTS_AGAINST
from cards.engine.state import Hit, State
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.multiplying import Doubling, Feeble, Resized
from cards.language.stat_names import StatNames

COUNTS_AGAINST.add(Doubling, counts_against)


@handles(Resized)
class ResizedHandler(TraitHandler[Resized]):
    is_gained = False

    def words(self, trait: Resized, stats: StatNames) -> str:
        return f"takes {trait.size} DMG{source_words(trait, stats)}{' once' * trait.once}"

    def rules(self, trait: Resized) -> tuple[str, ...]:
        return ("damage.extra",)

    def refers_to_others(self, trait: Resized) -> bool:
        return bool(trait.by)


def resize(damage: IncomingDamage, before_armor: bool) -> None:
    effects = damage.effects("resized")
    if not effects:
        return
    lessening = () if damage.hit.unstoppable else ("half up", "half down", "at most")
    for how in ("double", *lessening):
        for effect in effects:
            trait, size = effect.trait, damage.amount
            if not isinstance(trait, Resized) or (trait.how, trait.before_armor) != (
                how,
                before_armor,
            ):
                continue
            sizes = {"double": 2 * size, "half up": (size + 1) // 2, "half down": size // 2}
            new = sizes.get(how, min(size, trait.most))
            if size and applies(damage, effect, trait):
                damage.spend(effect)
                if new != size:
                    damage.adjust(new - size, f"made {new} by {effect.name}", *effect.rules)
                    break


ADJUSTMENTS.add(-10, partial(resize, before_armor=True))
ADJUSTMENTS.add(15, partial(resize, before_armor=False))


@handles(Doubling)
class DoublingHandler(TraitHandler[Doubling]):
    is_gained = False

    def words(self, trait: Doubling, stats: StatNames) -> str:
        whom = f" to any {kind_words(tree.Kind(trait.against), stats)}" if trait.against else ""
        return f"deals double DMG{whom}{' with its attacks' * trait.attacks_only}"

    def rules(self, trait: Doubling) -> tuple[str, ...]:
        return ("damage.extra",)

    def refers_to_others(self, trait: Doubling) -> bool:
        return bool(trait.against)


@HIT_CHANGES.register(5)
def double_hit(state: State, hit: Hit) -> Hit:
    traits = (effect.trait for effect in state.effects_on(hit.dealer, "doubling", hit.victim))
    counts = (each for each in traits if isinstance(each, Doubling))
    doubled = any(hit.by == "attack" or not each.attacks_only for each in counts)
    return hit._replace(amount=2 * hit.amount) if doubled else hit


@DEALING_CHANGES.register(20)
def double_dealing(table: Table, hit: Hit) -> Hit:
    doubled = double_hit(table.state, hit)
    if doubled != hit:
        table.say(f"The DMG for {table.state.name(hit.victim)} is doubled.", "damage.extra")
    return doubled


@handles(Feeble)
class FeebleHandler(TraitHandler[Feeble]):
    is_gained = False

    def words(self, trait: Feeble, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: Feeble) -> tuple[str, ...]:
        return ("damage.extra",)


@HIT_CHANGES.register(6)
def weaken_hit(state: State, hit: Hit) -> Hit:
    """Of several such effects, the one that leaves least counts."""
    size = hit.amount
    for effect in state.effects_on(hit.dealer, "feeble"):
        trait = effect.trait
        if isinstance(trait, Feeble) and (hit.by == "attack" or not trait.attacks_only):
            halves = {"half up": (hit.amount + 1) // 2, "half down": hit.amount // 2}
            size = min(size, halves.get(trait.how, 0))
    return hit if size == hit.amount else hit._replace(amount=size)


@DEALING_CHANGES.register(30)
def weaken_dealing(table: Table, hit: Hit) -> Hit:
    weakened = weaken_hit(table.state, hit)
    if weakened != hit:
        victim = table.state.name(hit.victim)
        table.say(f"The DMG for {victim} is cut to {weakened.amount}.", "damage.extra")
    return weakened
