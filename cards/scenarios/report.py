"""A ruling as plain text, for people."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import fill

from cards.counting import counted
from cards.engine.engagement import engaged
from cards.engine.events import Event, Refusal
from cards.engine.explaining import explain
from cards.engine.hexes import PLAIN_TERRAIN, STANDARD_RADIUS, Hex
from cards.engine.narration import describe_action
from cards.engine.passives import keywords_of
from cards.engine.rules import PROVISIONAL
from cards.engine.state import PHASE_LABELS, State, Unit
from cards.scenarios.runner import Ruling

WIDTH = 100
LARGEST_DRAWN = 2 * STANDARD_RADIUS
_CELL = 4


def report(ruling: Ruling) -> str:
    return "\n".join(_lines(ruling))


def _lines(ruling: Ruling) -> Iterator[str]:
    scenario = ruling.scenario
    title = scenario.title or "Untitled scenario"
    yield from (title, "=" * min(len(title), WIDTH), "")
    yield from drawn_board(scenario.start)
    yield from described_position(scenario.start)
    yield from _said(ruling, ruling.notes)
    played = zip(ruling.states, scenario.steps, ruling.outcomes, strict=False)
    for number, (before, action, outcome) in enumerate(played, 1):
        yield from ("", f"Step {number}. {describe_action(before, action)}")
        yield from _said(ruling, outcome.events)
        yield from _said(ruling, outcome.refusals, f"{outcome.verdict.upper()}: ")
    if len(ruling.states) > 1:
        yield from ("", *described_position(ruling.state))
    yield from (
        "",
        f"Verdict: {ruling.verdict}" + (f" at step {ruling.step}" if ruling.step else ""),
    )
    if ruling.rules:
        yield _wrapped(f"Rules: {_marked(ruling, ruling.rules)}", "")
    yield from _said(ruling, ruling.rewordings, "NOTE: ")
    if ruling.provisional:
        yield "* Provisional: the game's designers have not settled this rule."
    if scenario.expect:
        yield from [f"MISMATCH {each}" for each in ruling.mismatches] or ["As expected."]


def _said(ruling: Ruling, said: Iterable[Event | Refusal], mark: str = "") -> Iterator[str]:
    for each in said:
        rules = f" [{_marked(ruling, each.rules)}]" if each.rules else ""
        yield _wrapped(f"{mark}{each.text}{rules}", "  ")


def _marked(ruling: Ruling, rules: Iterable[str]) -> str:
    provisional = PROVISIONAL - ruling.scenario.confirmed
    return ", ".join(rule + "*" * (rule in provisional) for rule in rules)


def _wrapped(text: str, indent: str) -> str:
    deeper = indent + "    "
    return fill(
        text, WIDTH, initial_indent=indent, subsequent_indent=deeper, break_on_hyphens=False
    )


def drawn_board(state: State) -> Iterator[str]:
    """Each hex shows its units' numbers, else its terrain's initial. A large board is left out."""
    board = state.board
    if board.radius > LARGEST_DRAWN:
        return
    numbers: dict[Hex, list[str]] = defaultdict(list)
    for number, unit in enumerate(state.units.values(), 1):
        numbers[unit.at] += [str(number)] if unit.in_play else []
    for r in range(-board.radius, board.radius + 1):
        row = [place for place in board if place.r == r]
        cells = "".join(_cell(numbers[p], board.terrain_at(p)).center(_CELL) for p in row)
        yield f"  {board.label(row[0]):<4}{' ' * (abs(r) * _CELL // 2)}{cells}".rstrip()
    yield ""


def _cell(numbers: list[str], terrain: str) -> str:
    if not numbers:
        return "." if terrain == PLAIN_TERRAIN else terrain[0].lower()
    listed = ",".join(numbers)
    return listed if len(listed) < _CELL else f"{numbers[0]}+"


def described_position(state: State) -> Iterator[str]:
    if state.winner is None:
        yield f"Turn {state.turn}, player {state.active}. {PHASE_LABELS[state.phase]}."
    else:
        yield "A draw." if state.winner == "draw" else f"Player {state.winner} has won."
    for number, unit in enumerate(state.units.values(), 1):
        yield _wrapped(f"{number}. {unit.name}, player {unit.player}: {_unit(state, unit)}", "  ")
    painted: dict[str, list[str]] = defaultdict(list)
    for place, terrain in state.board.terrain.items():
        if terrain != PLAIN_TERRAIN:
            painted[terrain].append(state.name(place))
    yield from (_wrapped(f"{name}: {', '.join(places)}", "  ") for name, places in painted.items())
    if state.stack:
        yield _wrapped(f"Stack, bottom first: {', '.join(item.name for item in state.stack)}", "  ")


def _unit(state: State, unit: Unit) -> str:
    if not unit.in_play:
        return "has left play."
    facts = [f"{state.name(unit.at)} {list(unit.at)}", f"Life {unit.life} of {unit.printed_life}"]
    facts += [f"attached to {state.name(unit.host)}"] if unit.host else []
    facts += ["engaged"] if engaged(state, unit.id) else []
    facts += [f"{name} ({counted(left, 'turn')} left)" for name, left in unit.turns_left().items()]
    facts += [counted(number, f"{name} counter") for name, number in unit.counters.items()]
    facts += [f"{name} {n or ''}".rstrip() for name, n in keywords_of(state, unit.id).items()]
    explained = (explain(state, unit.id, key) for key in state.stat_names)
    return " ".join([", ".join(facts) + ".", *(each.text for each in explained if each.changes)])
