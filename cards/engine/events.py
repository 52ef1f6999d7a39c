"""What the engine says: what happened, why a step is refused, and what it needs to be told."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from cards.engine.actions import Answer, SpellTarget
from cards.engine.hexes import Hex

Verdict = Literal["legal", "illegal", "unknown"]
QuestionKind = Literal["yes-no", "hex", "unit", "direction", "number", "die", "option", "roll"]


class Event(NamedTuple):
    text: str
    rules: tuple[str, ...] = ()
    by_hand: bool = False


class Happening(NamedTuple):
    """What became of an attack, a spell or an ability, apart from the words that tell it."""

    result: Literal["hit", "miss", "cancelled", "fizzled", "resolved"]
    unit: str
    name: str = ""
    """The spell or ability. An attack has no name."""
    target: str = ""
    strays: tuple[str, ...] = ()
    """The riders that a miss hit instead."""


class Refusal(NamedTuple):
    text: str
    rules: tuple[str, ...] = ()


Refusals = tuple[Refusal, ...]


def refusal(text: str, *rules: str) -> Refusal:
    return Refusal(text, rules)


class Objection(NamedTuple):
    """A refusal that has not been put into words, since a bot that lists its actions needs none."""

    words: Callable[[], str]
    rules: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.words()


Objections = tuple[Objection, ...]


def objection(words: Callable[[], str], *rules: str) -> Objection:
    return Objection(words, rules)


def worded(found: Iterable[Objection | Refusal]) -> Refusals:
    """Each different one, once."""
    if not found:
        return ()
    return tuple(dict.fromkeys([Refusal(each.text, each.rules) for each in found]))


def cited(said: Iterable[Event | Refusal | Objection]) -> list[str]:
    """Each rule id that these cite, once, in the order first cited."""
    return list({rule: None for each in said for rule in each.rules})


class Question(NamedTuple):
    """A choice or a die roll that card text asks for and the step did not supply."""

    text: str
    player: int
    kind: QuestionKind
    answers: tuple[Answer, ...]
    labels: tuple[str, ...] = ()
    """Words for each answer, where the answers are only numbers. The text lists them too."""

    def as_dict(self) -> dict[str, Any]:
        answers = [plain(answer) for answer in self.answers]
        return {"text": self.text, "player": self.player, "kind": self.kind, "answers": answers}


def plain(value: Answer) -> Any:
    """An answer or a target as JSON and YAML hold it."""
    if isinstance(value, SpellTarget):
        return {"spell": value.spell, "of": str(value)}
    return list(value) if isinstance(value, Hex) else value


class Stopped(Exception):
    """Abandons a step, which leaves the game as it was."""

    def __init__(
        self, verdict: Verdict, refusals: Iterable[Refusal], question: Question | None = None
    ) -> None:
        super().__init__(verdict)
        self.verdict, self.refusals, self.question = verdict, tuple(refusals), question
