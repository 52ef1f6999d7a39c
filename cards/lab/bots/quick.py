"""The bot that looks one action ahead."""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from random import Random

from cards.engine.actions import UNROLLED, Action, Answer, Attack, Cast, Move, Play
from cards.engine.events import Question
from cards.engine.game import apply
from cards.engine.listing import can_attack, can_target, can_use, use_of
from cards.engine.moving import MoveCheck
from cards.engine.state import State
from cards.errors import BadInput
from cards.lab.bots.aiming import LIMITED_USE, Aim
from cards.lab.bots.fighters import Fighter
from cards.lab.bots.judging import outlook, standing
from cards.lab.bots.purposes import FORESIGHT, Purpose
from cards.lab.bots.trials import MOST_ANSWERS_TRIED, spread, usual_answer
from cards.lab.bots.walking import Style, Walker, blow_value, leaning
from cards.lab.game import PASS, Choice, Moment, Reply

# An Instant with few uses is held for a moment when it gains this much. In the player's own move
# phase it has to gain more, since the opponent's turn may yet call for it.
_HOLD, _HOLD_IN_OWN_TURN = 0.5, 1.5
_FAR = 4
_MOST_QUESTIONS = 50

Tried = dict[object, tuple[float, int, int]]
"""For each unit and line: its gain when it was last tried, that turn, and how long it rests."""


