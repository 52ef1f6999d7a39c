"""Words for amounts and conditions."""

from cards.language import nodes as n
from cards.language.wording.english import a, bounds, listed
from cards.language.wording.kinds import Kinds

_FACTS = {
    "roll": "the roll",
    "x": "X",
    "hexes moved": "the number of hexes moved",
    "turns attached": "the number of your turns that have ended since this unit attached",
}


class Nouns(Kinds):
    def amount(self, amount: n.Amount) -> str:
        match amount:
            case int():
                return str(amount)
            case n.Count(n.Each(kind)):
                return f"the number of {self.all_of_kind(kind, plural=True)}"
            case n.Count(ref):
                return f"the number of {self.ref(ref)}"
            case n.StatOf(who, "hexes moved"):
                return f"the number of hexes that {self.ref(who)} has moved this turn"
            case n.StatOf(who, stat):
                return self.own(who, self.stat(stat))
            case n.Distance(start, end):
                return f"the distance from {self.ref(start)} to {self.ref(end)}"
            case n.Fact(fact):
                regained = any(each.event == "regain" for each in n.find(self.program, n.Trigger))
                return _FACTS.get(fact) or f"the Life just {'regained' if regained else 'lost'}"
            case n.Scaled():
                return self._scaled(amount)
            case n.Sum(parts):
                return self._sum(parts)
        return self.words(amount)

    def _scaled(self, scaled: n.Scaled) -> str:
        inner = self.amount(scaled.amount)
        if scaled.per > 1:
            share = f"half {inner}" if scaled.per == 2 else f"{inner} divided by {scaled.per}"
            return f"{share} (rounded {'up' if scaled.round_up else 'down'})"
        is_compound = isinstance(scaled.amount, n.Sum) or getattr(scaled.amount, "per", 1) > 2
        inner = f"({inner})" if is_compound and scaled.times > 1 else inner
        times = {1: "", -1: "minus ", 2: "twice "}.get(scaled.times, f"{scaled.times} times ")
        return times + inner

    def _sum(self, parts: tuple[n.Amount, ...]) -> str:
        match parts:
            case int(cap), n.Scaled(n.Sum((_, n.Scaled(inner, -1))), -1):
                return f"{self.amount(inner)} ({cap} at most)"
        words = " plus ".join(self.amount(part) for part in parts if part != 0)
        return words.replace("plus minus", "minus").replace("plus -", "minus ")

    def condition(self, condition: n.Condition) -> str:
        match condition:
            case n.Is(who, (n.OnTerrain(names),)) if self._is_hex(who):
                return f"{self.ref(who)} is {listed(names, 'or')}"
            case n.Is(who, (n.Status("moved"),)):
                return f"{self.ref(who)} has moved this turn"
            case n.Is(who, (n.Not(n.Status("moved")),)):
                return f"{self.ref(who)} hasn't moved this turn"
            case n.Is(who, tests) if tests and all(map(self.deed, tests)):
                return f"{self.ref(who)} has {listed(map(self.deed, tests))}"
            case n.Is(who, tests):
                return f"{self.ref(who)} is {self.being(tests)}"
            case n.Within():
                return self._comparison(condition)
            case n.Unless(n.Joined("or", (first, second))):
                return f"neither {self.condition(first)} nor {self.condition(second)}"
            case n.Unless(n.Is(who, (test,))) if isinstance(who, n.This | n.Target):
                opposite = test.test if isinstance(test, n.Not) else n.Not(test)
                return self.condition(n.Is(who, (opposite,)))
            case n.Unless(inner):
                return f"it isn't true that {self.condition(inner)}"
            case n.Joined(word, conditions):
                return listed(map(self.condition, conditions), word)
        return self.words(condition)

    def _comparison(self, condition: n.Within) -> str:
        match condition:
            case n.Within(n.Count(n.Each(kind)), 1, None):
                return f"there is {a(self.all_of_kind(kind))}"
            case n.Within(n.Count(n.Each(kind)), _, 0):
                return f"there is no {self.all_of_kind(kind)}"
            case n.Within(n.Sum((more, n.Scaled(less, -1), *margin)), 1, None):
                how = "at least" if margin == [1] else "more than"
                return f"{self.amount(more)} is {how} {self.amount(less)}"
        return f"{self.amount(condition.amount)} is {bounds(condition.least, condition.most)}"
