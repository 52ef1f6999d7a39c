"""Two units that deal DMG to each other."""

from cards.engine.effects import EXECUTIONS
from cards.engine.mechanics.damage import deal_hits, hit_by
from cards.engine.scope import Scope
from cards.engine.stats import stat
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.language.mechanics.fighting import Fight


@EXECUTIONS.register(Fight)
def fight(table: Table, scope: Scope, effect: Fight) -> None:
    pair = [unit.id for unit in subjects(table, scope, effect.who)]
    hits = []
    for dealer, victim in (pair, pair[::-1]) if len(pair) == 2 else ():
        size = stat(table.state, dealer, "dmg") if effect.amount is None else effect.amount
        hits.append(hit_by(scope, dealer, victim, size))
    deal_hits(table, scope, hits)
