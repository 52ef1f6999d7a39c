"""Tries positions and scripts, keeps the one where the line does the most, and trims it.

What a line does is found by playing each script twice, with the line and without it. So the search
knows no mechanic, and a new one can be watched as soon as the engine plays it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from cards.edition import Edition
from cards.engine.actions import Action
from cards.engine.state import State
from cards.errors import BadInput
from cards.language import tree as t
from cards.language.entries import HEADINGS, Entry
from cards.language.keyword_texts import keyword_readings
from cards.language.mechanics.costs import ChooseX, Cost, UnlessPaid
from cards.language.mechanics.counters import EachInTurn
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.modes import Mode, Modes
from cards.language.reading import Reading
from cards.language.record import CardRecord
from cards.language.template import write_template
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import Ruling, play
from cards.scenarios.steps import write_step
from cards.staging.differences import Shown, differences
from cards.staging.documents import scenario
from cards.staging.positions import LIFE, Mentioned, Position, draw_position
from cards.staging.rehearsals import Rehearsal
from cards.staging.scripts import Deed, draw_script
from cards.staging.trimming import BARE, simpler_ways

#: How many trials are made: at most, and once one has shown something.
MAX_TRIALS = 250
ENOUGH_TRIALS = 60

# An effect that merely sits on a unit counts for less than one that is seen to work, and a death
# hides how much DMG was dealt.
_WORTH = {"effects": 0.2, "keywords": 0.2, "engaged": 0.01, "in_play": 0.9}
_SOMETHING = 0.9
# An effect under "if" may change only what another changes too, so its happening counts by itself.
_CONDITION_MET = 0.3

_WITHOUT_RESULT = (
    Cost,
    t.If,
    t.May,
    t.Together,
    t.Watch,
    t.Choose,
    t.Roll,
    t.Reckon,
    ChooseX,
    UnlessPaid,
    EachInTurn,
)


@dataclass(frozen=True)
class Staged:
    scenario: dict[str, Any]
    """As a file or a checker link holds it, with all of its cards."""
    ruling: Ruling
    compared: tuple[State, State]
    """How the steps that aren't refused end, with the line and without it."""
    shows_something: bool
    allowed: Action | None
    """The step that would be refused without the line, if there is one."""
    modes: tuple[str, ...]
    """The text of each mode that could have been staged."""


class Trial(NamedTuple):
    position: Position
    script: tuple[Deed, ...]
    seed: int
    shown: frozenset[Shown]
    played: Rehearsal
    without: Rehearsal

    @property
    def worth(self) -> float:
        """About how many of the line's effects are seen to work."""
        met = min(len(self.played.conditions_met), 2) if self.shown else 0
        return sum(_WORTH.get(each.fact, 1) for each in self.shown) + met * _CONDITION_MET


def stage(record: CardRecord, edition: Edition, mode: int = 1) -> Staged:
    """Stage the card's text, which is one line under its heading. The result is always the same.

    `mode` is the one that is chosen, if the line has a choice of them.
    """
    vocabulary = edition.with_records([record]).vocabulary
    readings = read_card(record.text, vocabulary)
    if not readings or any(reading.program is None for reading in readings):
        raise BadInput("The checker doesn't understand this line, so it can't play it.")
    meant = _keyword_lines(readings[0].program, vocabulary) if readings[0].keyword else []
    search = _Search(record, meant or readings, edition, mode)
    best = search.trimmed(search.best())
    document = scenario(record, best.position, best.script, edition)
    document = {"title": f"{record.name}: {readings[0].entry.name}", **document}
    document["steps"] = [write_step(step) for step in best.played.steps]
    ruling = play(read_scenario(document, edition))
    allowed = best.without.steps[-1] if best.without.refused and not ruling.stop else None
    compared = ruling.state, best.without.state
    if ruling.stop:
        compared = [*zip(best.played.states, best.without.states, strict=False)][-1]
    return Staged(document, ruling, compared, bool(best.shown), allowed, search.modes)


def line_alone(entry: Entry, is_keyword: bool = False) -> str:
    """The text of a card that has only this line."""
    return f"{HEADINGS['abilities']}\n-{entry.name}" if is_keyword else write_template([entry])


