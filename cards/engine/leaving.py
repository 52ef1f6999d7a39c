"""The check of deaths, and of the win that may follow."""

from cards.engine.attaching import end_attachment
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.engine.table import GameOver, Table
from cards.engine.triggers import Occasion, happen
from cards.language import tree
from cards.language.record import STAT_LABELS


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
    # What the referee takes out has no killer, and nothing saves it.
    leaving = [unit for unit in doomed if dying[unit.id][0] is None or not _endures(table, unit)]
    before = table.state
    for unit in leaving:
        killer, by_attack = dying[unit.id]
        happen(table, Occasion("leave play", killer, unit.id, by_attack), before)
    for unit in leaving:
        _leave(table, before, unit)
    for unit in before.units.values():
        if unit.host and not all(table.state.units[each].in_play for each in (unit.id, unit.host)):
            text = f"{unit.name} is no longer attached to {before.name(unit.host)}."
            table.say(text, "attach.end")
            end_attachment(table, unit.id)
    _check_win(table, {unit.player for unit in leaving if unit.card.record.role == "explorer"})


def _endures(table: Table, unit: Unit) -> bool:
    for effect in unit.effects:
        if isinstance(effect.trait, tree.Endure):
            table.put(unit.without(effect)._replace(life=1))
            table.say(f"{effect.name} keeps {unit.name} in play, with 1 Life.", *effect.rules)
            return True
    return False


def _leave(table: Table, before: State, unit: Unit) -> None:
    last_stats = {key: stat(before, unit.id, key) for key in STAT_LABELS}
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
