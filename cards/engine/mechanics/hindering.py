"""Where a unit's own move can't end. `moving.MoveCheck` reads it."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.hexes import Hex
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, select, units_in
from cards.engine.state import State
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.hindering import Nearer, NoStopping
from cards.language.mechanics.stats import Bearer
from cards.language.stat_names import StatNames


@handles(NoStopping)
class NoStoppingHandler(TraitHandler[NoStopping]):
    is_gained = False

    def words(self, trait: NoStopping, stats: StatNames) -> str:
        return "can't end its move in some hexes"

    def rules(self, trait: NoStopping) -> tuple[str, ...]:
        return ("effect.protect",)

    def refers_to_others(self, trait: NoStopping) -> bool:
        return True


@TESTS.register(Nearer)
def nearer(state: State, scope: Scope, pool: Iterable[Target], test: Nearer) -> list[Target]:
    """Nothing is nearer to, or further from, a unit that has left play."""
    (mover,) = units_in(state, scope.mentioned[Bearer()])
    anchors = units_in(state, select(state, scope, test.anchor, mention=False))
    if not anchors or not anchors[0].in_play:
        return []
    centre, sign = anchors[0].at, -1 if test.is_nearer else 1
    now = centre.distance(mover.at)
    return [e for e in pool if isinstance(e, Hex) and sign * (centre.distance(e) - now) > 0]