class QuickBot:
    """Plays what prepares the way, moves, plays the rest, and then attacks or casts."""

    def __init__(self, seed: str, style: Style | None = None) -> None:
        self.random, self.style = Random(seed), style or Style()
        self._plan: Iterator[Choice] = iter(())
        self._planned_for: tuple[int, str] | None = None
        self._likings: dict[tuple[str, str], float] = {}
        self.tried: Tried = {}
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
            known = self._aim.fighters if self._aim else None
            self._aim = Aim(self.state, self.player, self.random, self.style.breadth, known)
        return self._aim

    def _move_phase(self) -> Iterator[Choice]:
        own = [each for each in self.aim.own if any(not power.is_spell for power, _ in each.usable)]
        yield from self._abilities(own, preparing=True)
        yield from self._moves()
        before = self.state
        yield from self._abilities(own, preparing=False)
        if self.state is not before:
            yield from self._moves()

    def _abilities(self, own: list[Fighter], preparing: bool) -> Iterator[Play | Cast]:
        for each in own:
            for power, purposes in each.usable:
                unit = self.state.units[each.id]
                if power.is_spell or power.name in unit.played or unit.uses_left(power) == 0:
                    continue
                # An Instant that isn't a blow is kept for the opponent's turn.
                is_held = power.instant and power.uses is not None
                fitting = [
                    purpose
                    for purpose in purposes
                    if (purpose.prepares or not preparing) and (purpose.harm or not is_held)
                ]
                if fitting and (fighter := self.aim.fighters.get(each.id)):
                    least = _HOLD_IN_OWN_TURN if is_held else 0.0
                    if play := self._best_use(self.aim, fighter, fitting, least):
                        yield play

    def _best_use(
        self, aim: Aim, fighter: Fighter, purposes: list[Purpose], to_beat: float
    ) -> Cast | Play | None:
        """A line that fell short when it was last tried is left alone for a while."""
        chosen, turn = None, self.state.turn
        for purpose in purposes:
            key = (fighter.id, purpose.way)
            gain, tried_in, rest = self.tried.get(key, (0.0, turn, 0))
            is_resting = 0 < turn - tried_in <= 2 * rest and not (purpose.only_life and gain)
            if (is_resting and gain <= to_beat) or not fighter.could_use(purpose.way):
                continue
            if use := aim.best_use(fighter, purpose):
                is_better = use[1] is not None and use[0] > to_beat
                is_early = purpose.only_life or aim.gap(fighter) > _FAR
                rest = (
                    0 if is_better else min(1 if is_early else 2 * rest or 1, self.style.patience)
                )
                self.tried[key] = (
                    use[0] if use[1] else 0.0,
                    turn,
                    rest,
                )
                if is_better:
                    to_beat, chosen = use
        return chosen

    def _moves(self) -> Iterator[Move]:
        walker = Walker(
            self.state, self.aim.fighters, self.style, self.random, self._liking, self._is_idle
        )
        # The explorer goes last, when it can see where the others stand.
        for fighter in sorted(walker.own, key=lambda each: (not each.is_engaged, each.is_decisive)):
            if fighter.unit.attachment or (fighter.is_engaged and not fighter.extra):
                walker.stays(fighter)
                continue
            while places := MoveCheck(self.state, fighter.id).destinations():
                if (to := walker.destination(fighter, places)) == fighter.at:
                    break
                yield Move(fighter.id, to)
                if not (fighter.extra and self.state.effects_on(fighter.id, "extra move")):
                    break
                fighter = self.aim.fighters.get(fighter.id, fighter)

    def _is_idle(self, fighter: Fighter, purpose: Purpose) -> bool:
        """Whether the line gained nothing when it was last tried, so isn't worth moving for."""
        return not self.tried.get((fighter.id, purpose.way), (1.0,))[0]

    def _liking(self, fighter: Fighter, terrain: str) -> float:
        """How much better the unit does on that terrain, which is worked out once in a game."""
        if (fighter.id, terrain) not in self._likings:
            state, board = self.state, self.state.board
            for name in {terrain, *board.terrain.values(), board.terrain_at(fighter.at), "grass"}:
                painted = state.changed(board=board.repainted({fighter.at: name}))
                self._likings[fighter.id, name] = round(outlook(painted, self.player).each_turn, 3)
        return self._likings[fighter.id, terrain]

    def _declarations(self) -> Iterator[Attack | Cast | Play]:
        # Declaring changes nothing that matters here, unless a cost is paid.
        aim = self.aim
        aimed = dict.fromkeys(aim.fighters, 0.0)
        for fighter in sorted(aim.own, key=lambda each: each.reach):
            unit = self.state.units[fighter.id]
            spells = [
                purpose
                for power, purposes in (() if unit.acted else fighter.usable)
                if power.is_spell and unit.uses_left(power) != 0
                for purpose in purposes
            ]
            plain = [each for each in spells if each.plain_damage]
            blow = self._best_blow(aim, fighter, plain, aimed)
            # Most of what a spell gives has run out before units that are far apart can meet.
            if spells and aim.gap(fighter) > _FAR:
                spells = [each for each in spells if each.only_life or each.turns >= FORESIGHT - 1]
            others = [each for each in spells if not each.plain_damage]
            to_beat = self._plain_value(aim, blow[0], blow[2]) if blow else 0.0
            if others and (cast := self._best_use(aim, fighter, others, to_beat)):
                yield cast
                if self.state.declared and getattr(self.state.declared[-1], "paid", None):
                    aim = self.aim
                continue
            while blow:
                _, action, target, damage = blow
                aimed[target] = aimed.get(target, 0.0) + damage
                yield action
                blow = self._best_blow(aim, fighter, [], aimed) if fighter.attacks > 1 else None

    def _plain_value(self, aim: Aim, value: float, target: str) -> float:
        """What a spell has to gain to beat a blow, without the leanings that chose its target."""
        return value / leaning(aim.fighters[target], self.style) * self.style.thrift

    def _best_blow(
        self, aim: Aim, fighter: Fighter, spells: list[Purpose], aimed: dict[str, float]
    ) -> tuple[float, Attack | Cast | Play, str, float] | None:
        """Of its attacks and plain DMG spells: the value, action, target and DMG to expect."""
        state, style = self.state, self.style
        options: list[tuple[float, str, float, Purpose | None]] = []
        # A Reach that counts only against some units isn't among a fighter's numbers.
        reach = fighter.reach + (3 if fighter.extra else 0)
        for enemy in aim.enemies:
            distance, before = fighter.at.distance(enemy.at), aimed.get(enemy.id, 0.0)
            if fighter.attacks and distance <= reach:
                chance, damage = fighter.hit(enemy)
                value = blow_value(enemy, chance, damage, before, style)
                value -= self._friendly_fire(aim, fighter, enemy, chance)
                options.append((value * fighter.attacks, enemy.id, chance * damage, None))
            for spell in spells:
                if spell.way.range is None or distance <= spell.way.range + fighter.range:
                    dealt = fighter.damage_by(spell, enemy)
                    value = blow_value(enemy, enemy.exposure or 1.0, dealt, before, style)
                    options.append((value - LIMITED_USE, enemy.id, dealt, spell))
        unit = state.units[fighter.id]
        for value, target, expected, by in sorted(options, key=itemgetter(0), reverse=True):
            if value < 0:
                break
            if by is None:
                if can_attack(state, unit.id, target):
                    return value, Attack(unit.id, target, UNROLLED), target, expected
            elif can_use(state, unit, by.way) and can_target(state, unit, by.way, (target,)):
                return value, use_of(unit, by.way, (target,)), target, expected
        return None

    def _friendly_fire(self, aim: Aim, fighter: Fighter, enemy: Fighter, chance: float) -> float:
        risk = 0.0
        for rider in aim.own:
            if rider.unit.attachment and rider.unit.attachment.host == enemy.id:
                stray, damage = fighter.hit(rider)
                risk += max(stray - chance, 0.0) * rider.loss(damage)
        return risk

    def _instant(self) -> Play | Cast | None:
        """An Instant is for answering what the opponent has declared or put on the stack."""
        state, units = self.state, self.state.units
        sources = (item.source for item in state.stack)
        is_theirs = any(units[each].player != self.player for each in sources if each)
        if not (is_theirs or (state.active != self.player and (state.declared or state.stack))):
            return None
        best, chosen, aim = 0.0, None, self.aim
        for fighter in aim.own:
            for power, purposes in fighter.usable:
                unit = fighter.unit
                if not power.instant or power.name in unit.played or unit.uses_left(power) == 0:
                    continue
                for purpose in (each for each in purposes if self._may_answer(fighter, each)):
                    use = aim.best_use(fighter, purpose, in_response=True)
                    if use and use[1] and use[0] > max(best, _HOLD * (power.uses is not None)):
                        best, chosen = use
        return chosen

    def _may_answer(self, fighter: Fighter, purpose: Purpose) -> bool:
        """A change to who hits whom has to come before the roll, and a shield is best after it."""
        if purpose.only_on_itself and fighter.id not in self.aim.under_fire:
            return False
        if self.state.phase == "damage":
            return not purpose.before_the_roll
        return not (purpose.shields and self.state.declared)

    def _reply(self, question: Question, step: Action) -> Reply:
        answers = list(question.answers)
        if len(answers) > MOST_ANSWERS_TRIED:
            held = {unit.at for unit in self.state.in_play()}
            likely = [each for each in answers if each in held]
            answers = list(dict.fromkeys([*likely, *spread(answers, MOST_ANSWERS_TRIED)]))

        def score(answer: Answer) -> float:
            after = _finished(self.state, replace(step, choices=(*step.choices, answer)))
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
