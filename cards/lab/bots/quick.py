"""The bot that looks one action ahead."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cards.engine.actions import UNROLLED, Action, Attack, Cast, Move, Play
from cards.engine.combat import attack_refusals
from cards.engine.events import Question
from cards.engine.game import apply
from cards.engine.moving import MoveCheck
from cards.engine.state import Resolving, State
from cards.errors import BadInput
from cards.lab.bots.aiming import Aim
from cards.lab.bots.fighters import Fighter
from cards.lab.bots.judging import outlook, standing
from cards.lab.bots.trials import MOST_ANSWERS_TRIED, spread, usual_answer
from cards.lab.bots.walking import Style, Walker, blow_value
from cards.lab.game import PASS, Choice, Moment, Reply

# An Instant with few uses is held for a moment when it gains this much. In the player's own move
# phase it has to gain more, since the opponent's turn may yet call for it.
_HOLD, _HOLD_IN_OWN_TURN = 0.6, 2.0
_MOST_QUESTIONS = 50


class QuickBot:
    """Plays what prepares the way, moves, plays the rest, and then attacks or casts."""

    #: How many sets of targets it tries for one line.
    breadth = 3

    def __init__(self, seed: str, style: Style | None = None) -> None:
        self.random, self.style = Random(seed), style or Style()
        self._plan: Iterator[Choice] = iter(())
        self._planned_for: tuple[int, str] | None = None
        self._likings: dict[tuple[str, str], float] = {}
        self._aim: Aim | None = None

    def choose(self, moment: Moment) -> Choice:
        self.state, self.player = moment.state, moment.player
        if moment.question and moment.step:
            return self._reply(moment.question, moment.step)
        if moment.stage == "respond":
            return self._instant() or PASS
        if self._planned_for != (self.state.turn, moment.stage):
            self._planned_for = (self.state.turn, moment.stage)
            self._plan = self._move_phase() if moment.stage == "move" else self._declarations()
        return next(self._plan, PASS)

    @property
    def aim(self) -> Aim:
        """Of the present state. A plan reads this again after each action that it yields."""
        if self._aim is None or self._aim.state is not self.state:
            self._aim = Aim(self.state, self.player, self.random, self.breadth)
        return self._aim

    def _own(self) -> list[Fighter]:
        return [each for each in self.aim.fighters.values() if each.player == self.player]

    def _move_phase(self) -> Iterator[Choice]:
        own = self._own()
        yield from self._abilities(own, preparing=True)
        yield from self._moves()
        played = False
        for play in self._abilities(own, preparing=False):
            played = True
            yield play
        if played:
            yield from self._moves()

    def _abilities(self, own: list[Fighter], preparing: bool) -> Iterator[Play | Cast]:
        for fighter in own:
            for power, purposes in fighter.usable:
                if power.is_spell or self.state.units[fighter.id].uses_left(power) == 0:
                    continue
                if preparing and (power.instant or not any(each.prepares for each in purposes)):
                    continue
                least = _HOLD_IN_OWN_TURN if power.instant and power.uses is not None else 0.0
                uses = filter(None, (self.aim.best_use(fighter, each) for each in purposes))
                best = max(uses, key=lambda use: use[0], default=None)
                if best and best[0] > least:
                    yield best[1]

    def _moves(self) -> Iterator[Move]:
        walker = Walker(self.state, self.aim.fighters, self.style, self.random, self._liking)
        # The explorer goes last, when it can see where the others stand.
        for fighter in sorted(walker.own, key=lambda each: (not each.is_engaged, each.is_decisive)):
            while places := MoveCheck(self.state, fighter.id).destinations():
                fighter.at = self.state.units[fighter.id].at
                if (to := walker.destination(fighter, places)) == fighter.at:
                    break
                yield Move(fighter.id, to)
                if not self.state.effects_on(fighter.id, "extra move"):
                    break
            else:
                walker.stays(fighter)

    def _liking(self, fighter: Fighter, terrain: str) -> float:
        """How much better the unit does on that terrain, which is worked out once in a game."""
        if (fighter.id, terrain) not in self._likings:
            state, board = self.state, self.state.board
            for name in {terrain, *board.terrain.values(), board.terrain_at(fighter.at), "grass"}:
                painted = state.changed(board=board.repainted({fighter.at: name}))
                self._likings[fighter.id, name] = round(outlook(painted, self.player).each_turn, 3)
        return self._likings[fighter.id, terrain]

    def _declarations(self) -> Iterator[Attack | Cast]:
        # Declaring changes nothing that matters here, unless a cost is paid.
        aim = self.aim
        enemies = [each for each in aim.fighters.values() if each.player != self.player]
        aimed = dict.fromkeys(aim.fighters, 0.0)
        for fighter in sorted(self._own(), key=lambda each: each.reach):
            if self.state.units[fighter.id].acted == "spell":
                continue
            value, attack, damage = self._best_attack(fighter, enemies, aimed)
            if cast := self._best_spell(aim, fighter, value):
                yield cast
                if self.state.declared and getattr(self.state.declared[-1], "paid", None):
                    aim = self.aim
                continue
            while attack:
                aimed[attack.target] += damage
                yield attack
                if fighter.attacks <= 1:
                    break
                _, attack, damage = self._best_attack(fighter, enemies, aimed)

    def _best_attack(
        self, fighter: Fighter, enemies: list[Fighter], aimed: dict[str, float]
    ) -> tuple[float, Attack | None, float]:
        """Its value, the attack, and the DMG to expect of it."""
        state, options = self.state, []
        # A Reach that counts only against some units isn't among a fighter's numbers.
        near = state.board.around(fighter.at, fighter.reach + (3 if fighter.extra else 0))
        for enemy in enemies if fighter.attacks else ():
            if enemy.at in near:
                chance, damage = fighter.hit(enemy, state.options)
                value = blow_value(enemy, chance, damage, aimed[enemy.id], self.style)
                value -= self._friendly_fire(fighter, enemy, chance)
                options.append((value * fighter.attacks, enemy.id, chance * damage))
        for value, target, expected in sorted(options, reverse=True):
            if value >= 0 and not attack_refusals(state, fighter.id, target):
                return value, Attack(fighter.id, target, UNROLLED), expected
        return 0.0, None, 0.0

    def _friendly_fire(self, fighter: Fighter, enemy: Fighter, chance: float) -> float:
        risk = 0.0
        for unit in self.state.units.values():
            if unit.attachment and unit.attachment.host == enemy.id and unit.player == self.player:
                rider = self.aim.fighters[unit.id]
                stray, damage = fighter.hit(rider, self.state.options)
                risk += max(stray - chance, 0.0) * rider.loss(damage)
        return risk

    def _best_spell(self, aim: Aim, fighter: Fighter, to_beat: float) -> Cast | Play | None:
        unit, chosen = self.state.units[fighter.id], None
        for power, purposes in () if unit.acted else fighter.usable:
            for purpose in purposes if power.is_spell and unit.uses_left(power) != 0 else ():
                if (use := aim.best_use(fighter, purpose)) and use[0] > to_beat:
                    to_beat, chosen = use
        return chosen

    def _instant(self) -> Play | Cast | None:
        """An Instant is for answering: a stack that isn't the player's own, or declarations."""
        state = self.state
        top = state.stack[-1] if state.stack else None
        if top is None and not (state.declared and state.active != self.player):
            return None
        own_play = (
            isinstance(top, Resolving) and state.units[top.origin.source].player == self.player
        )
        if own_play and state.phase != "damage":
            return None
        best, chosen = 0.0, None
        for fighter in self._own():
            for power, purposes in fighter.usable:
                if not power.instant or power.name in fighter.unit.played:
                    continue
                for purpose in purposes if fighter.unit.uses_left(power) != 0 else ():
                    use = self.aim.best_use(fighter, purpose, in_response=True)
                    if use and use[0] > max(best, 0.0 if power.uses is None else _HOLD):
                        best, chosen = use
        return chosen

    def _reply(self, question: Question, step: Action) -> Reply:
        answers = list(question.answers)
        if len(answers) > MOST_ANSWERS_TRIED:
            held = {unit.at for unit in self.state.in_play()}
            likely = [each for each in answers if each in held]
            answers = list(dict.fromkeys([*likely, *spread(answers, MOST_ANSWERS_TRIED)]))

        def score(answer: object) -> float:
            after = _finished(self.state, replace(step, choices=(*step.choices, answer)))  # type: ignore[arg-type]
            return standing(after, self.player) if after else float("-inf")

        return Reply(max(answers, key=score))


def _finished(state: State, step: Action) -> State | None:
    """The state after a step, if its other questions get the usual answers."""
    try:
        for _ in range(_MOST_QUESTIONS):
            outcome = apply(state, step)
            if not outcome.question:
                return outcome.state if outcome.verdict == "legal" else None
            answer = usual_answer(outcome.question.kind, outcome.question.answers)
            step = replace(step, choices=(*step.choices, answer))
    except BadInput:
        pass
    return None
