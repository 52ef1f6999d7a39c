"""Attacking or moving more than once, and attacks and moves that an effect calls for."""

from cards.engine.actions import UNROLLED, Attack, Move
from cards.engine.combat import attack_dice, obstacles, roll_attack
from cards.engine.damage import deal
from cards.engine.durations import after_attacks, run_timers
from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.events import Stopped, refusal, worded
from cards.engine.leaving import check_deaths
from cards.engine.moving import MoveCheck, take_move
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import all_of_kind, units_of
from cards.engine.stack import resolve_top
from cards.engine.stacking import stack_triggers
from cards.engine.state import State, Unit
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.language import tree
from cards.language.mechanics.extra_actions import ExtraActions, MakeAttack, MakeMove
from cards.language.stat_names import StatNames

add_rules("attack.extra", "move.extra")

MAX_WAITING_ATTACKS = 20


@handles(ExtraActions)
class ExtraActionsHandler(TraitHandler[ExtraActions]):
    adds_up = True
    is_gained = False

    def words(self, trait: ExtraActions, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: ExtraActions) -> tuple[str, ...]:
        return (f"{trait.action}.extra",)

    def topic(self, trait: ExtraActions) -> str:
        return f"extra {trait.action}"


def _candidates(state: State, scope: Scope, victim: tree.Ref | None) -> list[str]:
    if isinstance(victim, tree.Chosen):
        return [str(each) for each in all_of_kind(state, scope, victim.kind)]
    return [unit.id for unit in (units_of(state, scope, victim) if victim else state.in_play())]


def _attackable(state: State, unit: Unit, candidates: list[str]) -> list[str]:
    return [each for each in candidates if not any(obstacles(state, unit.id, each))]


@CAN_BEGIN.register(MakeAttack)
def can_attack(state: State, scope: Scope, effect: MakeAttack) -> bool:
    candidates = _candidates(state, scope, effect.victim)
    return any(_attackable(state, u, candidates) for u in units_of(state, scope, effect.who))


@EXECUTIONS.register(MakeAttack)
def attack_now(table: Table, scope: Scope, effect: MakeAttack) -> None:
    for unit in subjects(table, scope, effect.who):
        check_deaths(table)
        candidates = _candidates(table.state, scope, effect.victim)
        if legal := _attackable(table.state, unit, candidates):
            player = table.state.units[unit.id].player
            # A card that names the victim leaves it to its own player, as any other choice.
            player = 0 if effect.victim else player
            question = f"whom does {unit.name} attack?"
            victim = table.ask(scope.origin, question, "unit", legal, "attack.extra", player=player)
            if isinstance(effect.victim, tree.Chosen):
                scope.mentioned[effect.victim] = (victim,)
            _attack(table, scope, unit.id, victim)
            continue
        table.say(f"{unit.name} has no attack to make for {scope.origin.name}.", "attack.extra")
        if len(candidates) == 1:
            table.report(obstacles(table.state, unit.id, candidates[0]))


def _attack(table: Table, scope: Scope, unit: str, victim: str) -> None:
    names = table.state.name(unit), table.state.name(victim)
    table.say(f"{names[0]} attacks {names[1]} for {scope.origin.name}.", "attack.extra")
    # Resolving the triggers may empty the stack, which would count as the attack's end.
    rolled = (*table.state.rolled, Attack(unit, victim, UNROLLED))
    _resolve_triggers_on_attacking(table, scope, unit, victim, rolled)
    table.update(rolled=rolled)
    state = table.state
    if refusals := worded(obstacles(state, unit, victim)):
        table.report(refusals)
        return
    dice = attack_dice(state, unit, victim)
    question, player = f"what does {names[0]} roll on {dice}?", state.units[unit].player
    roll = table.ask(scope.origin, question, "die", dice.totals, "attack.extra", player=player)
    hits = roll_attack(table, state, Attack(unit, victim, roll)) or []
    run_timers(table, after_attacks([unit]))
    scope.facts["damage"] = deal(table, hits, "attack", ("attack.extra",))


def _resolve_triggers_on_attacking(
    table: Table, scope: Scope, unit: str, victim: str, rolled: tuple[Attack, ...]
) -> None:
    """They come before the roll, as in the attack step, and the rest of the stack waits."""
    table.update(rolled=rolled)
    waiting, table.pending_triggers = table.pending_triggers, []
    fire_triggers(table, TriggerEvent("attack", unit, victim, by_attack=True))
    if table.pending_triggers:
        if table.waiting_attacks == MAX_WAITING_ATTACKS:
            text = (
                f"Each attack that {scope.origin.name} calls for sets off another, so this step "
                "gets no ruling. Let it fire only the first time each turn."
            )
            raise Stopped("unknown", [refusal(text, "attack.extra", "ability.trigger")])
        table.waiting_attacks += 1
        table.answers.extendleft(reversed(table.early_answers))
        table.early_answers.clear()
        height, resolution = len(table.state.stack), table.resolution
        stack_triggers(table)
        while len(table.state.stack) > height:
            resolve_top(table)
        table.waiting_attacks, table.resolution = table.waiting_attacks - 1, resolution
    table.pending_triggers = waiting


@CAN_BEGIN.register(MakeMove)
def can_move(state: State, scope: Scope, effect: MakeMove) -> bool:
    checks = (MoveCheck(state, u.id, by_effect=True) for u in units_of(state, scope, effect.who))
    return any(not check.general_refusals for check in checks)


@EXECUTIONS.register(MakeMove)
def move_now(table: Table, scope: Scope, effect: MakeMove) -> None:
    for unit in subjects(table, scope, effect.who):
        check = MoveCheck(table.state, unit.id, by_effect=True)
        if check.general_refusals:
            table.report(check.general_refusals)
            continue
        near = table.state.board.within(check.unit.at, check.move.value)
        places = [place for place in near if not check.refusals(place)]
        question = f"where does {unit.name} move?"
        to = table.ask(scope.origin, question, "hex", places, "move.extra", player=unit.player)
        take_move(table, Move(unit.id, to), by_effect=True)
