"""Finds what is over before it can matter, and what happens fewer times than its words suggest."""

import re
from collections.abc import Iterator

from cards.advice.lines import COMBAT_EVENTS, TURN_EVENTS, TURNS_OF, Finding, Line, Rewrite, plain
from cards.advice.moments import YOU, Moment, Phase, moments_in_force, opponent_of
from cards.advice.traits import DEFENDING, TAKING_A_HIT, Use, called, keeps_turn_order, use_of
from cards.counting import counted
from cards.language import tree as t
from cards.language.keyword_texts import keyword_readings
from cards.language.mechanics.keywords import Keyword
from cards.language.numbers import NUMBER_PATTERN, read_number

_TURNS = rf"\bfor (?:the next )?({NUMBER_PATTERN}|a) turns?"
_UNTIL = (
    r"\buntil (?:the )?end of (?:the |this |the current |its next |their next )?turn|"
    r"\bfor the rest of (?:the|this) turn"
    r"|\b(?:for )?th(?:is|at) turn|\buntil (?:the start of )?your next turn"
)
_DURATION = f"{_TURNS}|{_UNTIL}"
_LONGER = ("until your next turn", "until the end of your next turn")
_EACH_TURN = r"\bat (?:the )?(start|beginning|end) of [\w'’ ]{0,40}?turns?"
_TIMES = {1: "only once", 2: "only twice"}


def over_too_soon(line: Line) -> Iterator[Finding]:
    if all(give.duration is None for give in line.find(t.Give)):
        return
    for give, beginnings in line.timed_effects():
        if not isinstance(give, t.Give):
            continue
        for trait in give.traits:
            uses = _uses(trait, give, line)
            missed = uses and not any(_comes(use, give, beginnings, line) for use in uses)
            if missed and keeps_turn_order(line):
                message = _why_over(called(trait, line), uses[0], give, beginnings, line)
                yield Finding("over-too-soon", message, _DURATION, _lengthenings(give, line))


def never_set_off(line: Line) -> Iterator[Finding]:
    """Finds a trigger on attacks that an effect leaves behind for too short a time."""
    for watch, beginnings in (
        line.timed_effects() if line.find(t.Watch) and keeps_turn_order(line) else ()
    ):
        if not isinstance(watch, t.Watch) or watch.trigger.event not in COMBAT_EVENTS:
            continue
        spans = [moments_in_force(begun, watch.duration, YOU) for begun in beginnings]
        wanted = set(line.moments_of(watch.trigger))
        if all(span is not None and wanted.isdisjoint(span) for span in spans):
            message = "This ends before there can be an attack to set it off."
            yield Finding("over-too-soon", message, _DURATION, _lengthenings(watch, line))


def _uses(trait: t.Trait, give: t.Give, line: Line) -> list[Use]:
    """Every moment at which it could matter. None are given if that could be any moment."""
    if isinstance(trait, Keyword):
        programs = [each.program for each in keyword_readings(trait, line.vocabulary)]
        if not programs or t.find(tuple(programs), Keyword):
            return []
        texts = [_uses(t.Granted(each, ""), give, line) if each else [] for each in programs]
        return [use for uses in texts for use in uses] if all(texts) else []
    if not isinstance(trait, t.Granted):
        use = use_of(trait, line)
        stray = use in (DEFENDING, TAKING_A_HIT) and _may_ride(give.who, line)
        # A rider can be hit by friendly fire, which comes in its own player's turn.
        return [] if use is None else [use, use._replace(own_turn=True)] if stray else [use]
    if (trigger := trait.program.trigger) and trigger.event in TURN_EVENTS:
        phase, deed = TURN_EVENTS[trigger.event], "have the quoted ability set off"
        return [Use(player == YOU, phase, deed) for player in TURNS_OF[trigger.whose]]
    if trigger and trigger.event in COMBAT_EVENTS and trigger.actor == t.This():
        return [Use(True, COMBAT_EVENTS[trigger.event], "attack")]
    gives = t.find(trait.program, t.Give)
    if trait.program.timing != "passive" or any(plain(each.who) != t.This() for each in gives):
        return []
    inner = [_uses(each, give, line) for quoted in gives for each in quoted.traits]
    return [use for uses in inner for use in uses] if all(inner) else []


