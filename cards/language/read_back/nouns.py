"""Words for amounts and conditions."""

from typing import assert_never

from cards.language import tree as t
from cards.language.read_back.kinds import Kinds
from cards.language.read_back.wording import a, bounds, hexes, listed, stat_name

__all__ = ["Nouns", "hexes"]

_FACTS = {
    "roll": "the roll",
    "x": "X",
    "hexes moved": "the number of hexes moved",
    "turns attached": "the number of your turns that have ended since this unit attached",
}


class Nouns(Kinds):
    def amount(self, amount: t.Amount) -> str:
        match amount:
            case int():
                return str(amount)
            case t.Count(t.Each(kind)):
                return f"the number of {self.sweep(kind, plural=True)}"
            case t.Count(ref):
                return f"the number of {self.ref(ref)}"
            case t.StatOf(who, "hexes moved"):
                return f"the number of hexes that {self.ref(who)} has moved this turn"
            case t.StatOf(who, stat):
                return self.own(who, stat_name(stat))
            case t.Distance(start, end):
                return f"the distance from {self.ref(start)} to {self.ref(end)}"
            case t.Fact(fact):
                regained = any(each.event == "regain" for each in t.find(self.program, t.Trigger))
                return _FACTS.get(fact) or f"the Life just {'regained' if regained else 'lost'}"
            case t.Scaled():
                return self._scaled(amount)
            case t.Sum(parts):
                return self._sum(parts)
        assert_never(amount)

    def _scaled(self, scaled: t.Scaled) -> str:
        inner = self.amount(scaled.amount)
        if scaled.per > 1:
            share = f"half {inner}" if scaled.per == 2 else f"{inner} divided by {scaled.per}"
            return f"{share} (rounded {'up' if scaled.round_up else 'down'})"
        inner = f"({inner})" if isinstance(scaled.amount, t.Sum) and scaled.times > 1 else inner
        times = {1: "", -1: "minus ", 2: "twice "}.get(scaled.times, f"{scaled.times} times ")
        return times + inner

    def _sum(self, parts: tuple[t.Amount, ...]) -> str:
        match parts:
            case int(cap), t.Scaled(t.Sum((_, t.Scaled(inner, -1))), -1):
                return f"{self.amount(inner)} ({cap} at most)"
        words = " plus ".join(self.amount(part) for part in parts if part != 0)
        return words.replace("plus minus", "minus").replace("plus -", "minus ")

    def condition(self, condition: t.Condition) -> str:
        match condition:
            case t.Is(who, (t.OnTerrain(names),)) if self._is_hex(who):
                return f"{self.ref(who)} is {listed(names, 'or')}"
            case t.Is(who, (t.Status("moved"),)):
                return f"{self.ref(who)} has moved this turn"
            case t.Is(who, (t.Not(t.Status("moved")),)):
                return f"{self.ref(who)} hasn't moved this turn"
            case t.Is(who, tests):
                return f"{self.ref(who)} is {self.being(tests)}"
            case t.Within():
                return self._comparison(condition)
            case t.Unless(t.Joined("or", (first, second))):
                return f"neither {self.condition(first)} nor {self.condition(second)}"
            case t.Unless(t.Is(who, (test,))) if isinstance(who, t.This | t.Target):
                opposite = test.test if isinstance(test, t.Not) else t.Not(test)
                return self.condition(t.Is(who, (opposite,)))
            case t.Unless(inner):
                return f"it isn't true that {self.condition(inner)}"
            case t.Joined(word, conditions):
                return listed(map(self.condition, conditions), word)
        assert_never(condition)

    def _comparison(self, condition: t.Within) -> str:
        match condition:
            case t.Within(t.Count(t.Each(kind)), 1, None):
                return f"there is {a(self.sweep(kind))}"
            case t.Within(t.Count(t.Each(kind)), _, 0):
                return f"there is no {self.sweep(kind)}"
            case t.Within(t.Sum((more, t.Scaled(less, -1), *margin)), 1, None):
                how = "at least" if margin == [1] else "more than"
                return f"{self.amount(more)} is {how} {self.amount(less)}"
        return f"{self.amount(condition.amount)} is {bounds(condition.least, condition.most)}"
