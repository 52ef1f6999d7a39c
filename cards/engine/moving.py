"""A unit's own move, and carrying a group of attached units to another hex."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from cards.engine.actions import Move
from cards.engine.engagement import engagers, engaging_hexes
from cards.engine.events import Objection, Objections, Refusals, objection, worded
from cards.engine.extra_actions import times_allowed
from cards.engine.forbidding import forbidden
from cards.engine.hexes import Hex
from cards.engine.scope import Scope
from cards.engine.selecting import fits
from cards.engine.state import State
from cards.engine.stats import measure
from cards.engine.table import Table
from cards.engine.timing import has_just_arrived, has_left_play, out_of_turn
from cards.engine.triggers import TriggerEvent, fire_engagements, fire_triggers
from cards.engine.words import opening, series
from cards.language import tree
from cards.language.mechanics.hindering import NoStopping
from cards.language.mechanics.movement import Barred
from cards.language.mechanics.stats import Bearer
from cards.language.wording.english import hexes


class MoveCheck:
    """Where a unit may move now, and why not elsewhere."""

    def __init__(self, state: State, unit_id: str, by_effect: bool = False) -> None:
        """A move that an effect calls for is made at any time, and isn't the unit's own."""
        self.state, self.unit, self.by_effect = state, state.units[unit_id], by_effect
        self.move = measure(state, unit_id, "move")
        slips = state.effects_on(unit_id, "slip")
        self._crosses_enemies = state.options.engaged_may_move or bool(slips)
        self._ignores_engagement = state.options.engaged_may_move or any(
            each.trait == tree.Slip() for each in slips
        )

    def refusals(self, to: Hex) -> Refusals:
        return worded(self.objections(to))

    def objections(self, to: Hex) -> Objections:
        state, unit = self.state, self.unit
        found, distance = list(self.general_refusals), unit.at.distance(to)
        if to not in state.board:
            found.append(objection(lambda: "That hex is off the board.", "board.open"))
        if not unit.in_play:
            return tuple(found)
        if distance > self.move.value:
            defined = state.definition_rules(self.move.rules)
            found.append(
                objection(
                    lambda: (
                        f"{opening(state.name(to))} is {hexes(distance)} from "
                        f"{unit.name}, whose Move is {self.move.value}."
                    ),
                    "move.once",
                    *defined,
                )
            )
        elif cause := self._no_stopping.get(to):
            ban = f"{unit.name} can't end its move in"
            found.append(
                objection(lambda: f"{ban} {state.name(to)}, because of {cause}.", "effect.protect")
            )
        elif self._barred and to in state.board and to not in self._reached:

            def words() -> str:
                causes = series(list(dict.fromkeys(self._barred.values())))
                way = f"no way to {state.name(to)} within its Move of {self.move.value}"
                return f"{unit.name} has {way}, because of {causes}."

            found.append(objection(words, "effect.protect", "move.once"))
        elif to in state.board and not self._has_path(to, distance):
            found.append(
                objection(
                    lambda: (
                        f"Every way to {state.name(to)} within {unit.name}'s Move of "
                        f"{self.move.value} crosses a hex where it is engaged."
                    ),
                    "move.engaged",
                )
            )
        return tuple(found)

    def destinations(self) -> frozenset[Hex]:
        """Every hex that has no refusals."""
        if self.general_refusals:
            return frozenset()
        around, start, most = self.state.board.around, self.unit.at, self.move.value
        is_open = most < 2 or around(start, most - 1).isdisjoint(self._stops)
        reached = around(start, most) if is_open and not self._barred else frozenset(self._reached)
        return reached.difference(self._no_stopping) if self._no_stopping else reached

    @cached_property
    def general_refusals(self) -> list[Objection]:
        """Why it can't move at all."""
        state, unit = self.state, self.unit
        found = [*has_left_play(unit), *(() if self.by_effect else self._timing_refusals())]
        found += has_just_arrived(state, unit, "move")
        if host := unit.host:
            found.append(
                objection(
                    lambda: (
                        f"{unit.name} is attached to {state.name(host)}, and can't move by itself."
                    ),
                    "attach.no-move",
                )
            )
        if not self._ignores_engagement and (enemies := engagers(state, unit.id)):
            found.append(
                objection(
                    lambda: (
                        f"{unit.name} is engaged by {series([enemy.name for enemy in enemies])}, "
                        "so it can't move."
                    ),
                    "move.engaged",
                )
            )
        return [*found, *forbidden(state, unit.id, "move")]

    def _timing_refusals(self) -> Iterator[Objection]:
        state, unit = self.state, self.unit
        yield from out_of_turn(state, unit, "move")
        if state.phase != "move":
            yield objection(
                lambda: f"The move phase is over: {unit.name} can't move.", "turn.order"
            )
        if unit.moved and unit.extra_moves + 1 >= times_allowed(state, unit.id, "move"):
            extra = ("move.extra",) if unit.extra_moves else ()
            yield objection(
                lambda: f"{unit.name} has already moved this turn.", "move.once", *extra
            )

    @cached_property
    def _stops(self) -> set[Hex]:
        """The hexes that it may enter but not pass through, since it would be engaged there."""
        if self._crosses_enemies:
            return set()
        return engaging_hexes(self.state, self.unit.id) - {self.unit.at}

    @cached_property
    def _barred(self) -> dict[Hex, str]:
        """The hexes that a card keeps it out of, each with that card line's name."""
        state = self.state
        return {
            place: effect.name
            for effect in state.effects_on(self.unit.id, "barred")
            if isinstance(effect.trait, Barred)
            for place in state.board
            if fits(state, Scope(effect.origin), place, effect.trait.hexes)
        }

    @cached_property
    def _no_stopping(self) -> dict[Hex, str]:
        """The hexes that it may cross but not end in, each with that card line's name."""
        state, unit, found = self.state, self.unit, {}
        for effect in state.effects_on(unit.id, "nostopping"):
            if isinstance(effect.trait, NoStopping):
                scope = Scope(effect.origin)
                scope.mentioned[Bearer()] = (unit.id,)
                for place in state.board.around(unit.at, self.move.value) - {unit.at}:
                    if fits(state, scope, place, effect.trait.hexes):
                        found[place] = effect.name
        return found

    def _has_path(self, to: Hex, distance: int) -> bool:
        # Searching is slow, and needless unless a stop lies on a shortest way to the hex.
        start = self.unit.at
        on_the_way = (s for s in self._stops if start.distance(s) + s.distance(to) == distance)
        return all(stop == to for stop in on_the_way) or to in self._reached

    @cached_property
    def _reached(self) -> set[Hex]:
        reached, edge, around = {self.unit.at}, {self.unit.at}, self.state.board.around
        for _ in range(self.move.value):
            edge = set[Hex]().union(*[around(place, 1) for place in edge - self._stops]) - reached
            edge -= self._barred.keys()
            if not edge:
                break
            reached |= edge
        return reached


