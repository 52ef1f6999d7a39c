"""Whose text is being read, and what its targets, pronouns and dice stand for."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cards.engine.actions import Answer, Target
from cards.engine.events import QuestionKind
from cards.engine.hexes import Hex
from cards.language import tree

Ask = Callable[["Origin", str, QuestionKind, Sequence[Answer]], Any]


class Origin(NamedTuple):
    """All that a spell or ability takes with it onto the stack, or leaves in a lasting effect."""

    source: str
    name: str
    range: int | None = None
    program: tree.Program | None = None
    targets: tuple[Target, ...] = ()
    is_spell: bool = False
    actor: str | None = None
    patient: str | None = None
    giver: str | None = None
    old_host: str | None = None
    facts: Mapping[str, int] = {}
    mentioned: Mapping[tree.Ref, tuple[Target, ...]] = {}


class Scope:
    """One reading of a text. Without `ask`, a choice stands for all that could be chosen."""

    __slots__ = ("ask", "direction", "facts", "immunities", "mentioned", "origin", "rules")

    def __init__(self, origin: Origin, ask: Ask | None = None, immunities: bool = True) -> None:
        self.origin, self.ask = origin, ask
        self.facts, self.mentioned = dict(origin.facts), dict(origin.mentioned)
        self.direction: Hex | None = None
        # False while working out who can't be engaged, which must not depend on itself.
        self.immunities = immunities
        # The rules that reading has relied on since an event last cited them.
        self.rules: dict[str, None] = {}

    def rely_on(self, rule: str) -> None:
        self.rules[rule] = None

    def take_rules(self) -> tuple[str, ...]:
        rules, self.rules = tuple(self.rules), {}
        return rules

    def kept(self) -> Origin:
        """This reading as it stands, for an effect that outlasts it."""
        return self.origin._replace(facts=dict(self.facts), mentioned=dict(self.mentioned))