def _may_ride(who: t.Ref, line: Line) -> bool:
    if plain(who) == t.This():
        return bool(line.attachers()) or line.program.when_attached != "never"
    tests = line.tests_of(who)
    attached = [plain(each.rider) for each in t.find(line.program, t.Attach)]
    named = t.Status("attached") in tests or any(isinstance(each, t.RidesOn) for each in tests)
    return named or plain(who) in attached


def _comes(use: Use, give: t.Give, beginnings: list[Moment], line: Line) -> bool:
    for player in line.players_of(give.who):
        moment = Moment(player if use.own_turn else opponent_of(player), use.phase)
        for begun in beginnings:
            in_force = moments_in_force(begun, give.duration, player)
            if in_force is None or moment in in_force:
                return True
    return False


def _why_over(what: str, use: Use, give: t.Give, beginnings: list[Moment], line: Line) -> str:
    players = line.players_of(give.who)
    turns = {player if use.own_turn else opponent_of(player) for player in players}
    late = [each for each in beginnings if each.player in turns]
    if not late:
        whose = "your next turn" if turns == {YOU} else "your opponent's turn"
        reason = f"it is over before {whose}"
        if isinstance(give.duration, int):
            reason += ", as the turn in which it begins is counted too"
    elif late[0].phase == Phase.SPELLS:
        reason = "a spell resolves after the moves and the rolls, and this ends before the next"
    else:
        reason = "it begins too late in the turn, and ends before the next chance"
    return f"{what} ends before the unit would {use.deed}: {reason}."


def _lengthenings(effect: t.Give | t.Watch, line: Line) -> Iterator[Rewrite]:
    if isinstance(effect.duration, int):
        yield from line.rewrites(_TURNS, f"for {effect.duration + 1} turns")
    # A unit of either side could use a shorter one, but the unit that is meant might not.
    either = isinstance(effect, t.Give) and len(line.players_of(effect.who)) > 1
    yield from line.rewrites(_UNTIL, *(_LONGER[1:] if either else _LONGER))


def fewer_times(line: Line) -> Iterator[Finding]:
    """Finds a trigger on turns that lasts "for 3 turns", and doesn't come three times in them."""
    if not line.find(t.Watch):
        return
    printed = re.findall(_TURNS, line.entry.effect, re.IGNORECASE)
    numbers = {1 if word.lower() == "a" else read_number(word.lower()) for word in printed}
    for watch, beginnings in line.timed_effects():
        if not isinstance(watch, t.Watch) or watch.trigger.event not in TURN_EVENTS or watch.once:
            continue
        if not isinstance(turns := watch.duration, int) or turns not in numbers:
            continue
        spans = [moments_in_force(begun, turns, YOU) for begun in beginnings]
        wanted = line.moments_of(watch.trigger)
        times = max(turns if span is None else sum(map(span.count, wanted)) for span in spans)
        if times < turns:
            message = (
                f"This {'never happens' if not times else 'happens ' + _how_often(times)} in "
                f"{counted(turns, 'turn')}. Turns are counted off as each of yours ends, "
                "beginning with the one in which the effect begins."
            )
            yield Finding("fewer-times", message, _TURNS, _counted_exactly(turns, line))


def _how_often(times: int) -> str:
    return _TIMES.get(times, f"only {times} times")


def _counted_exactly(turns: int, line: Line) -> Iterator[Rewrite]:
    """Wordings that name the turns in which it happens, and so need no duration."""
    text = line.entry.effect
    moment = re.search(_EACH_TURN, text, re.IGNORECASE)
    if moment is None:
        return
    whose = "your" if re.search(r"\byour turn", moment[0], re.IGNORECASE) else "its"
    words = f"{moment[0][0]}t the {moment[1]} of each of {whose} next {turns} turns"
    if turns == 1:
        words = f"{moment[0][0]}t the {moment[1]} of {whose} next turn"
    named = text[: moment.start()] + words + text[moment.end() :]
    named = re.sub(rf"^{_TURNS}, |,? {_TURNS}", "", named, count=1, flags=re.IGNORECASE)
    yield (0, len(text)), named[0].upper() + named[1:]
    yield from line.rewrites(_EACH_TURN, "at the end of each of your turns")
