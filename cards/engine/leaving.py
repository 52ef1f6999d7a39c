"""Takes dead units out of play, and ends the game if an explorer is among them."""

from collections.abc import Callable

from cards.engine.attaching import end_attachment
from cards.engine.registry import Registry
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.engine.table import GameOver, Table
from cards.engine.triggers import TriggerEvent, fire_triggers

#: What can keep a dying unit in play, and says whether it did. They are tried in order of keys.
SAVES: Registry[int, Callable[[Table, Unit], bool]] = Registry("way to survive")


def check_deaths(table: Table) -> None:
    """Take out, all at once, each unit that is at 0 Life or was destroyed."""
    if not table.dying:
        return
    dying, destroyed = table.dying, table.destroyed
    table.dying, table.destroyed = {}, set()
    doomed = [
        unit
        for unit in table.state.in_play()
        if unit.id in dying and (not unit.life or unit.id in destroyed)
    ]
    # A unit with no killer was taken out by the referee, and no card can prevent that.
    leaving = [unit for unit in doomed if dying[unit.id][0] is None or not _is_saved(table, unit)]
    before = table.state
    for unit in leaving:
        killer, by_attack = dying[unit.id]
        fire_triggers(table, TriggerEvent("leave play", killer, unit.id, by_attack), before)
    for unit in leaving:
        _leave(table, before, unit)
    for unit in before.units.values():
        if unit.host and not all(table.state.units[each].in_play for each in (unit.id, unit.host)):
            text = f"{unit.name} is no longer attached to {before.name(unit.host)}."
            table.say(text, "attach.end")
            end_attachment(table, unit.id)
    _check_win(table, {unit.player for unit in leaving if unit.card.record.role == "explorer"})


def _is_saved(table: Table, unit: Unit) -> bool:
    return any(SAVES[order](table, unit) for order in sorted(SAVES))


def _leave(table: Table, before: State, unit: Unit) -> None:
    last_stats = {key: stat(before, unit.id, key) for key in before.stat_names}
    table.put(unit._replace(in_play=False, life=0, effects=(), last_stats=last_stats))
    if unit.life:
        table.say(f"{unit.name} leaves play.", "turn.in-play")
    else:
        table.say(f"{unit.name} is at 0 Life and leaves play.", "damage.life", "turn.in-play")


def _check_win(table: Table, losers: set[int]) -> None:
    if not losers:
        return
    winner = "draw" if len(losers) == 2 else 3 - min(losers)
    table.update(winner=winner, stack=(), declared=())
    if winner == "draw":
        table.say("Both explorers have left play at once: the game is a draw.", "game.win")
    else:
        text = f"Player {min(losers)}'s explorer has left play: player {winner} wins."
        table.say(text, "game.win", "game.players")
    raise GameOver
