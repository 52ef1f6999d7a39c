"""Finds what waits for an occasion that never comes."""

from collections.abc import Iterator

from cards.advice.lines import Finding, Line, plain
from cards.advice.moments import OPPONENT, YOU
from cards.advice.traits import called, keeps_turn_order, use_of
from cards.language import tree as t
from cards.language.mechanics.conditions import TurnIs
from cards.language.mechanics.returning import Return
from cards.language.mechanics.stats import ATTACKING
from cards.language.mechanics.this_turn import Did
from cards.language.record import TOKEN

_ENEMY = t.Side("enemy")
_NOT_MOVED = r"\b(?:has|have|did)(?:n.t| not) moved?(?: yet)?(?: this turn)?"
_OWN_DEEDS = ("attacked", "hit", "miss", "cast")
_WHOSE_TURN = r"\b(during|on|in) (?:your|(?:your |an |each )?(?:opponent|enemy)['’]s) turns?"


def in_the_wrong_turn(line: Line) -> Iterator[Finding]:
    """Finds a passive that holds only in one player's turn, and matters only in the other's."""
    for branch in line.find(t.If) if line.program.timing == "passive" else ():
        denied = _denied(branch.condition)
        own_turn = _only_in_own_turn(denied or branch.condition)
        # A rider can be hit by friendly fire, which comes in its own player's turn.
        if own_turn is None or not keeps_turn_order(line) or (own_turn and line.attachers()):
            continue
        gives = (each for each in branch.then if isinstance(each, t.Give))
        for trait in (one for each in gives if plain(each.who) == t.This() for one in each.traits):
            if (use := use_of(trait, line)) and use.own_turn != own_turn:
                holds, matters = "your own", "your opponent's"
                holds, matters = (holds, matters) if own_turn else (matters, holds)
                fault = "depends on this" if denied else "holds"
                message = (
                    f"{called(trait, line)} {fault} only in {holds} turn, and the unit would "
                    f"{use.deed} only in {matters}."
                )
                rewrites = [
                    *line.rewrites(r"\bthis turn\b", "last turn"),
                    *line.rewrites(_WHOSE_TURN, rf"\1 {matters.removesuffix(' own')} turn"),
                ]
                yield Finding("wrong-turn", message, rf"\bthis turn\b|{_WHOSE_TURN}", rewrites)


def enemy_has_not_moved(line: Line) -> Iterator[Finding]:
    """Finds a line that asks, in its own player's turn, whether an enemy has moved this turn."""
    program = line.program
    asked: list[tuple[t.Test, ...]] = []
    if program.timing == "spell" or (program.timing == "played" and not line.entry.instant):
        asked += (e.tests for e in line.find(t.Is) if line.players_of(e.who) == {OPPONENT})
        asked += (each.kind.tests for each in program.targets if _ENEMY in each.kind.tests)
    elif program.timing == "passive":
        gives = (each for each in line.find(t.Give) if line.players_of(each.who) == {YOU})
        changes = t.find(tuple(gives), t.StatChange)
        asked += (each.against for each in changes if each.against and each.stat in ATTACKING)
    lasts = bool(line.find(t.Watch)) or bool(line.find(t.Granted))
    if t.Status("moved") in t.walk(tuple(asked)) and not lasts and keeps_turn_order(line):
        message = "This is asked in your own turn, in which no enemy takes its move."
        rewrites = [
            *line.rewrites(_NOT_MOVED, "didn't move last turn"),
            *line.rewrites(r"\b(?:has |have )?moved this turn\b", "moved last turn"),
        ]
        yield Finding("wrong-turn", message, r"\bmoved?\b(?: this turn)?", rewrites)


def _denied(condition: t.Condition) -> t.Condition | None:
    """The deed of "if it didn't move this turn", which is always true in the other turn."""
    match condition:
        case t.Is(who, [t.Not(test)]):
            return t.Is(who, (test,))
    return None


def _only_in_own_turn(condition: t.Condition) -> bool | None:
    """False if it can hold only in the opponent's turn, and None if it could in either."""
    match condition:
        case TurnIs(yours):
            return yours
        case t.Within(t.StatOf(t.This(), "hexes moved"), least) if least:
            return True
        case t.Is(t.This(), [t.Status("moved")]):
            return True
        case t.Is(t.This(), [Did(event, part, _, "this turn")]) if event in _OWN_DEEDS:
            return part == "actor"
    return None


def never_enters(line: Line) -> Iterator[Finding]:
    trigger = line.program.trigger
    own = trigger and trigger.event == "enter play" and trigger.patient == t.This()
    returns = t.find(tuple(program for _, program in line.card), Return)
    if own and line.card and line.record.role != TOKEN and not returns:
        message = (
            "A unit that starts the game doesn't enter play, so this happens only if another card "
            "returns it to play. A token does enter play."
        )
        yield Finding("never-enters", message, r"\b(?:enters|comes into) play\b")