def take_move(table: Table, move: Move, by_effect: bool = False) -> None:
    state = table.state
    unit, carried = state.units[move.unit], state.with_riders(move.unit)
    rules = ["move.once", *measure(state, unit.id, "move").rules]
    if any(state.units[rider].player != unit.player for rider in carried):
        rules.append("attach.no-engage")
    if state.effects_on(unit.id, "slip"):
        rules.append("move.slip")
    if engagers(state, unit.id):
        rules.append("move.engaged")
    if unit.moved or by_effect:
        rules.append("move.extra")
    if not by_effect:
        far = unit.hexes_moved + unit.at.distance(move.to)
        table.put(
            unit._replace(moved=True, hexes_moved=far, extra_moves=unit.extra_moves + unit.moved)
        )
    if move.to == unit.at:
        table.say(f"{unit.name} spends its move staying in {state.name(unit.at)}.", *rules)
        return
    table.say(f"{unit.name} moves from {state.name(unit.at)} to {state.name(move.to)}.", *rules)
    say_who_follows(table, unit.id, carried, move.to, "attach.carry")
    relocate(table, dict.fromkeys(carried, move.to))
    if not by_effect:
        fire_engagements(table, state)
    if enemies := engagers(table.state, unit.id):
        names = series([enemy.name for enemy in enemies])
        table.say(f"{unit.name} is now engaged by {names}.", "engage.local", "board.hex")


def say_who_follows(table: Table, leader: str, group: Iterable[str], to: Hex, rule: str) -> None:
    state = table.state
    followers = [state.name(member) for member in group if member != leader]
    if followers:
        verb, many = ("goes", ()) if len(followers) == 1 else ("go", ("attach.many",))
        text = f"{series(followers)} {verb} to {state.name(to)} with {state.name(leader)}"
        table.say(f"{text}, still attached.", rule, *many)


def set_off_from(unit_id: str, start: Hex) -> dict[str, int]:
    """The facts by which a text can go on to speak of "the hex it left"."""
    return {f"{unit_id} left q": start.q, f"{unit_id} left r": start.r}


def hex_left(unit_id: str, facts: Mapping[str, int]) -> Hex | None:
    q, r = facts.get(f"{unit_id} left q"), facts.get(f"{unit_id} left r")
    return None if q is None or r is None else Hex(q, r)


def relocate(table: Table, destinations: dict[str, Hex]) -> None:
    """Put units in other hexes, all at once, and fire the triggers on moving."""
    before, units = table.state, table.state.units
    moved = {name: to for name, to in destinations.items() if units[name].at != to}
    table.put(
        *(
            units[name]._replace(at=to, home=units[name].home or units[name].at)
            for name, to in moved.items()
        )
    )
    for name, to in moved.items():
        start = units[name].at
        alongside = {each for each in moved if (units[each].at, moved[each]) == (start, to)}
        facts = {"hexes moved": start.distance(to), **set_off_from(name, start)}
        companions = frozenset(alongside - {name})
        fire_triggers(
            table, TriggerEvent("depart", name, facts=facts, companions=companions), before
        )
        fire_triggers(table, TriggerEvent("move", name, facts=facts, companions=companions))
