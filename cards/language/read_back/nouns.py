"""Words for units, hexes, amounts and conditions."""

from dataclasses import dataclass
from typing import assert_never

from cards.language import tree as t
from cards.language.numbers import counted
from cards.language.record import STAT_LABELS

_SIDES = {"ally": "an ally", "enemy": "an enemy", "yours": "yours (this unit included)"}
_STATUSES = {
    "carrying": "carrying a rider",
    "gone": "out of play",
    "moved": "done moving this turn",
}
_FACTS = {
    "roll": "the roll",
    "x": "X",
    "damage": "the Life just lost or regained",
    "hexes moved": "the number of hexes moved",
    "turns attached": "the number of your turns that have ended since this unit attached",
}
_PARTS = {
    "attach": ("the rider", "the host"),
    "detach": ("the former rider", "the former host"),
    "leave play": ("the killer", "the unit that left play"),
    "damage": ("the unit that dealt the DMG", "the damaged unit"),
    "move": ("the unit that moved", ""),
    "regain": ("", "the healed unit"),
    "cast": ("the unit that cast it", ""),
}


def bounds(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"{most} or less" if least is None else f"{least} or more"
    return str(least) if least == most else f"from {least} to {most}"


def hexes(number: int) -> str:
    return counted(number, "hex", "hexes")


def stat_name(stat: str) -> str:
    return STAT_LABELS.get(stat) or stat.replace("life", "Life")


@dataclass(frozen=True, slots=True)
class Nouns:
    program: t.Program
    range: int | None

    def ref(self, ref: t.Ref) -> str:
        match ref:
            case t.This():
                return "this unit"
            case t.Host(tests):
                return "this unit's host" + (f" (if it is {self.tests(tests)})" if tests else "")
            case t.Giver():
                return "the unit that this effect came from"
            case t.OldHost():
                return "the host that this unit had"
            case t.Target(index):
                return f"target {index + 1}" if len(self.program.targets) > 1 else "the target"
            case t.Each(kind):
                return f"every {self.kind(kind)}"
            case t.Chosen(kind):
                return f"{_a(self.kind(kind))}, which you pick as it resolves"
            case t.Involved(part):
                event = next((each.event for each in t.find(self.program, t.Trigger, False)), "")
                return _PARTS.get(event, ("the attacker", "the attacked unit"))[part == "patient"]
            case t.Again(earlier):
                return self._again(earlier)
            case t.HexOf(who):
                return f"the hex of {self.ref(who)}"
            case t.Several(refs):
                return " and ".join(map(self.ref, refs))
        assert_never(ref)

    def _again(self, ref: t.Ref) -> str:
        if isinstance(ref, t.Each):
            return "each of those " + ("hexes" if ref.kind.noun == "hex" else "units")
        return f"the picked {ref.kind.noun}" if isinstance(ref, t.Chosen) else self.ref(ref)

    def any_of(self, ref: t.Ref) -> str:
        if not isinstance(ref, t.Each):
            return self.ref(ref)
        return _a(self.kind(ref.kind)).replace(" that is anywhere on the board", "")

    def choice(self, kind: t.Kind) -> str:
        """A target unit is in range whatever place is named."""
        near = any(_is_within(test, self.range or 0) for test in kind.tests)
        ranged = kind.noun == "unit" and t.InRange() not in kind.tests and not near
        return _a(self.kind(t.Kind((*kind.tests, t.InRange())) if ranged else kind))

    def kind(self, kind: t.Kind) -> str:
        tests = list(dict.fromkeys(kind.tests if kind.placed else (*kind.tests, t.InRange())))
        if self.range is None and kind.placed:
            tests = [test for test in tests if test != t.InRange()]
        sides = [each for each in tests if isinstance(each, t.Side) and each.side != "yours"]
        tribes = [each for each in tests if isinstance(each, t.Tribe)]
        roles = [each for each in tests if isinstance(each, t.Role)]
        rest = [each for each in tests if each not in (*sides, *tribes, *roles)]
        words = [" or ".join(each.names) for each in tribes] + [each.side for each in sides]
        words += [each.role for each in roles] or ([] if sides else [kind.noun])
        return " ".join(words) + (f" that is {self.tests(tuple(rest))}" if rest else "")

    def tests(self, tests: tuple[t.Test, ...]) -> str:
        return " and ".join(map(self.test, tests))

    def test(self, test: t.Test) -> str:
        match test:
            case t.Side(side):
                return _SIDES[side]
            case t.Role(role):
                return _a(role)
            case t.Tribe(names):
                return _a(" or ".join(names))
            case t.Status(status):
                return _STATUSES.get(status, status)
            case t.OnTerrain(names):
                return "on " + " or ".join(names)
            case t.StatWithin(stat, least, most):
                return f"at {bounds(least, most)} {stat_name(stat)}"
            case t.Among(ref):
                return f"one of {self.ref(ref)}" if isinstance(ref, t.Several) else self.ref(ref)
            case t.Not(inner):
                return f"not {self.test(inner)}"
        return self._place(test)

    def _place(self, place: t.Place | t.InRange) -> str:
        match place:
            case t.InRange() if self.range is not None:
                return self._place(t.Near(t.This(), 0, self.range))
            case t.InRange() | t.InPlay():
                return "anywhere on the board"
            case t.Near(anchor, _, 0):
                return f"local to {self.any_of(anchor)}"
            case t.Near(anchor, 1, 1):
                return f"adjacent to {self.any_of(anchor)}"
            case t.Near(anchor, least, most):
                how = f"exactly {hexes(most)} from" if least else f"within {hexes(most)} of"
                return f"{how} {self.any_of(anchor)}"
            case t.RidesOn(host):
                return f"attached to {self.any_of(host)}"
            case t.InLine(length):
                reach = self.range if length is None else length
                long = "" if reach is None else f" of {hexes(reach)}"
                return f"in a straight line{long} from this unit, in a direction that you pick"
        assert_never(place)

    def amount(self, amount: t.Amount) -> str:
        match amount:
            case int():
                return str(amount)
            case t.Count(ref):
                return f"the count of {self.ref(ref)}"
            case t.StatOf(who, stat):
                return f"the {stat_name(stat)} of {self.ref(who)}"
            case t.Distance(start, end):
                return f"the distance from {self.ref(start)} to {self.ref(end)}"
            case t.Fact(fact):
                return _FACTS[fact]
            case t.Scaled(inner, times, 1):
                return self.amount(inner) if times == 1 else f"{times} × {self.figure(inner)}"
            case t.Scaled(inner, _, per, round_up):
                return f"{self.amount(inner)} ÷ {per}, rounded {'up' if round_up else 'down'}"
            case t.Sum((int(cap), t.Scaled(t.Sum((_, t.Scaled(inner, -1))), -1))):
                return f"{self.amount(inner)}, but {cap} at most"
            case t.Sum(parts):
                return " + ".join(map(self.figure, parts)).replace("+ -", "- ")
        assert_never(amount)

    def figure(self, amount: t.Amount) -> str:
        """An amount that can stand before its noun."""
        return str(amount) if isinstance(amount, int) else f"({self.amount(amount)})"

    def condition(self, condition: t.Condition) -> str:
        match condition:
            case t.Is(who, tests):
                return f"{self.ref(who)} is {self.tests(tests)}"
            case t.Within(t.Count(t.Each(kind)), 1, None):
                return f"there is {_a(self.kind(kind))}"
            case t.Within(amount, least, most):
                return f"{self.amount(amount)} is {bounds(least, most)}"
            case t.Unless(inner):
                return f"it isn't so that {self.condition(inner)}"
            case t.Joined(word, conditions):
                return f" {word} ".join(map(self.condition, conditions))
        assert_never(condition)


def _is_within(test: t.Test, hexes: int) -> bool:
    return isinstance(test, t.Near) and test.anchor == t.This() and test.most <= hexes


def _a(noun: str) -> str:
    vowel = noun[:1].lower() in "aeiou" and not noun.startswith("unit")
    return f"an {noun}" if vowel else f"a {noun}"
