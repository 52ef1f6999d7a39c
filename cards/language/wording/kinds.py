"""Words for units and hexes: "each wounded Kaalik ally within 2 hexes"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.wording.english import a, bounds, hexes, listed
from cards.language.wording.registry import DESCRIPTIONS, EVENTS, EventWords

THIS = n.This()

_SIDES = {"ally": "an ally", "enemy": "an enemy", "yours": "yours"}
_STATUSES = {
    "carrying": "carrying a rider",
    "gone": "out of play",
    "slain": "killed by this",
    "moved": "done with its move",
}
_ADJECTIVES = ("attached", "engaged", "wounded", "occupied")
_PLURALS = {"ally": "allies", "enemy": "enemies", "hex": "hexes"}


@dataclass(frozen=True, slots=True)
class Kinds:
    program: n.Program
    range: int | None
    stats: StatNames = BUILT_IN_STATS

    def words(self, node: n.Node) -> str:
        """The words for a node that a mechanic defines."""
        return DESCRIPTIONS[type(node)](node, self)

    def stat(self, key: str) -> str:
        return self.stats.get(key) or key.replace("life", "Life")

    def ref(self, ref: n.Ref) -> str:
        match ref:
            case n.This():
                return "this unit"
            case n.Host(tests):
                return "this unit's host" + (f" (if it is {self.being(tests)})" if tests else "")
            case n.Target(index):
                if len(self.program.targets) > 1:
                    return f"target {index + 1}"
                return "the target hex" if self._is_hex(ref) else "the target"
            case n.Each(n.Kind((n.Among(n.Again(n.Each())), *tests, n.InPlay()))):
                return f"each of those units that is {self.being(tuple(tests))}"
            case n.Each(n.Kind((n.Side("yours" | "enemy" as side), n.Role("explorer"), *rest))) if (
                rest in ([], [n.InPlay()])
            ):
                anywhere = rest or self.range is None
                near = "" if anywhere else f" (if it is {self._place(n.InRange())})"
                return f"{'your' if side == 'yours' else 'the enemy'} explorer{near}"
            case n.Each(kind):
                return f"each {self.all_of_kind(kind)}"
            case n.Chosen(kind, True):
                return f"a random {self.all_of_kind(kind)}"
            case n.Chosen(kind) if type(ref) is n.Chosen:
                chooser = "your opponent's" if ref.by_opponent else "your"
                return f"{chooser} choice of {a(self.all_of_kind(kind))}"
            case n.Involved(part):
                events = (each.event for each in n.find(self.program, n.Trigger, False))
                event = next((each for each in events if not each.startswith("turn")), "")
                words = EVENTS.get(event, EventWords())
                return words.patient if part == "patient" else words.actor
            case n.Again(earlier):
                return self._again(earlier)
            case n.HexOf(who):
                return self.own(who, "hex")
            case n.Several(refs):
                return listed(map(self.ref, refs))
        return self.words(ref)

    def _again(self, ref: n.Ref) -> str:
        if isinstance(ref, n.Each) and n.Role("explorer") not in ref.kind.tests:
            return "each of those " + ("hexes" if ref.kind.noun == "hex" else "units")
        if isinstance(ref, n.Chosen):
            alike = {e for e in n.find(self.program, n.Chosen) if e.kind.noun == ref.kind.noun}
            noun = self.kind(ref.kind) if len(alike) > 1 else ref.kind.noun
            return f"{'the' if type(ref) is n.Chosen else 'each'} chosen {noun}"
        return self.ref(ref)

    def own(self, who: n.Ref, thing: str) -> str:
        owner = self.ref(who)
        return f"{owner}'s {thing}" if len(owner.split()) < 4 else f"the {thing} of {owner}"

    def any_of(self, ref: n.Ref) -> str:
        return a(self.kind(self._ranged(ref.kind))) if isinstance(ref, n.Each) else self.ref(ref)

    def whoever(self, tests: tuple[n.Test, ...]) -> str:
        """Any unit that passes the tests; nothing if there are none."""
        match tests:
            case ():
                return ""
            case (n.Among(ref),):
                return self.any_of(ref)
        return a(self.kind(n.Kind(tests)))

    def choice(self, kind: n.Kind) -> str:
        """A target unit is in range whatever place is named."""
        if kind.noun == "spell":
            return f"a spell, declared or on the stack, of {self.choice(n.Kind(kind.tests))}"
        if kind.noun == "unit" and not any(self._is_in_range(test) for test in kind.tests):
            kind = n.Kind((*kind.tests, n.InRange()))
        return a(self.kind(self._ranged(kind)))

    def all_of_kind(self, kind: n.Kind, plural: bool = False) -> str:
        """All of a kind, saying so if they may be anywhere."""
        kind = self._ranged(kind)
        nowhere = all(test == n.InPlay() for test in kind.tests if isinstance(test, _WHERE))
        anywhere = " in play" if kind.noun == "unit" else " on the board"
        return self.kind(kind, plural) + (anywhere if nowhere else "")

    def _is_in_range(self, test: n.Test) -> bool:
        if isinstance(test, n.Place) and test.is_off_the_board:
            return True
        return isinstance(test, n.Near) and test.anchor == THIS and test.most <= (self.range or 0)

    def _ranged(self, kind: n.Kind) -> n.Kind:
        tests = kind.tests if kind.placed else (*kind.tests, n.InRange())
        kept = (test for test in tests if test != n.InRange() or self.range is not None)
        return n.Kind(tuple(dict.fromkeys(kept)), kind.noun)

    def kind(self, kind: n.Kind, plural: bool = False) -> str:
        before = {test: word for test in kind.tests if (word := _adjective(test, kind.noun))}
        heads = [test.side for test in kind.tests if isinstance(test, n.Side) and test != _YOURS]
        words = [*sorted(before.values(), key=lambda word: word != "other"), *heads]
        words += [test.role for test in kind.tests if isinstance(test, n.Role)]
        words += [kind.noun] if len(words) == len(before) else []
        if plural:
            words[-1] = _PLURALS.get(words[-1], words[-1] + "s")
        rest = [test for test in kind.tests if test not in before and not isinstance(test, _HEADS)]
        # A phrase that ends in another unit goes last, or the rest would seem said of that one.
        rest.sort(key=lambda test: any(type(node) is not n.This for node in _refs(test)))
        has = "that have" if plural else "that has"
        after = [self._after(test, has) for test in rest if test != n.InPlay()]
        if kind.noun == "hex":
            after = [each.replace("in the same hex as", "holding") for each in after]
        words += ["you control"] if _YOURS in kind.tests else []
        return " ".join([*words, *([listed(after)] if after else [])])

    def deed(self, test: n.Test) -> str:
        """What follows "has", for a test of what a unit has done."""
        inner = test.test if isinstance(test, n.Not) else test
        words = "moved this turn" if inner == n.Status("moved") else inner.deed(self)
        return f"not {words}" if words and inner is not test else words

    def _after(self, test: n.Test, has: str) -> str:
        if (deed := self.deed(test)) and not n.find(test, n.Status):
            return f"{has} {deed}"
        match test:
            case n.Not(n.Among(ref)):
                return f"other than {self.ref(ref)}"
            case n.Among(ref):
                return f"that is {self.ref(ref)}"
            case n.StatWithin(stat, least, most):
                return f"with {bounds(least, most)} {self.stat(stat)}"
        return self.test(test)

    def being(self, tests: tuple[n.Test, ...]) -> str:
        """What follows "is"."""
        return listed(map(self.test, tests))

    def test(self, test: n.Test) -> str:
        match test:
            case n.Side(side):
                return _SIDES[side]
            case n.Role(role):
                return a(role)
            case n.Tribe(names):
                return a(listed(names, "or"))
            case n.Status(status):
                return _STATUSES.get(status, status)
            case n.OnTerrain(names):
                return "on " + listed(names, "or")
            case n.StatWithin(stat, least, most):
                return f"at {bounds(least, most)} {self.stat(stat)}"
            case n.Among(ref):
                return self.any_of(ref)
            case n.Not(n.Status("gone")):
                return "still in play"
            case n.Not(inner):
                return f"not {self.test(inner)}"
        return self._place(test)

    def _place(self, place: n.Test) -> str:
        match place:
            case n.InRange() if self.range is not None:
                return self._place(n.Near(THIS, 0, self.range))
            case n.InRange() | n.InPlay():
                return "in play"
            case n.Near(anchor, _, 0):
                return f"in {self._hex_at(anchor)}"
            case n.Near(anchor, 1, 1):
                return f"adjacent to {self.any_of(anchor)}"
            case n.Near(anchor, least, most) if 0 < least < most:
                return f"{least} to {hexes(most)} from {self.any_of(anchor)}"
            case n.Near(anchor, least, most):
                how = f"exactly {hexes(most)} from" if least else f"within {hexes(most)} of"
                return f"{how} {self.any_of(anchor)}"
            case n.RidesOn(host):
                return f"attached to {self.any_of(host)}"
        return self.words(place)

    def _hex_at(self, anchor: n.Ref) -> str:
        if isinstance(anchor, n.Target) and not self.program.targets:
            return "the hex that is targeted"  # The engine words a lone test with no program.
        if not self._is_hex(anchor):
            several = isinstance(anchor, n.Each)
            return f"the same hex as {self.any_of(anchor)}" if several else self.own(anchor, "hex")
        return self.any_of(anchor)

    def _is_hex(self, ref: n.Ref) -> bool:
        match ref:
            case n.Target(index) if self.program.targets:
                return self.program.targets[index].kind.noun == "hex"
            case n.Again(earlier) | n.Several((earlier, *_)):
                return self._is_hex(earlier)
            case n.Each(kind) | n.Chosen(kind):
                return kind.noun == "hex"
        return ref.is_hex


_YOURS = n.Side("yours")
_HEADS = (n.Side, n.Role)
_WHERE = (n.Place, n.InRange, n.Among)


def _refs(test: n.Test) -> list[object]:
    return [node for node in n.walk(test) if isinstance(node, n.Ref)]


def _adjective(test: n.Test, noun: str) -> str:
    match test:
        case n.Not(n.Among(n.This())):
            return "other"
        case n.Status(status) if status in _ADJECTIVES:
            return status
        case n.Not(n.Status(status)) if status in _ADJECTIVES:
            return f"un{status}"
        case n.Tribe(names):
            return listed(names, "or")
        case n.OnTerrain(names) if noun == "hex":
            return listed(names, "or")
        case n.Not(n.Tribe((name,)) | n.Role(name)):
            return f"non-{name}"
        case n.Not(n.OnTerrain((name,))) if noun == "hex":
            return f"non-{name}"
        case n.Not(inner) if inner.adjective() and " or " not in inner.adjective():
            return f"non-{inner.adjective()}"
    return test.adjective()