def _keyword_lines(program: t.Program | None, vocabulary: Vocabulary) -> list[Reading]:
    """The understood lines of the keywords that it gives."""
    keywords = t.find(program, Keyword)
    return [one for each in keywords for one in keyword_readings(each, vocabulary) if one.program]


class _Search:
    def __init__(
        self, record: CardRecord, readings: Sequence[Reading], edition: Edition, mode: int
    ) -> None:
        self.record, self.edition, self.entry = record, edition, readings[0].entry
        self.programs = tuple(reading.program for reading in readings if reading.program)
        choice = next(iter(t.find(self.programs[0], Modes)), None)
        modes = t.find(choice, Mode)
        self.modes = tuple(each.text for each in modes)
        self.mode = mode if 1 <= mode <= len(modes) else 0
        effects = t.find(modes[mode - 1].effects if self.mode else self.programs, t.Effect)
        results = sum(not isinstance(each, _WITHOUT_RESULT) for each in effects)
        # A little is taken off, since a death counts for a little less than a whole result.
        self.wanted = max(results, 1) + (choice.least - 1 if choice and self.mode else 0) - 0.25

    def best(self) -> Trial:
        mentioned, program = Mentioned.in_programs(self.programs), self.programs[0]
        # With no Range to keep within, units stand apart or else within the source's Reach.
        reaches = [2, self.record.reach or 0] if self.entry.range is None else [self.entry.range]
        given = _keyword_lines(program, self.edition.vocabulary)
        programs = (program, *(each.program for each in given if each.program))
        best = self.trial(Position(BARE), (), 0)
        for seed in range(MAX_TRIALS):
            if best.worth >= self.wanted or (best.worth >= _SOMETHING and seed > ENOUGH_TRIALS):
                break
            random = Random(seed)
            wildness = 0 if seed < 3 else random.choice([0.2, 0.6, 1])
            reach = reaches[seed % len(reaches)]
            position = draw_position(mentioned, reach, self.record.life or LIFE, wildness, random)
            script = draw_script(programs, self.entry.instant, position, wildness, random)
            try:
                trial = self.trial(position, script, seed)
            except BadInput:
                continue  # The team's own rules can make a drawn position impossible.
            usable = not trial.played.refused and bool(trial.script)
            if trial.worth > best.worth or (usable and not best.script and not best.shown):
                best = trial
        return best

    def trial(self, position: Position, script: tuple[Deed, ...], seed: int) -> Trial:
        played = self._rehearse(self.record, position, script, seed, True)
        # A line that is cast or played does nothing until then, so it can stay on the card.
        used = any(deed.verb == "use" for deed in script)
        blank = self.record if used else replace(self.record, text="")
        script = tuple(played.script)
        without = self._rehearse(blank, position, script, seed, False)
        is_other_mode = self.mode and not played.chose_mode
        shown = frozenset() if is_other_mode else differences(played, without)
        return Trial(position, script, seed, shown, played, without)

    def _rehearse(
        self,
        record: CardRecord,
        position: Position,
        script: tuple[Deed, ...],
        seed: int,
        uses_line: bool,
    ) -> Rehearsal:
        document = scenario(record, position, script, self.edition)
        start = read_scenario(document, self.edition).start
        return Rehearsal(start, self.entry, seed, uses_line, self.mode).run(script)

    def trimmed(self, trial: Trial) -> Trial:
        """Without each deed, unit and detail that the line can do the same without."""
        enough = min(trial.worth, self.wanted)
        while trial.shown:
            tries = (
                self.trial(*each, trial.seed) for each in simpler_ways(trial.position, trial.script)
            )
            simpler = next((each for each in tries if _as_good(each, trial, enough)), None)
            if simpler is None:
                break
            trial = simpler
        return trial


def _as_good(simpler: Trial, trial: Trial, enough: float) -> bool:
    """It may lose a side effect, but must keep a step that is allowed or refused."""
    verdicts = {each for each in trial.shown if each.fact == "verdict"}
    return simpler.worth >= enough and simpler.shown >= verdicts
