"""The referee's steps, which change the position by hand, and what each must ask."""

from typing import Any

from cards.checker import prompts
from cards.checker.prompts import Answers
from cards.engine.passives import powers_of
from cards.engine.state import State
from cards.errors import BadInput
from cards.language import tree
from cards.language.mechanics.counters import PutCounters, StartsWith
from cards.language.record import MAX_STAT
from cards.language.vocabulary import Vocabulary
from cards.scenarios.values import counter_name

LABELS = {
    "set_life": "Set Life",
    "place": "Place",
    "attach": "Attach",
    "detach": "Detach",
    "change": "Change a stat",
    "spend": "Spend a use",
    "add_counters": "Add counters",
    "remove_counters": "Remove counters",
    "grant": "Give a keyword",
    "control": "Change control",
    "bring_in": "Bring in a unit",
    "terrain": "Change terrain",
    "remove": "Remove from play",
}
_DURATIONS = {None: "For the game", "end": "Until end of turn", "turns": "For some turns"}
_MOST_TURNS = 99
_MOST_BUTTONS = 12
#: These need no unit.
_OF_THE_BOARD = ("bring_in", "terrain")


def offered(state: State, unit_id: str) -> dict[str, str]:
    """The steps that could be taken with this unit, and their labels."""
    unit = state.units[unit_id]
    possible = {
        "attach": len(state.in_play()) > 1,
        "detach": bool(unit.host),
        "spend": bool(powers_of(state, unit_id)),
        "remove_counters": bool(unit.counters),
        "grant": bool(state.vocabulary.definitions.of("keyword")),
    }
    return {
        kind: label
        for kind, label in LABELS.items()
        if kind in _OF_THE_BOARD or (unit.in_play and possible.get(kind, True))
    }


def step(
    kind: str, unit: str, state: State, vocabulary: Vocabulary, answers: Answers
) -> dict[str, Any]:
    if kind == "terrain":
        at = answers.to(_any_hex(state, "Which hex changes?"))
        names = {name: name.capitalize() for name in vocabulary.terrains}
        terrain = answers.to(prompts.options("What does it become?", names))
        return {"referee": kind, "at": at, "terrain": terrain}
    if kind == "bring_in":
        return {"referee": kind} | _new_unit(state, answers)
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
            powers = {power.name: power.name for power in powers_of(state, unit)}
            return {"name": answers.to(prompts.options(f"What has {name} used?", powers))}
        case "change":
            return _stat_change(name, state, answers)
        case "add_counters":
            asked = prompts.named(
                f"Which counter does {name} get?", "Counter", known_counters(state)
            )
            counter = counter_name(answers.to(asked), "The counter")
            return {"counter": counter, "number": answers.to(_how_many(counter, MAX_STAT))}
        case "remove_counters":
            held = state.units[unit].counters
            kinds = {kind: f"{kind} ({number})" for kind, number in held.items()}
            counter = answers.to(prompts.options(f"Which counter does {name} lose?", kinds))
            most = min(held[counter], MAX_STAT)
            number = answers.to(_how_many(counter, most)) if most > 1 else 1
            return {"counter": counter, "number": number}
        case "grant":
            return _keyword(name, state, answers) | _duration(answers)
        case "control":
            player = 3 - state.units[unit].player
            asked_for = f"Player {player} takes control of {name}. For how long?"
            return {"player": player} | _duration(answers, asked_for)
    return {}


def _stat_change(name: str, state: State, answers: Answers) -> dict[str, Any]:
    stats = {key: label for key, label in state.stat_names.items() if key != "life"}
    stat = answers.to(prompts.options(f"Which stat of {name} changes?", stats))
    by = prompts.number("By how much? Use a minus to lower it.", stats[stat], -MAX_STAT, MAX_STAT)
    return {"stat": stat, "amount": answers.to(by)} | _duration(answers)


def _duration(answers: Answers, text: str = "For how long?") -> dict[str, Any]:
    turns = answers.to(prompts.options(text, _DURATIONS))
    if turns == "turns":
        turns = answers.to(prompts.number("For how many turns?", "Turns", 1, _MOST_TURNS))
    return {"turns": turns} if turns else {}


def _keyword(name: str, state: State, answers: Answers) -> dict[str, Any]:
    keywords = {each.word: each for each in state.vocabulary.definitions.of("keyword")}
    word = answers.to(prompts.options(f"Which keyword does {name} get?", {k: k for k in keywords}))
    if not (letter := keywords[word].letter):
        return {"keyword": word}
    size = prompts.number(f"What number does {word} have?", letter, 1, MAX_STAT)
    return {"keyword": word, "number": answers.to(size)}


def _new_unit(state: State, answers: Answers) -> dict[str, Any]:
    tokens = [token.name for token in state.vocabulary.tokens][:_MOST_BUTTONS]
    card = answers.to(prompts.named("Which card comes into play?", "Card", tokens, cards=True))
    player = answers.to(prompts.options(f"Whose is {card}?", {1: "Player 1", 2: "Player 2"}))
    at = answers.to(_any_hex(state, f"Where does {card} come in?"))
    return {"card": card.strip(), "player": player, "at": at}


def _how_many(counter: str, most: int) -> prompts.Prompt:
    return prompts.number(f"How many {counter} counters?", "Counters", 1, most)


def known_counters(state: State) -> list[str]:
    """Those on the board, then those that its cards can put there, then those that are defined."""
    units = state.units.values()
    programs = (power.program for unit in units for power in powers_of(state, unit.id))
    nodes = (node for program in programs if program for node in tree.walk(program))
    names = [name for unit in units for name in unit.counters]
    names += [node.name for node in nodes if isinstance(node, PutCounters | StartsWith)]
    names += [each.word for each in state.vocabulary.definitions.of("counter")]
    return list(dict.fromkeys(name.lower() for name in names if name))[:_MOST_BUTTONS]


def _any_hex(state: State, text: str) -> prompts.Prompt:
    return prompts.among(state, text, dict.fromkeys(state.board, ()))
