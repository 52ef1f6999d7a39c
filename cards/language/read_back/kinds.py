"""Words for units and hexes: "each wounded Kaalik ally within 2 hexes"."""

from dataclasses import dataclass
from typing import assert_never

from cards.language import tree as t
from cards.language.read_back.wording import a, bounds, hexes, listed, stat_name

THIS = t.This()

_SIDES = {"ally": "an ally", "enemy": "an enemy", "yours": "yours"}
_STATUSES = {"carrying": "carrying a rider", "gone": "out of play", "moved": "done with its move"}
_ADJECTIVES = ("attached", "engaged", "wounded", "occupied")
_PLURALS = {"ally": "allies", "enemy": "enemies", "hex": "hexes"}
_PARTS = {
    "attach": ("the rider", "the host"),
    "detach": ("the former rider", "the former host"),
    "leave play": ("the killer", "the unit that left play"),
    "damage": ("the unit that dealt the DMG", "the damaged unit"),
    "move": ("the unit that moved", ""),
    "regain": ("", "the healed unit"),
    "cast": ("the unit that cast it", ""),
}


@dataclass(frozen=True, slots=True)
class Kinds:
    program: t.Program
    range: int | None

    def ref(self, ref: t.Ref) -> str:
        match ref:
            case t.This():
                return "this unit"
            case t.Host(tests):
                return "this unit's host" + (f" (if it is {self.being(tests)})" if tests else "")
            case t.OldHost():
                return "this unit's former host"
            case t.HostOf(who):
                return f"{self.own(who, 'host')} (as this began)"
            case t.Giver():
                return "the caster" if self.program.timing == "spell" else "this unit"
            case t.Target(index):
                if len(self.program.targets) > 1:
                    return f"target {index + 1}"
                return "the target hex" if self._is_hex(ref) else "the target"
            case t.Each(t.Kind((t.Among(t.Again(t.Each())), *tests, t.InPlay()))):
                return f"each of those units that is {self.being(tuple(tests))}"
            case t.Each(t.Kind((t.Side("yours" | "enemy" as side), t.Role("explorer"), *rest))) if (
                rest in ([], [t.InPlay()])
            ):
                anywhere = rest or self.range is None
                near = "" if anywhere else f" (if it is {self._place(t.InRange())})"
                return f"{'your' if side == 'yours' else 'the enemy'} explorer{near}"
            case t.Each(kind):
                return f"each {self.sweep(kind)}"
            case t.Chosen(kind):
                return f"your choice of {a(self.sweep(kind))}"
            case t.Involved(part):
                event = next((each.event for each in t.find(self.program, t.Trigger, False)), "")
                return _PARTS.get(event, ("the attacker", "the attacked unit"))[part == "patient"]
            case t.Again(earlier):
                return self._again(earlier)
            case t.HexOf(who):
                return self.own(who, "hex")
            case t.Several(refs):
                return listed(map(self.ref, refs))
        assert_never(ref)

    def _again(self, ref: t.Ref) -> str:
        if isinstance(ref, t.Each) and t.Role("explorer") not in ref.kind.tests:
            return "each of those " + ("hexes" if ref.kind.noun == "hex" else "units")
        return f"the chosen {ref.kind.noun}" if isinstance(ref, t.Chosen) else self.ref(ref)

    def own(self, who: t.Ref, thing: str) -> str:
        owner = self.ref(who)
        return f"{owner}'s {thing}" if len(owner.split()) < 4 else f"the {thing} of {owner}"

    def any_of(self, ref: t.Ref) -> str:
        return a(self.kind(self._ranged(ref.kind))) if isinstance(ref, t.Each) else self.ref(ref)

    def choice(self, kind: t.Kind) -> str:
        """A target unit is in range whatever place is named."""
        if kind.noun == "unit" and not any(self._is_in_range(test) for test in kind.tests):
            kind = t.Kind((*kind.tests, t.InRange()))
        return a(self.kind(self._ranged(kind)))

    def sweep(self, kind: t.Kind, plural: bool = False) -> str:
        """All of a kind, saying so if they may be anywhere."""
        kind = self._ranged(kind)
        nowhere = all(test == t.InPlay() for test in kind.tests if isinstance(test, _WHERE))
        anywhere = " in play" if kind.noun == "unit" else " on the board"
        return self.kind(kind, plural) + (anywhere if nowhere else "")

    def _is_in_range(self, test: t.Test) -> bool:
        return isinstance(test, t.Near) and test.anchor == THIS and test.most <= (self.range or 0)

    def _ranged(self, kind: t.Kind) -> t.Kind:
        tests = kind.tests if kind.placed else (*kind.tests, t.InRange())
        kept = (test for test in tests if test != t.InRange() or self.range is not None)
        return t.Kind(tuple(dict.fromkeys(kept)), kind.noun)

    def kind(self, kind: t.Kind, plural: bool = False) -> str:
        before = {test: word for test in kind.tests if (word := _adjective(test, kind.noun))}
        heads = [test.side for test in kind.tests if isinstance(test, t.Side) and test != _YOURS]
        words = [*sorted(before.values(), key=lambda word: word != "other"), *heads]
        words += [test.role for test in kind.tests if isinstance(test, t.Role)]
        words += [kind.noun] if len(words) == len(before) else []
        if plural:
            words[-1] = _PLURALS.get(words[-1], words[-1] + "s")
        rest = [test for test in kind.tests if test not in before and not isinstance(test, _HEADS)]
        # A phrase that ends in another unit goes last, or the rest would seem said of that one.
        rest.sort(key=lambda test: any(type(node) is not t.This for node in _refs(test)))
        after = [self._after(test) for test in rest if test != t.InPlay()]
        words += ["you control"] if _YOURS in kind.tests else []
        return " ".join([*words, *([listed(after)] if after else [])])

    def _after(self, test: t.Test) -> str:
        match test:
            case t.Not(t.Among(ref)):
                return f"other than {self.ref(ref)}"
            case t.Among(ref):
                return f"that is {self.ref(ref)}"
            case t.StatWithin(stat, least, most):
                return f"with {bounds(least, most)} {stat_name(stat)}"
        return self.test(test)

    def being(self, tests: tuple[t.Test, ...]) -> str:
        """What follows "is"."""
        return listed(map(self.test, tests))

    def test(self, test: t.Test) -> str:
        match test:
            case t.Side(side):
                return _SIDES[side]
            case t.Role(role):
                return a(role)
            case t.Tribe(names):
                return a(listed(names, "or"))
            case t.Status(status):
                return _STATUSES.get(status, status)
            case t.OnTerrain(names):
                return "on " + listed(names, "or")
            case t.StatWithin(stat, least, most):
                return f"at {bounds(least, most)} {stat_name(stat)}"
            case t.Among(ref):
                return self.any_of(ref)
            case t.Not(t.Status("gone")):
                return "still in play"
            case t.Not(inner):
                return f"not {self.test(inner)}"
        return self._place(test)

    def _place(self, place: t.Place | t.InRange) -> str:
        match place:
            case t.InRange() if self.range is not None:
                return self._place(t.Near(THIS, 0, self.range))
            case t.InRange() | t.InPlay():
                return "in play"
            case t.Near(anchor, _, 0):
                return f"in {self._hex_at(anchor)}"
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
                return f"in a straight line{long} from this unit (you choose its direction)"
        assert_never(place)

    def _hex_at(self, anchor: t.Ref) -> str:
        if isinstance(anchor, t.Target) and not self.program.targets:
            return "the hex that is targeted"  # The engine words a lone test with no program.
        if not self._is_hex(anchor):
            several = isinstance(anchor, t.Each)
            return f"the same hex as {self.any_of(anchor)}" if several else self.own(anchor, "hex")
        return self.any_of(anchor)

    def _is_hex(self, ref: t.Ref) -> bool:
        match ref:
            case t.Target(index) if self.program.targets:
                return self.program.targets[index].kind.noun == "hex"
            case t.Again(earlier) | t.Several((earlier, *_)):
                return self._is_hex(earlier)
            case t.Each(kind) | t.Chosen(kind):
                return kind.noun == "hex"
        return isinstance(ref, t.HexOf)


_YOURS = t.Side("yours")
_HEADS = (t.Side, t.Role)
_WHERE = (t.Near, t.RidesOn, t.InLine, t.InPlay, t.InRange, t.Among)


def _refs(test: t.Test) -> list[object]:
    return [node for node in t.walk(test) if isinstance(node, t.Ref)]


def _adjective(test: t.Test, noun: str) -> str:
    match test:
        case t.Not(t.Among(t.This())):
            return "other"
        case t.Status(status) if status in _ADJECTIVES:
            return status
        case t.Not(t.Status(status)) if status in _ADJECTIVES:
            return f"un{status}"
        case t.Tribe(names):
            return listed(names, "or")
        case t.OnTerrain(names) if noun == "hex":
            return listed(names, "or")
        case t.Not(t.Tribe((name,)) | t.Role(name)):
            return f"non-{name}"
        case t.Not(t.OnTerrain((name,))) if noun == "hex":
            return f"non-{name}"
    return ""
