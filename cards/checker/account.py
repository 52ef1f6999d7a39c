"""The account of a game: its steps, what each did, the verdict, and the rules that they cite."""

from collections.abc import Iterable
from typing import Any

from cards.checker.game import Game, PlayedStep
from cards.engine.caveats import is_ignored, reworded_rules
from cards.engine.events import Event, Refusal, cited
from cards.engine.state import State
from cards.engine.words import series
from cards.models.rulings import VERDICT_LABELS
from cards.rules.book import RuleText, book_of
from cards.rules.html import rule_address
from cards.rulings.outcomes import position, unit_differences

Json = dict[str, Any]

MOST_CHANGES_SHOWN = 6
MOST_LINES_NAMED = 3
MOST_BLANKS_NAMED = 2


def lines(statements: Iterable[Event | Refusal]) -> list[Json]:
    return [{"text": line.text, "rules": list(line.rules)} for line in statements]


def timeline(game: Game) -> list[Json]:
    last = game.state(len(game.steps))
    unplayed = [
        {"text": game.describe(last, written), "verdict": "unplayed", "lines": []}
        for written in game.written[len(game.steps) :]
    ]
    return [_entry(step) for step in game.steps] + unplayed


def _entry(step: PlayedStep) -> Json:
    return {
        "text": step.text,
        "verdict": step.verdict,
        "turn": step.before.turn,
        "player": step.before.active,
        "unit": getattr(step.action, "unit", None),
        "by_hand": any(event.by_hand for event in step.events),
        "lines": lines((*step.events, *step.refusals)),
    }


def verdict(game: Game, at: int) -> Json:
    kind, stopped = game.verdict(at), game.stopped_at(at)
    statements = (
        stopped.refusals if stopped else [e for step in game.steps[:at] for e in step.events]
    )
    ignored = _unread_lines(game.state(at), ignored=True)
    every_rule = cited([*(event for step in game.steps[:at] for event in step.events), *statements])
    return {
        "kind": kind,
        "label": VERDICT_LABELS[kind],
        "without": series(ignored),
        "edits": _ways_round_unread(game, at, ignored),
        "reasons": lines(stopped.refusals if stopped else ()),
        "notes": lines([*_folded(game.notes), *reworded_rules(every_rule, game.edition.reworded)]),
        "rules": cited(statements),
        "by_hand": any(event.by_hand for step in game.steps[:at] for event in step.events),
        "so_far": [] if stopped else _so_far(game, at),
        "way_on": _continuation(game, at - 1) if stopped else None,
    }


def _folded(notes: list[Event]) -> list[Event]:
    """A new stat is blank on every card, and a line for each would push the verdict out of view."""
    blanks = [note for note in notes if note.rules == ("game.stats",)]
    if len(blanks) <= MOST_BLANKS_NAMED:
        return notes
    together = Event(f"{len(blanks)} cards have a blank stat, which counts as 0.", ("game.stats",))
    return [together, *(note for note in notes if note not in blanks)]


def _so_far(game: Game, at: int) -> list[Json]:
    """What the steps have changed so far, or nothing if the list is too long to take in."""
    if not at:
        return []
    changes = unit_differences(position(game.start), position(game.state(at)), game.edition.stats)
    return [each._asdict() for each in changes] if len(changes) <= MOST_CHANGES_SHOWN else []


def _unread_lines(state: State, ignored: bool) -> list[str]:
    """The names of the lines that are ignored, or else of those that keep the verdict open."""
    printed = (power for unit in state.units.values() for power in unit.card.powers)
    powers = (*printed, *state.unread_met)
    return list(
        dict.fromkeys(
            power.name
            for power in powers
            if power.name
            and is_ignored(state, power) == ignored
            and (ignored or power.might_act_by_itself)
        )
    )


def _ways_round_unread(game: Game, at: int, ignored: list[str]) -> list[Json]:
    """The buttons that play on without unread lines, or count them again."""
    names, stopped = _unread_lines(game.state(at), ignored=False), game.stopped_at(at)
    edit: Json = {"do": "ignore"}
    if stopped and (used := stopped.unread_use):
        names, edit = list(dict.fromkeys([*names, used.name])), edit | {"spend": at}
    buttons = []
    if names:
        which = series(names) if len(names) <= MOST_LINES_NAMED else f"{len(names)} unread lines"
        buttons.append({"label": f"Play on without {which}", "edit": edit | {"names": names}})
    if ignored:
        label = "Stop ignoring it" if len(ignored) == 1 else "Stop ignoring them"
        buttons.append({"label": label, "edit": {"do": "ignore-nothing"}})
    return buttons


def _continuation(game: Game, index: int) -> Json | None:
    """The button that lets play continue past the step where it stopped, if there is a way."""
    step = game.steps[index]
    if game.needs_new_roll(index) or (step.question and step.question.kind == "roll"):
        return {"label": "Give its roll", "draft": {"do": "answer"}}
    if step.question:
        return {"label": "Answer it", "draft": {"do": "answer"}}
    if used := step.unread_use:
        draft = {"do": "referee", "name": "spend", "unit": used.unit, "answers": [used.name]}
        return {"label": "Carry on by hand", "draft": draft}
    return None


def wording(game: Game, worded: Any) -> Json:
    """The wording of the rules that the game cites, leaving out those that the page already has."""
    options = str(game.start.options)
    wanted = set(cited(game.notes))
    for step in game.steps:
        wanted.update(cited(step.events), cited(step.refusals))
    match worded:
        case {"for": str(its_options), "rules": list(known)} if its_options == options:
            wanted = {rule for rule in wanted if rule not in known}
    rules = book_of(game.edition.with_options(game.start.options)).rules if wanted else {}
    version = game.edition.version
    return {
        "worded_for": options,
        "rules": {rule.id: _worded(rule, version) for rule in rules.values() if rule.id in wanted},
    }


def _worded(rule: RuleText, version: str) -> Json:
    told = {key: getattr(rule, key) for key in ("number", "title", "provisional", "html")}
    return told | {"url": rule_address(rule.id, version)}
