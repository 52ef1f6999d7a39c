"""Whose text is being read, and what its targets, pronouns and dice stand for."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from cards.engine.actions import Answer, Target
from cards.engine.events import QuestionKind
from cards.engine.hexes import Hex
from cards.language import tree


class Ask(Protocol):
    def __call__(
        self,
        origin: "Origin",
        text: str,
        kind: QuestionKind,
        answers: Sequence[Answer],
        *,
        player: int = 0,
    ) -> Any: ...


class Origin(NamedTuple):
    """Where an effect comes from, and all that is needed to read its text later."""

    source: str
    name: str
    range: int | None = None
    program: tree.Program | None = None
    targets: tuple[Target, ...] = ()
    is_spell: bool = False
    actor: str | None = None
    """For a triggered ability, the unit that did what set it off."""
    patient: str | None = None
    """For a triggered ability, the unit that this was done to."""
    giver: str | None = None
    """The unit that gave the effect, when `source` has been set to the unit that has it."""
    old_host: str | None = None
    """The source's host as the text began to resolve, or the host that it has just lost."""
    facts: Mapping[str, int] = {}
    """Numbers that the text can refer back to, by the words of `tree.Fact`."""
    granter: str | None = None
    """For a granted passive ability, the unit that gave it."""
    mentioned: Mapping[tree.Ref, tuple[Target, ...]] = {}
    """What each reference stood for when it was last read, for the pronouns that follow it."""


class Scope:
    """What is known while one text is being read, from its first sentence to its last.

    `ask` puts a question to the player. Without it nobody is asked, and words such as "an ally of
    your choice" stand for every unit that could be chosen.
    """

    __slots__ = ("ask", "direction", "facts", "immunities", "mentioned", "origin", "rules", "slain")

    def __init__(self, origin: Origin, ask: Ask | None = None, immunities: bool = True) -> None:
        self.origin, self.ask = origin, ask
        self.facts, self.mentioned = dict(origin.facts), dict(origin.mentioned)
        # The units that this text has dealt a fatal blow or destroyed.
        self.slain: set[str] = set()
        # The direction of "in a straight line", once the player has chosen it.
        self.direction: Hex | None = None
        # False while working out who can't be engaged, which must not depend on itself.
        self.immunities = immunities
        # The rules used in reading the text, which the next event will cite.
        self.rules: dict[str, None] = {}

    def rely_on(self, rule: str) -> None:
        self.rules[rule] = None

    def take_rules(self) -> tuple[str, ...]:
        rules, self.rules = tuple(self.rules), {}
        return rules

    def kept(self) -> Origin:
        """The origin with the facts and pronouns known so far, for a lasting effect to keep."""
        return self.origin._replace(facts=dict(self.facts), mentioned=dict(self.mentioned))
