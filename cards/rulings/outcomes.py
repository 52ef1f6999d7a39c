"""How a scenario came out, as JSON that a ruling keeps, and how two outcomes differ.

A stat counts only where play moved it from its printed value, and the names of spells don't
count at all. So giving a bystander another point of Move, or renaming anything, changes no ruling.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cards.counting import counted
from cards.engine.hexes import Board, Hex
from cards.engine.state import State
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.models.rulings import VERDICT_LABELS
from cards.scenarios.results import unit_result

Outcome = dict[str, Any]

VERSION = 1
BROKEN_RULES = "Rules broken"
_ENGAGED = ("not engaged", "engaged")
_COUNTED = {"uses": ("use", "no use of {} spent"), "turns_left": ("turn", "no countdown of {}")}
_WINNERS = {None: "nobody yet", 1: "Player 1", 2: "Player 2", "draw": "a draw"}


class Difference(NamedTuple):
    subject: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.subject}: was {self.before}, now {self.after}"


def unplayable(fault: str) -> Outcome:
    return {"version": VERSION, "verdict": "broken", "fault": fault, "rules": [], "units": []}


def position(state: State) -> Outcome:
    """The part of an outcome that a diagram draws."""
    terrain = [[*place, name] for place, name in state.board.terrain.items()]
    return {
        "board": {"radius": state.board.radius, "terrain": terrain},
        "units": [_unit(state, unit) for unit in state.units],
        "stack": [item.name for item in state.stack],
        "winner": state.winner,
    }


def _unit(state: State, unit_id: str) -> dict[str, Any]:
    unit, result = state.units[unit_id], unit_result(state, unit_id)
    record = unit.card.record
    printed_uses = {power.name: power.uses for power in unit.card.powers}
    return {
        "id": unit_id,
        "name": state.name(unit_id),
        "card": record.name,
        "player": unit.player,
        "explorer": record.role == "explorer",
        "in_play": unit.in_play,
        "at": list(unit.at),
        "place": state.board.label(unit.at),
        "host": unit.host,
        "engaged": result["engaged"],
        "life": result["life"],
        "stats": {key: result[key] for key in state.stat_names},
        "altered": [key for key in state.stat_names if result[key] != (record.stat(key) or 0)],
        "uses": {
            name: left for name, left in result["uses"].items() if left != printed_uses.get(name)
        },
        "turns_left": result["turns_left"],
    }


def differences(
    before: Outcome, after: Outcome, stats: StatNames = BUILT_IN_STATS
) -> list[Difference]:
    if "broken" in (before["verdict"], after["verdict"]):
        found = [Difference("Verdict", _verdict(before), _verdict(after))]
    else:
        found = [*_overall(before, after), *_of_units(before, after, stats)]
    return [each for each in found if each.before != each.after]


def unit_differences(before: Outcome, after: Outcome, stats: StatNames) -> list[Difference]:
    return [each for each in _of_units(before, after, stats) if each.before != each.after]


def _verdict(outcome: Outcome) -> str:
    label = VERDICT_LABELS[outcome["verdict"]].lower()
    return f"{label} at step {outcome['step']}" if outcome.get("step") else label


def _overall(before: Outcome, after: Outcome) -> Iterator[Difference]:
    yield Difference("Verdict", _verdict(before), _verdict(after))
    if before["verdict"] == after["verdict"] == "illegal":
        yield Difference(BROKEN_RULES, *(_listed(sorted(o["rules"])) for o in (before, after)))
    yield Difference("Winner", _WINNERS[before["winner"]], _WINNERS[after["winner"]])
    if len(before["stack"]) != len(after["stack"]):
        yield Difference("The stack", _listed(before["stack"]), _listed(after["stack"]))
    yield Difference("Terrain", _terrain(before), _terrain(after))


def with_terrain_renamed(outcome: Outcome, present: Callable[[str], str]) -> Outcome:
    if "board" not in outcome:
        return outcome
    terrain = [[q, r, present(name)] for q, r, name in outcome["board"]["terrain"]]
    return outcome | {"board": outcome["board"] | {"terrain": terrain}}


def _terrain(outcome: Outcome) -> str:
    board = Board(outcome["board"]["radius"])
    painted = sorted(outcome["board"]["terrain"])
    return _listed([f"{name.lower()} at {board.label(Hex(q, r))}" for q, r, name in painted])


def _of_units(before: Outcome, after: Outcome, stats: StatNames) -> Iterator[Difference]:
    names = {unit["id"]: unit["name"] for unit in [*before["units"], *after["units"]]}
    for old, new in zip(before["units"], after["units"], strict=False):
        name = new["name"]
        yield Difference(name, _whereabouts(old, names), _whereabouts(new, names))
        if old["in_play"] and new["in_play"]:
            yield Difference(name, _ENGAGED[old["engaged"]], _ENGAGED[new["engaged"]])
            for key, label in stats.items():
                if key in old["altered"] or key in new["altered"]:
                    values = (str(each["stats"][key]) for each in (old, new))
                    yield Difference(f"{label} of {name}", *values)
            for key in _COUNTED:
                if sorted(old[key].values()) != sorted(new[key].values()):
                    yield Difference(name, _counts(old, new, key), _counts(new, old, key))


def _whereabouts(unit: dict[str, Any], names: dict[str, str]) -> str:
    if not unit["in_play"]:
        return "out of play"
    attached = f", attached to {names[unit['host']]}" if unit["host"] else ""
    return f"at {unit['place']}{attached}"


def _counts(unit: dict[str, Any], other: dict[str, Any], key: str) -> str:
    """The unit's uses or countdowns, in words, where they differ from the other outcome's."""
    (noun, without), mine, theirs = _COUNTED[key], unit[key], other[key]
    return ", ".join(
        f"{counted(mine[name], noun)} of {name} left" if name in mine else without.format(name)
        for name in sorted(mine | theirs)
        if mine.get(name) != theirs.get(name)
    )


def _listed(items: list[str]) -> str:
    return ", ".join(items) or "none"
