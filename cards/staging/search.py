"""Tries positions and scripts, keeps the one where the line does the most, and trims it.

What a line does is found by playing each script twice, with the line and without it. So the search
knows no mechanic, and a new one can be watched as soon as the engine plays it.
"""

from collections.abc import Iterator, Sequence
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
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.modes import Mode
from cards.language.reading import Reading
from cards.language.record import CardRecord
from cards.language.template import write_template
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import Ruling, play
from cards.scenarios.steps import write_step
from cards.staging.documents import scenario
from cards.staging.positions import LIFE, Mentioned, Piece, Position, draw_position
from cards.staging.rehearsals import Rehearsal
from cards.staging.scripts import Deed, draw_script

#: How many trials are made: at most, and once one has shown something.
MAX_TRIALS = 250
ENOUGH_TRIALS = 40

_WITHOUT_RESULT = (Cost, t.If, t.May, t.Together, t.Watch, t.Choose, t.Roll, t.Reckon)


@dataclass(frozen=True)
class Staged:
    scenario: dict[str, Any]
    """As a file or a checker link holds it, with all of its cards."""
    ruling: Ruling
    without: State
    """How the same steps end if the line isn't there."""
    shows_something: bool
    allowed: Action | None
    """The step that would be refused without the line, if there is one."""
    modes: tuple[str, ...]
    """The text of each mode that could have been staged."""


class Trial(NamedTuple):
    position: Position
    script: tuple[Deed, ...]
    seed: int
    shown: frozenset[str]
    """The sorts of fact that the line changed, such as "life" and "at"."""
    played: Rehearsal
    without: Rehearsal

    @property
    def worth(self) -> float:
        """An effect that merely sits on a unit counts for less than one that is seen to work."""
        main = self.shown - {"effects", "keywords", "engaged", "in_play"}
        return len(main) or len(self.shown) / 4


def stage(record: CardRecord, edition: Edition, mode: int = 1) -> Staged:
    """Stage the card's text, which is one line under its heading. The result is always the same.

    `mode` is the one that is chosen, if the line is cast or played with a choice of them.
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
    return Staged(document, ruling, best.without.state, bool(best.shown), allowed, search.modes)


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
        is_chosen = self.programs[0].timing not in ("passive", "triggered")
        modes = t.find(self.programs[0], Mode) if is_chosen else []
        self.modes = tuple(each.text for each in modes)
        self.mode = mode if 1 <= mode <= len(modes) else 0
        self.wanted_of = modes[mode - 1].effects if self.mode else self.programs

    def best(self) -> Trial:
        mentioned, program = Mentioned.in_programs(self.programs), self.programs[0]
        effects = t.find(self.wanted_of, t.Effect)
        wanted = len({type(each) for each in effects if not isinstance(each, _WITHOUT_RESULT)})
        # With no Range to keep within, units stand apart or else within the source's Reach.
        reaches = [2, self.record.reach or 0] if self.entry.range is None else [self.entry.range]
        given = _keyword_lines(program, self.edition.vocabulary)
        programs = (program, *(each.program for each in given if each.program))
        best = self.trial(Position(_BARE), (), 0)
        for seed in range(MAX_TRIALS):
            if best.worth >= max(wanted, 1) or (best.worth >= 1 and seed > ENOUGH_TRIALS):
                break
            random = Random(seed)
            wildness = 0 if seed < 3 else random.choice([0.2, 0.6, 1])
            reach = reaches[seed % len(reaches)]
            position = draw_position(mentioned, reach, self.record.life or LIFE, wildness, random)
            script = draw_script(programs, self.entry.instant, position, wildness, random)
            script = tuple(deed._replace(mode=self.mode) for deed in script)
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
        return Trial(position, script, seed, _differences(played, without), played, without)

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
        return Rehearsal(start, self.entry, seed, uses_line).run(script)

    def trimmed(self, trial: Trial) -> Trial:
        """Without each deed, unit and detail that the line can do the same without."""
        while trial.shown:
            tries = (self.trial(*each, trial.seed) for each in _simpler(trial))
            simpler = next((each for each in tries if each.shown >= trial.shown), None)
            if simpler is None:
                break
            trial = simpler
        return trial


_BARE = draw_position(Mentioned(), 2, LIFE, 0, Random(0)).pieces[:3]


def _differences(played: Rehearsal, without: Rehearsal) -> frozenset[str]:
    ends = len(played.views), len(without.views)
    if played.refused and (ends[0] >= ends[1] or played.script[-1].verb == "use"):
        return frozenset()
    shown = {
        key[1] if key in theirs else "arrival"
        for ours, theirs in zip(played.views, without.views, strict=False)
        for key in ours
        if ours[key] != theirs.get(key)
    }
    # A step that is refused only because its unit has fallen shows nothing new.
    if ends[0] != ends[1] and not shown & {"in_play", "at", "attached_to"}:
        shown.add("verdict")
    elif played.refused:
        return frozenset()
    if "in_play" in shown:
        shown = shown & {"in_play", "life", "arrival", "effects", "terrain", "counters"}
    return frozenset(shown)


def _simpler(trial: Trial) -> Iterator[tuple[Position, tuple[Deed, ...]]]:
    position, script = trial.position, trial.script
    pieces = position.pieces
    for index in reversed(range(len(script))):
        if script[index].verb != "use":
            yield position, script[:index] + script[index + 1 :]
    named = repr(script) + repr([piece.host for piece in pieces])
    # One enemy and one ally always stay, so that an effect on the wrong side would be seen.
    for piece in pieces[3:]:
        if repr(piece.id) not in named:
            yield replace(position, pieces=tuple(each for each in pieces if each != piece)), script
    for index in range(len(position.terrain)):
        terrain = position.terrain[:index] + position.terrain[index + 1 :]
        yield replace(position, terrain=terrain), script
    for index, piece in enumerate(pieces):
        for plainer in _plainer(piece, index):
            yield replace(position, pieces=(*pieces[:index], plainer, *pieces[index + 1 :])), script


def _plainer(piece: Piece, index: int) -> Iterator[Piece]:
    for name in ("host", "life", "tribes", "role", "armor", "keywords", "counters"):
        if getattr(piece, name) != Piece._field_defaults[name]:
            yield piece._replace(**{name: Piece._field_defaults[name]})
    if index < len(_BARE) and piece.at != _BARE[index].at and piece.host is None:
        yield piece._replace(at=_BARE[index].at)
