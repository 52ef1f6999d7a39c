"""A choice between effects that the opponent makes as they resolve."""

from cards.engine.effects import EXECUTIONS, run
from cards.engine.scope import Scope
from cards.engine.table import Table
from cards.language import tree
from cards.language.markup import plain_words
from cards.language.mechanics.modes import Mode
from cards.language.mechanics.opponents_modes import TheirChoice


@EXECUTIONS.register(TheirChoice)
def ask_the_opponent(table: Table, scope: Scope, effect: TheirChoice) -> None:
    modes = tree.find(effect, Mode, into_quotes=False)
    labels = tuple(f"“{plain_words(mode.text)}”" for mode in modes)
    offered = "; ".join(f"{number} is {words}" for number, words in enumerate(labels, 1))
    number = table.ask(
        scope.origin,
        f"which mode ({offered})?",
        "number",
        range(1, len(modes) + 1),
        player=3 - table.state.units[scope.origin.source].player,
        labels=labels,
    )
    run(table, scope, modes[number - 1].effects)
