"""How a scenario came out, as JSON that a ruling keeps, and how two outcomes differ.

A stat counts only where play moved it from its printed value, and the names of spells don't
count at all. So giving a bystander another point of Move, or renaming anything, changes no ruling.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cards.counting import counted
from cards.diagrams.statuses import keyword_words, statuses
from cards.engine.hexes import Board, Hex
from cards.engine.state import CombatDamage, Resolving, State
from cards.language.record import TOKEN
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.models.rulings import VERDICT_LABELS
from cards.rulings.happenings import compared
from cards.scenarios.results import unit_result

Outcome = dict[str, Any]

VERSION = 2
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
        "stack_items": [_stack_item(item) for item in state.stack],
        "winner": state.winner,
    }


def _stack_item(item: Resolving | CombatDamage) -> dict[str, Any]:
    hits = item.hits if isinstance(item, CombatDamage) else ()
    return {
        "source": item.source,
        "targets": [target for target in item.targets if isinstance(target, str)],
        "hits": [[hit.dealer, hit.victim, hit.amount] for hit in hits],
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
        "is_token": record.role == TOKEN,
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
        **statuses(state, unit_id),
    }


def differences(
    before: Outcome, after: Outcome, stats: StatNames = BUILT_IN_STATS
) -> list[Difference]:
    """How the outcomes end differently or, if they end alike, what differs on the way."""
    return _at_the_end(before, after, stats) or _on_the_way(before, after)


def all_differences(before: Outcome, after: Outcome, stats: StatNames) -> list[Difference]:
    return [*_at_the_end(before, after, stats), *_on_the_way(before, after)]


def _at_the_end(before: Outcome, after: Outcome, stats: StatNames) -> list[Difference]:
    if "broken" in (before["verdict"], after["verdict"]):
        found = [Difference("Verdict", _verdict(before), _verdict(after))]
    else:
        found = [*_overall(before, after), *_of_units(before, after, stats)]
    return [each for each in found if each.before != each.after]


def _on_the_way(before: Outcome, after: Outcome) -> list[Difference]:
    # If play stops elsewhere, the verdict already explains why later things don't happen.
    if before["verdict"] == "broken" or _verdict(before) != _verdict(after):
        return []
    names = unit_names(before, after)
    found = [Difference(*each) for each in compared(before, after, names)]
    # An outcome of version 1 doesn't say what its stack holds.
    old, new = before.get("stack_items"), after.get("stack_items")
    if old and new and len(old) == len(new) and old != new:
        found.append(Difference("The stack", _stack(before, names), _stack(after, names)))
    return found


def _stack(outcome: Outcome, names: dict[str, str]) -> str:
    items = []
    for name, item in zip(outcome["stack"], outcome["stack_items"], strict=True):
        hits = [f"{dmg} DMG from {names[by]} to {names[to]}" for by, to, dmg in item["hits"]]
        aimed = "".join(f" at {names[target]}" for target in item["targets"])
        items += hits or [f"{names.get(item['source'], 'The game')}'s {name}{aimed}"]
    return _listed(items)


def unit_names(*outcomes: Outcome) -> dict[str, str]:
    """By id. The last outcome's name for a unit wins."""
    return {unit["id"]: unit["name"] for outcome in outcomes for unit in outcome["units"]}


def with_rule_titles(
    found: list[Difference], before: Outcome, after: Outcome, titles: Mapping[str, str]
) -> list[Difference]:
    """The differences as a page shows them, with rules named by their titles and not their ids."""
    named = [_listed([titles.get(rule, rule) for rule in o["rules"]]) for o in (before, after)]
    return [Difference(d.subject, *named) if d.subject == BROKEN_RULES else d for d in found]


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


def _terrain(outcome: Outcome) -> str:
    board = Board(outcome["board"]["radius"])
    painted = sorted(outcome["board"]["terrain"])
    return _listed([f"{name.lower()} at {board.label(Hex(q, r))}" for q, r, name in painted])


def _of_units(before: Outcome, after: Outcome, stats: StatNames) -> Iterator[Difference]:
    names = unit_names(before, after)
    olds, news = ({unit["id"]: unit for unit in each["units"]} for each in (before, after))
    for unit_id, name in names.items():
        # A token may have been made in only one of the two.
        old, new = (each.get(unit_id, {"in_play": False}) for each in (olds, news))
        yield Difference(name, _whereabouts(old, names), _whereabouts(new, names))
        if old["in_play"] and new["in_play"]:
            yield Difference(name, _ENGAGED[old["engaged"]], _ENGAGED[new["engaged"]])
            yield Difference(name, *(f"player {each['player']}'s" for each in (old, new)))
            # A stat that the team has renamed has another key, so the keys that differ are paired.
            gone = (key for key in old["stats"] if key not in new["stats"])
            former = dict(
                zip((k for k in new["stats"] if k not in old["stats"]), gone, strict=False)
            )
            for key, label in stats.items():
                if (was := former.get(key, key)) in old["altered"] or key in new["altered"]:
                    values = (str(old["stats"].get(was, 0)), str(new["stats"].get(key, 0)))
                    yield Difference(f"{label} of {name}", *values)
            # An outcome from the first release has no counters or keywords.
            counters = (_counters(each.get("counters", {})) for each in (old, new))
            yield Difference(f"Counters on {name}", *counters)
            if "gained" in old and "gained" in new:
                keywords = (_listed(keyword_words(each)) for each in (old, new))
                yield Difference(f"Keywords of {name}", *keywords)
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


def _counters(counters: dict[str, int]) -> str:
    return _listed([f"{number} {name}" for name, number in sorted(counters.items())])


def _listed(items: list[str]) -> str:
    return ", ".join(items) or "none"
