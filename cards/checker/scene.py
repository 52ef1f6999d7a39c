"""What the page shows of one state: the board, the turn, the stack and the selected unit."""

from collections.abc import Iterable, Mapping
from typing import Any

from cards.checker import referee
from cards.checker.drafts import NO_TARGET, TURN_STEPS, lacks_target
from cards.checker.game import PlayedStep
from cards.checker.prompts import choice
from cards.counting import counted
from cards.diagrams.arrows import aims, arrow
from cards.edition import Edition
from cards.edition.notation import Notation
from cards.engine.choices import PowerChoice, choices
from cards.engine.events import Refusal, Refusals
from cards.engine.explaining import explain
from cards.engine.narration import describe_action
from cards.engine.passives import powers_of
from cards.engine.powers import unread
from cards.engine.state import PHASE_LABELS, CombatDamage, Resolving, State, Unit
from cards.rulings.diagrams import hexes, terrain_colours, tokens
from cards.rulings.outcomes import position
from cards.styled_html import styled

Json = dict[str, Any]

_MODES = {"passive": "Passive", "triggered": "Triggered"}


def board(edition: Edition, state: State, last: PlayedStep | None) -> Json:
    aimed = [aim for action in state.declared for aim in aims(state, action)]
    if last and last.action not in state.declared:
        aimed += aims(last.before, last.action, refused=last.verdict != "legal")
    drawn = position(state)
    for order, unit in enumerate(drawn["units"]):
        card = state.units[unit["id"]].card
        unit["unread"] = any(power.mode == "unread" for power in powers_of(state, unit["id"]))
        unit["full_life"], unit["order"] = card.record.life, order
    placed = tokens(drawn["units"])
    return {
        "radius": state.board.radius,
        "hexes": hexes(state.board, state.board, terrain_colours(edition)),
        "tokens": placed,
        "arrows": [arrow(aim, placed) for aim in aimed],
        "gone": [unit for unit in drawn["units"] if not unit["in_play"]],
    }


def turn(state: State) -> Json:
    offered = _turn_steps(state)
    return {
        "number": state.turn,
        "active": state.active,
        "phase": PHASE_LABELS[state.phase],
        "winner": state.winner,
        "declared": [describe_action(state, action) for action in state.declared],
        "stack": [
            {"name": item.name, "detail": _stack_detail(state, item)} for item in state.stack[::-1]
        ],
        # Always in one order, so that "End turn" never moves from under the pointer.
        "steps": [
            {"do": do, "label": label, "likeliest": do == offered[0]}
            for do, label in TURN_STEPS.items()
            if do in offered
        ],
    }


def _turn_steps(state: State) -> list[str]:
    """The steps that advance the turn, the likeliest first, without those that would do nothing."""
    if state.winner:
        return []
    resolving = ["resolve", "resolve_one"][: len(state.stack)]
    if state.phase == "damage":
        return [*resolving, "end_turn"]
    if state.declared:
        return ["attack_step", *resolving, "end_turn"]
    return [*resolving, "end_turn", "attack_step"]


def _stack_detail(state: State, item: Resolving | CombatDamage) -> str:
    targets = ", ".join(map(state.name, item.targets))
    source = state.name(item.source) if item.source else ""
    return f"{source} → {targets}".strip() if targets else source


def sheet(state: State, unit_id: str, notation: Notation) -> Json:
    """The panel for the selected unit: its stats, its effects and the actions that it could try."""
    unit, open_to = state.units[unit_id], choices(state, unit_id)
    return {
        "id": unit_id,
        "stats": [_stat(state, unit_id, key) for key in _stats_shown(state, unit)],
        "life_label": state.stat_names["life"],
        "effects": _effects(unit),
        "known_counters": referee.known_counters(state),
        "moves": [list(at) for at, refusals in open_to.moves.items() if not refusals],
        "attacks": [target for target, refusals in open_to.attacks.items() if not refusals],
        "why_no_attack": {
            target: " ".join(each.text for each in refusals)
            for target, refusals in open_to.attacks.items()
            if refusals and state.active == unit.player != state.units[target].player
        },
        "actions": [
            _basic(
                "move",
                _again("Move", unit.moved, open_to.moves),
                open_to.moves.values(),
                "It can reach no hex.",
            ),
            _basic(
                "attack",
                _again("Attack", unit.acted == "attack", open_to.attacks),
                open_to.attacks.values(),
                NO_TARGET,
            ),
        ],
        "powers": [
            _power(state, unit_id, each, notation) for each in (*open_to.abilities, *open_to.spells)
        ],
        "referee": [
            {"name": name, "label": label}
            for name, label in referee.offered(state, unit_id).items()
        ],
    }


def _again(label: str, done: bool, candidates: Mapping[Any, Refusals]) -> str:
    return f"{label} again" if done and not all(candidates.values()) else label


def _stats_shown(state: State, unit: Unit) -> list[str]:
    """Those on its card, and a hidden one while an effect changes it. Life is shown apart."""
    shown = state.vocabulary.schema.stats_on(unit.card.record)
    keys = (key for key in state.stat_names if key != "life")
    return [key for key in keys if key in shown or state.effects_on(unit.id, key, None)]


def _effects(unit: Unit) -> list[str]:
    """The unit's lasting effects. Changes to stats are left out, as each stat shows its own."""
    stats = unit.card.stat_names
    lines = [f"{e.name}: {e.describe(stats)}." for e in unit.effects if e.topic not in stats]
    if unit.attachment and (turns := unit.attachment.timer.turns):
        lines.append(f"{unit.attachment.name}: attached for {counted(turns, 'turn')}.")
    if unit.lifespan and unit.in_play:
        lines.append(f"{unit.lifespan.name}: in play{unit.lifespan.timer.describe()}.")
    return lines


def _stat(state: State, unit_id: str, key: str) -> Json:
    explanation = explain(state, unit_id, key)
    return {
        "label": state.stat_names[key],
        "value": explanation.value,
        "change": explanation.value - (explanation.printed or 0),
        "source": explanation.text if explanation.changes else "",
    }


def _basic(do: str, label: str, refusals: Iterable[tuple[Refusal, ...]], otherwise: str) -> Json:
    """The Move or Attack button. If no choice is legal, it gives a reason that they all share."""
    each = list(refusals)
    shared = (
        [reason for reason in each[0] if all(reason in other for other in each)] if each else []
    )
    button = choice(do, label, shared[:1])
    return button | {"legal": False, "why": button["why"] or otherwise} if all(each) else button


def _power(state: State, unit_id: str, option: PowerChoice, notation: Notation) -> Json:
    power = option.power
    left = state.units[unit_id].uses_left(power)
    facts = [
        _MODES.get(power.mode, "Spell" if power.is_spell else "Ability"),
        "Instant" if power.instant else "",
        "" if power.range is None else f"Range {power.range}",
        "" if power.uses is None else f"{left} of {power.uses} left",
        "Has a cost" if power.cost else "",
        f"From the {source.sort} {source.word}" if (source := power.definition) else "",
    ]
    no_target = not option.refusals and lacks_target(option)
    button = choice("cast" if power.is_spell else "play", power.name, option.refusals[:1])
    return button | {
        "legal": button["legal"] and not no_target,
        "why": button["why"] or (NO_TARGET if no_target else ""),
        "facts": " · ".join(filter(None, facts)),
        "html": styled(power.text, notation),
        "unread": option.unread,
        "only_unread": option.refusals == (unread(state.units[unit_id], power),),
        "automatic": power.mode in _MODES,
    }
