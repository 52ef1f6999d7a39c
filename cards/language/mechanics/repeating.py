"""Doing the same again: "do it again", "so does this unit"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase


@dataclass(frozen=True, slots=True)
class Likewise(n.Draft, n.Effect):
    """The line's one earlier effect once more, for `who` if that is given."""

    at: Span
    who: n.Ref | None = None


@phrase("ORDER", "do (it|this|that) again", "repeat (this|that|it) [once]")
@phrase("ORDER", "(do (the same | (it|this|that) again) | repeat this) (to|on|for) OBJECT:who")
@phrase("STATEMENT", "so (does|do) GROUP:who")
def likewise(at: Span, who: n.Ref | None = None) -> Effects:
    return (Likewise(at, who),)


@phrase("SENTENCE", "do this REPEATS")
def so_many_times(repeats: int, at: Span) -> Effects:
    return (Likewise(at),) * (repeats - 1)
