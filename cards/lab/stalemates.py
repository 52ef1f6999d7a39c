"""Why a game didn't end, and units whose Armor no enemy could get through."""

from typing import NamedTuple

from cards.engine.explaining import explain
from cards.engine.passives import powers_of
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.lab.bots.fighters import Fighter, fighters_of
from cards.language import tree

CAUSES = {
    "armor": "Armor stopped all the DMG that was left",
    "unhittable": "A unit could not be hit",
    "harmless": "A side had nothing left that deals DMG",
    "healing": "Life was regained as fast as it was lost",
    "stuck": "The units that could do harm were engaged, attached or unable to move",
    "slow": "Harm was still being done, too slowly",
    "no ruling": "The engine gave no ruling on a step",
}


class Stalemate(NamedTuple):
    cause: str
    """A key of `CAUSES`."""
    cards: tuple[str, ...]
    detail: str


class Wall(NamedTuple):
    """A unit whose Armor had been raised until it stopped every enemy's DMG."""

    sources: tuple[str, ...]
    """The cards that raised it."""
    card: str
    armor: int
    player: int
    turn: int


def walls_in(state: State) -> list[Wall]:
    if not any(_may_be_walled(state, unit) for unit in state.in_play()):
        return []
    fighters, found = fighters_of(state), []
    for each in fighters.values():
        if each.armor > (each.unit.card.stats["armor"] or 0) and _is_walled(state, each, fighters):
            armor, sources = _armor(state, each)
            if sources:
                found.append(Wall(sources, each.unit.card.name, armor, each.player, state.turn))
    return found


def _may_be_walled(state: State, unit: Unit) -> bool:
    """A quick first look, since this is asked in every turn of every game."""
    if not state.effects_on(unit.id, "armor"):
        return False
    armor = stat(state, unit.id, "armor")
    enemies = (each for each in state.in_play() if each.player != unit.player and not each.host)
    return all(stat(state, each.id, "dmg") <= armor for each in enemies)


def _armor(state: State, fighter: Fighter) -> tuple[int, tuple[str, ...]]:
    armor = explain(state, fighter.id, "armor")
    givers = (each.source for each in armor.changes if each.active and each.amount > 0)
    return armor.value, tuple(sorted({state.units[each].card.name for each in givers if each}))


def _enemies(fighter: Fighter, fighters: dict[str, Fighter]) -> list[Fighter]:
    return [each for each in fighters.values() if each.player != fighter.player]


def _can_hurt(state: State, fighter: Fighter, target: Fighter) -> bool:
    if fighter.attacks and all(fighter.hit(target)):
        return True
    return any(
        purpose.harm > target.armor or not purpose.stopped_by_armor
        for _, purpose in fighter.harms
        if purpose.takes_life
    )


def _is_walled(state: State, fighter: Fighter, fighters: dict[str, Fighter]) -> bool:
    enemies = _enemies(fighter, fighters)
    stopped = any(e.dmg and e.attacks and not e.hit(fighter)[1] for e in enemies)
    return stopped and not any(_can_hurt(state, each, fighter) for each in enemies)


def stalemate_in(state: State, lately: set[tuple[str, str]]) -> Stalemate:
    """The likeliest cause. `lately` has the units and lines that worked in the last few turns."""
    fighters = fighters_of(state)
    ordered = sorted(fighters.values(), key=lambda each: (not each.is_decisive, -each.armor))
    key_units = [each for each in ordered if each.is_decisive] or ordered
    for each in key_units:
        if _is_walled(state, each, fighters):
            name, (armor, sources) = each.unit.card.name, _armor(state, each)
            given = f", with what {' and '.join(sources)} gave" if sources else ""
            return Stalemate("armor", sources or (name,), f"{name} had Armor {armor}{given}.")
    for unit_id, name in sorted(lately):
        for power in powers_of(state, unit_id):
            if power.name == name and tree.find(power.program, tree.Regain):
                card = state.units[unit_id].card.name
                return Stalemate("healing", (card,), f"{card}'s {name} kept giving Life back.")
    for each in key_units:
        enemies, name = _enemies(each, fighters), each.unit.card.name
        if not any(_can_hurt(state, enemy, each) for enemy in enemies):
            if any(enemy.dmg and enemy.attacks for enemy in enemies):
                return Stalemate("unhittable", (name,), f"No enemy could hit {name}.")
            return Stalemate("harmless", (), f"No enemy of {name} could deal DMG.")
    for each in key_units:
        able = (e for e in _enemies(each, fighters) if _can_hurt(state, e, each))
        if all(e.at.distance(each.at) > e.reach and (e.is_engaged or not e.move) for e in able):
            return Stalemate(
                "stuck", (), f"Nothing that could hurt {each.unit.name} could get there."
            )
    lives = " and ".join(f"{each.unit.name} {each.life}" for each in key_units)
    return Stalemate("slow", (), f"The Life left was: {lives}.")
