"""Takes dead units out of play, and ends the game if a player has lost by that."""

from collections.abc import Callable

from cards.engine.attaching import end_attachment
from cards.engine.durations import on_leaving, run_timers
from cards.engine.passives import keywords_of
from cards.engine.registry import Registry
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.engine.table import GameOver, Table
from cards.engine.triggers import TriggerEvent, fire_triggers

#: What can keep a dying unit in play, and says whether it did. They are tried in order of keys.
SAVES: Registry[int, Callable[[Table, Unit], bool]] = Registry("way to survive")

_LOST = {
    "explorer": ("explorer", "Both explorers"),
    "team": ("last unit", "Both teams' last units"),
}


def check_deaths(table: Table, in_a_spell: bool = False) -> None:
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
        facts = {"by spell": 1} if in_a_spell and killer and not by_attack else {}
        fire_triggers(table, TriggerEvent("leave play", killer, unit.id, by_attack, facts), before)
    for unit in leaving:
        _leave(table, before, unit)
    for unit in before.units.values():
        if unit.host and not all(table.state.units[each].in_play for each in (unit.id, unit.host)):
            text = f"{unit.name} is no longer attached to {before.name(unit.host)}."
            table.say(text, "attach.end")
            end_attachment(table, unit.id)
    run_timers(table, on_leaving({unit.id for unit in leaving}))
    _check_win(table, _losers(table.state, leaving))


def _losers(state: State, leaving: list[Unit]) -> set[int]:
    if state.options.win == "explorer":
        leaving, still_there = [unit for unit in leaving if unit.card.record.role == "explorer"], []
    else:
        still_there = [unit.fielded_by for unit in state.in_play()]
    return {u.fielded_by for u in leaving if u.fielded_by and u.fielded_by not in still_there}


def _is_saved(table: Table, unit: Unit) -> bool:
    return any(SAVES[order](table, unit) for order in sorted(SAVES))


def _leave(table: Table, before: State, unit: Unit) -> None:
    last_stats = {key: stat(before, unit.id, key) for key in before.stat_names}
    gone = unit._replace(in_play=False, life=0, effects=(), counters={}, lifespan=None)
    keywords = keywords_of(before, unit.id)
    table.put(
        gone._replace(last_stats=last_stats, last_counters=unit.counters, last_keywords=keywords)
    )
    if unit.life:
        table.say(f"{unit.name} leaves play.", "turn.in-play")
    else:
        table.say(f"{unit.name} is at 0 Life and leaves play.", "damage.life", "turn.in-play")


def _check_win(table: Table, losers: set[int]) -> None:
    if not losers:
        return
    winner = "draw" if len(losers) == 2 else 3 - min(losers)
    table.update(winner=winner, stack=(), declared=())
    one, both = _LOST[table.state.options.win]
    if winner == "draw":
        table.say(f"{both} have left play at once: the game is a draw.", "game.win")
    else:
        text = f"Player {min(losers)}'s {one} has left play: player {winner} wins."
        table.say(text, "game.win", "game.players")
    raise GameOver
