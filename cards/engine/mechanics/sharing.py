"""Dividing DMG or Life among units."""

from cards.engine.effects import EXECUTIONS
from cards.engine.mechanics.damage import deal_hits, hit_by
from cards.engine.mechanics.life import heal_each
from cards.engine.scope import Scope
from cards.engine.subjects import announced_size, subjects
from cards.engine.table import Table
from cards.language.mechanics.sharing import Share

# A question lists its answers, so an enormous amount can give no unit but the last more than this.
_MOST_OFFERED = 100


@EXECUTIONS.register(Share)
def share(table: Table, scope: Scope, effect: Share) -> None:
    units, left = subjects(table, scope, effect.who), announced_size(table, scope, effect.amount)
    shares = {}
    for unit in units:
        answers = [left] if unit is units[-1] else range(min(left, _MOST_OFFERED) + 1)
        size = table.ask(scope.origin, f"how much of {left} for {unit.name}?", "number", answers)
        left -= size
        if size:
            shares[unit.id] = size
    if effect.heals:
        heal_each(table, scope, shares)
    else:
        dealer = scope.origin.source
        deal_hits(table, scope, [hit_by(scope, dealer, *each) for each in shares.items()])
