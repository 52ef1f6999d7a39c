"""Plays a script in the engine, and keeps what could be seen after each deed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from cards.engine import actions
from cards.engine.actions import Action, Answer
from cards.engine.choices import choices
from cards.engine.combat import attack_dice
from cards.engine.events import Question
from cards.engine.game import apply
from cards.engine.hexes import Hex
from cards.engine.mechanics.conditions import MET
from cards.engine.passives import keywords_of
from cards.engine.state import State
from cards.language.entries import Entry
from cards.scenarios.results import unit_result
from cards.staging.documents import PROP_ABILITY, prop_name
from cards.staging.positions import OPEN_HEXES, SOURCE
from cards.staging.scripts import Deed

MAX_QUESTIONS = 30
MAX_WAYS_TO_USE = 300

View = dict[tuple[str, str], Any]
"""Each fact that a player could see, by its unit and its name."""


class Stuck(Exception):
    """The script can't go on."""


class Rehearsal:
    """Unless `uses_line`, the line is left unused: that is the game to compare with.

    `mode` is the one to choose where the line has a choice of them, or 0 for any.
    """

    def __init__(self, start: State, entry: Entry, seed: int, uses_line: bool, mode: int) -> None:
        self.state, self.entry, self.seed, self.uses_line = start, entry, seed, uses_line
        self.mode, self.chose_mode = mode, False
        self.conditions_met: set[str] = set()
        self.steps: list[Action] = []
        self.script: list[Deed] = []
        self.views, self.states = [self._view()], [start]
        self.refused = False
        """Whether the deed after the last of `views` was illegal. It ends `steps` and `script`."""

    def run(self, script: Sequence[Deed]) -> "Rehearsal":
        for deed in script:
            self.script.append(deed)
            try:
                self._do(deed)
            except Stuck:
                self.refused = True
                break
            self.views.append(self._view())
            self.states.append(self.state)
        return self

    def _do(self, deed: Deed) -> None:
        if deed.verb == "end turn":
            return self._step(actions.EndTurn())
        if deed.verb == "remove":
            self._step(actions.Remove(deed.unit))
        elif deed.verb == "arrive":
            source = self.state.units[SOURCE]
            self._step(actions.BringIn(source.card.record, source.player, OPEN_HEXES[0]))
        elif deed.verb == "use":
            self._use(deed)
        else:
            self._wait_for_turn(deed.unit, moving=deed.verb in ("move", "play", "Sting"))
            self._step(self._action(deed))
        if not deed.answered:
            self._finish()

    def _action(self, deed: Deed) -> Action:
        if isinstance(deed.other, Hex):
            return actions.Move(deed.unit, deed.other)
        if deed.verb == "play":
            return actions.Play(deed.unit, prop_name(PROP_ABILITY))
        if deed.verb == "Sting":
            return actions.Play(deed.unit, prop_name(deed.verb), (deed.other,))
        if deed.verb in ("hit", "miss"):
            return actions.Attack(deed.unit, deed.other, self._roll(deed.unit, deed.other, deed))
        return actions.Cast(deed.unit, prop_name(deed.verb), (deed.other,))

    def _roll(self, unit: str, target: str, deed: Deed) -> int:
        """A roll that only just hits or misses on printed stats, so that any bonus shows."""
        attacker, defender = (self.state.units[each].card.stats for each in (unit, target))
        added = 0 if self.state.options.rolls_atk_dice else attacker["atk"] or 0
        needed = (defender["def"] or 0) - added - (deed.verb == "miss")
        totals = attack_dice(self.state, unit, target).totals
        if deed.extreme:
            return totals[-1] if deed.verb == "hit" else totals[0]
        return min(max(needed, totals[0]), totals[-1])

    def _wait_for_turn(self, unit_id: str, moving: bool) -> None:
        for _ in range(2):
            state, unit = self.state, self.state.units[unit_id]
            in_time = state.phase == "move" or (state.phase == "declare" and not moving)
            if state.active == unit.player and in_time:
                return
            self._step(actions.EndTurn())

    def _use(self, deed: Deed) -> None:
        if not self.entry.instant:
            self._wait_for_turn(SOURCE, moving=not self.entry.is_spell)
        if not self.uses_line:
            # Casting ends the move phase. Unless it ends here too, later deeds fall in other turns.
            if self.entry.is_spell and self.state.phase == "move":
                self._step(actions.AttackStep())
            return
        fitting = self._ways()
        ways = [deed.action] if deed.action else list(islice(fitting, MAX_WAYS_TO_USE))
        if not ways:
            raise Stuck
        random = Random(self.seed)
        random.shuffle(ways)
        way = max(ways, key=self._fitness) if random.random() < 0.8 else ways[0]
        self.script[-1] = deed._replace(action=way)
        self.chose_mode |= self.mode in getattr(way, "modes", ())
        self._step(way)

    def _ways(self) -> Iterator[Action]:
        open_to = choices(self.state, SOURCE)
        for choice in (*open_to.spells, *open_to.abilities):
            if not choice.power.name.startswith(prop_name("")):
                chosen = [each for each in choice.by_mode if self.mode in each.modes] or [choice]
                yield from (way for each in chosen for way in each.actions())

    def _fitness(self, way: Action) -> int:
        """Many different targets, near the others and away from the source, show the most."""
        targets = set(getattr(way, "targets", ())) - {SOURCE, self.state.units[SOURCE].at}
        near = (each for each in targets if isinstance(each, Hex) and each.distance(Hex(0, 0)) < 3)
        return 2 * len(targets) + len(list(near)) - len(targets & {"enemy-2", "ally-2"})

    def _finish(self) -> None:
        if self.state.declared and self.state.winner is None:
            self._step(actions.AttackStep())
        if self.state.stack and self.state.winner is None:
            self._step(actions.Resolve())

    def _step(self, action: Action) -> None:
        outcome = apply(self.state, action)
        while outcome.verdict == "unknown" and outcome.question:
            if len(action.choices) == MAX_QUESTIONS:
                raise Stuck
            action = replace(action, choices=(*action.choices, self._answer(outcome.question)))
            outcome = apply(self.state, action)
        self.steps.append(action)
        if outcome.verdict != "legal":
            raise Stuck
        self.state = outcome.state
        self.conditions_met |= {each.text for each in outcome.events if each.text.endswith(MET)}

    def _answer(self, question: Question) -> Answer:
        if question.kind == "yes-no":
            return True
        if question.labels and self.mode in question.answers:
            self.chose_mode = True
            return self.mode
        # The same question gets the same answer in both games, so that only the line differs.
        random = Random(f"{self.seed} {question.text}")
        if question.kind == "die" and random.random() < 0.7:
            return question.answers[-1]
        return random.choice(question.answers)

    def _view(self) -> View:
        state = self.state
        view: View = {("", "terrain"): dict(state.board.terrain)}
        for name, unit in state.units.items():
            facts = unit_result(state, name)
            del facts["turns_left"]
            # Spending a use shows nothing about a line, so only those of the props are seen.
            facts["uses"] = {k: v for k, v in facts["uses"].items() if k != self.entry.name}
            facts["effects"] = len(unit.effects)
            facts["keywords"] = keywords_of(state, name) if state.defined and unit.in_play else {}
            view |= {(name, key): value for key, value in facts.items()}
        return view
