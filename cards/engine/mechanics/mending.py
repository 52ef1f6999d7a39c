"""Changes to how much Life a unit regains."""

from cards.engine.scope import Scope
from cards.engine.state import Unit
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.mending import Mending
from cards.language.stat_names import StatNames


@handles(Mending)
class MendingHandler(TraitHandler[Mending]):
    adds_up = True

    def words(self, trait: Mending, stats: StatNames) -> str:
        return f"{trait.size} Life from each healing{' by its spells' * trait.by_its_spells}"

    def topic(self, trait: Mending) -> str:
        return "healing" if trait.by_its_spells else "mending"

    def rules(self, trait: Mending) -> tuple[str, ...]:
        return ("damage.life",)


def mended(table: Table, scope: Scope, unit: Unit, size: int | None) -> int | None:
    """Amounts come first, then one doubling and one halving. None is all of the unit's Life."""
    state, origin = table.state, scope.origin
    casters = state.effects_on(origin.source, "healing") if origin.is_spell else ()
    effects = (*casters, *state.effects_on(unit.id, "mending"))
    mendings = [(each, each.trait) for each in effects if isinstance(each.trait, Mending)]
    done: set[str] = set()
    for effect, trait in sorted(mendings, key=lambda each: each[1].scale):
        sort = trait.scale.partition(" ")[0]
        if sort == "half" and size is None:
            size = unit.printed_life - unit.life
        if size and sort not in done:
            sizes = {"double": 2 * size, "half up": (size + 1) // 2, "half down": size // 2}
            size = sizes.get(trait.scale, max(size + trait.amount * effect.copies, 0))
            table.say(f"{effect.name} makes it {size} Life for {unit.name}.", *effect.rules)
            done |= {sort} - {""}
    return size
