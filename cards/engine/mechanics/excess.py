"""DMG and healing that are left over."""

from cards.engine.amounts import AMOUNTS
from cards.engine.scope import Scope
from cards.engine.state import State
from cards.language.mechanics.excess import Excess

EXCESS_DMG, EXCESS_HEALING = "excess dmg", "excess healing"


@AMOUNTS.register(Excess)
def excess(state: State, scope: Scope, wanted: Excess) -> int:
    scope.rely_on("effect.amounts")
    return scope.facts.get(EXCESS_HEALING if wanted.of_healing else EXCESS_DMG, 0)
