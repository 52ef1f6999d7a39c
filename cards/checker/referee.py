"""The referee's steps, which change the position by hand, and what each must ask."""

from typing import Any

from cards.checker import prompts
from cards.checker.prompts import Answers
from cards.engine.state import State
from cards.errors import BadInput
from cards.language.record import MAX_STAT
from cards.language.vocabulary import Vocabulary

LABELS = {
    "set_life": "Set Life",
    "place": "Place",
    "attach": "Attach",
    "detach": "Detach",
    "change": "Change a stat",
    "spend": "Spend a use",
    "terrain": "Change terrain",
    "remove": "Remove from play",
}
_DURATIONS = {None: "For the game", "end": "Until end of turn", "turns": "For some turns"}
_MOST_TURNS = 99


def offered(state: State, unit_id: str) -> dict[str, str]:
    """The steps that could be taken with this unit, and their labels."""
    unit = state.units[unit_id]
    possible = {
        "attach": len(state.in_play()) > 1,
        "detach": bool(unit.host),
        "spend": bool(unit.card.abilities or unit.card.spells),
    }
    return {
        kind: label
        for kind, label in LABELS.items()
        if kind == "terrain" or (unit.in_play and possible.get(kind, True))
    }


def step(
    kind: str, unit: str, state: State, vocabulary: Vocabulary, answers: Answers
) -> dict[str, Any]:
    if kind == "terrain":
        at = answers.to(_any_hex(state, "Which hex changes?"))
        names = {name: name.capitalize() for name in vocabulary.terrains}
        terrain = answers.to(prompts.options("What does it become?", names))
        return {"referee": kind, "at": at, "terrain": terrain}
    if kind not in LABELS or unit not in state.units:
        raise BadInput("Select a unit and what the referee does to it.")
    return {"referee": kind, "unit": unit} | _details(kind, unit, state, answers)


def _details(kind: str, unit: str, state: State, answers: Answers) -> dict[str, Any]:
    name, card = state.name(unit), state.units[unit].card
    match kind:
        case "set_life":
            prompt = prompts.number(f"How much Life has {name}?", "Life", 0, card.record.life or 0)
            return {"life": answers.to(prompt)}
        case "place":
            return {"at": answers.to(_any_hex(state, f"Where does the referee put {name}?"))}
        case "attach":
            hosts = {other.id: () for other in state.in_play() if other.id != unit}
            return {"to": answers.to(prompts.among(state, f"Attach {name} to whom?", hosts))}
        case "spend":
            powers = {power.name: power.name for power in (*card.abilities, *card.spells)}
            return {"name": answers.to(prompts.options(f"What has {name} used?", powers))}
        case "change":
            return _stat_change(name, state, answers)
    return {}


def _stat_change(name: str, state: State, answers: Answers) -> dict[str, Any]:
    stats = {key: label for key, label in state.stat_names.items() if key != "life"}
    stat = answers.to(prompts.options(f"Which stat of {name} changes?", stats))
    by = prompts.number("By how much? Use a minus to lower it.", stats[stat], -MAX_STAT, MAX_STAT)
    change = {"stat": stat, "amount": answers.to(by)}
    turns = answers.to(prompts.options("For how long?", _DURATIONS))
    if turns == "turns":
        turns = answers.to(prompts.number("For how many turns?", "Turns", 1, _MOST_TURNS))
    return change | ({"turns": turns} if turns else {})


def _any_hex(state: State, text: str) -> prompts.Prompt:
    return prompts.among(state, text, dict.fromkeys(state.board, ()))
