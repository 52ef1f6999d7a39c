"""Placeholders that phrases put in a tree for what can be known only from the whole line.

None of them is left in a finished `Program`. They go where real nodes will, so the functions that
make them return the real node's type.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from cards.language.nodes import (
    Amount,
    Condition,
    Effect,
    Hint,
    Host,
    Kind,
    Ref,
    Test,
    Trait,
    Trigger,
    rewrite,
)
from cards.language.parsing.tokens import Span
from cards.language.problems import Level

T = TypeVar("T")
Effects = tuple[Effect, ...]
Traits = tuple[Trait, ...]


def stand_in(node: object) -> Any:
    """Lets a stand-in go where the tree's types expect a real node."""
    return node


@dataclass(frozen=True, slots=True)
class Flaw:
    """Words that fit the grammar and still can't be run. `fix` is what to type in their place."""

    level: Level
    code: str
    message: str
    at: Span
    fix: str | None = None


class Flawed(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


def ambiguity(message: str, at: Span) -> Any:
    """Words that could be meant in two ways, which leaves the line unread."""
    return Flaw("unread", "unclear", message, at)


def unclear(message: str, at: Span) -> Flawed:
    return Flawed(ambiguity(message, at))


@dataclass(frozen=True, slots=True)
class Mention:
    """Words that name units or hexes, kept in place so that pronouns can look back at them."""

    ref: Any
    at: Span
    noun: Literal["unit", "hex"] = "unit"
    standing: Literal["main", "aside", "implied"] = "main"
    """How likely a later pronoun is to mean it.

    main: the sentence is about it. aside: it only locates or measures something, as in "away from
    this unit". implied: it is only described, as the host is in "attached to an enemy"; "that
    enemy" can refer to it, but "it" usually can't.
    """
    part: Literal["actor", "patient"] | None = None
    """Its part in a trigger's event."""
    single: bool = False
    """It must stand for one unit or hex."""
    host: bool = False
    """The source attaches to it in this line."""
    generic: bool = False
    """A plural with no "each" or "all", which may mean whoever fits at the time."""


def mention(ref: object, at: Span, noun: Literal["unit", "hex"] = "unit") -> Ref:
    result: Ref = stand_in(Mention(ref, at, noun))
    return result


def opening(at: Span) -> Span:
    """The phrase's first character: a span that sorts its mention before others in the phrase."""
    return at[0], at[0] + 1


def implied_host(tests: tuple[Test, ...], at: Span) -> Ref:
    """The host in "attached to an enemy", which "that enemy" can go on to mean."""
    return marked(mention(Host(tests), at), standing="implied")


def marked(ref: Ref, /, **changes: Any) -> Ref:
    """The same mention with some of its fields changed."""
    node: object = ref
    result: Ref = stand_in(replace(node, **changes)) if isinstance(node, Mention) else ref
    return result


def named(ref: Ref | None) -> object:
    """The reference inside a mention. Anything else is returned as it is."""
    node: object = ref
    return node.ref if isinstance(node, Mention) else node


@dataclass(frozen=True, slots=True)
class Pick:
    """The word "target", before targets are numbered."""

    kind: Kind
    count: int = 1
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Pronoun:
    word: Literal[
        "it", "that", "they", "anything", "its host", "the target", "the attacker", "the killer"
    ]
    tests: tuple[Test, ...] = ()
    """What "that enemy" says of it."""
    hint: Hint | None = None
    avoids: Ref | None = None
    """Who it can't be: nothing is swapped with itself, or moved to its own hex."""


def hinted(ref: Ref, hint: Hint) -> Ref:
    pronoun = named(ref)
    return marked(ref, ref=replace(pronoun, hint=hint)) if isinstance(pronoun, Pronoun) else ref


def apart_from(who: Ref, node: T) -> T:
    """A copy of `node` in which no pronoun may be taken to mean `who`."""

    def kept_apart(part: object) -> Pronoun | None:
        # The "it" of "the unit it is attached to" may well be that unit.
        free = isinstance(part, Pronoun) and part.hint != "self"
        return replace(stand_in(part), avoids=who) if free else None

    return rewrite(node, kept_apart)


@dataclass(frozen=True, slots=True)
class OnlyThis:
    """Stands for `ref`, provided that `who` turns out to be the source."""

    who: Ref
    ref: Any
    at: Span


@dataclass(frozen=True, slots=True)
class About:
    """Stands for `node`, and keeps a mention that the node itself has no place for."""

    who: Ref
    node: Any


@dataclass(frozen=True, slots=True)
class AsGiven:
    """Stands for `test`, with `Giver` for each mention of the source."""

    test: Test


@dataclass(frozen=True, slots=True)
class Other:
    """The word "other" or "another", until it is known which unit it leaves out."""

    at: Span


@dataclass(frozen=True, slots=True)
class Unsaid:
    """What a bare "local" or "adjacent" is measured from: the source, unless that is in doubt."""


@dataclass(frozen=True, slots=True)
class Subject:
    """The subject of a verb, until the phrase that names the subject fills it in."""


SUBJECT: Ref = stand_in(Subject())
UNSAID: Ref = stand_in(Unsaid())


def filled(node: T, blank: Ref, ref: Ref) -> T:
    """A copy of `node` with `ref` in place of `blank`, which is SUBJECT or UNSAID."""
    return rewrite(node, lambda part: ref if part is blank else None)


@dataclass(frozen=True, slots=True)
class X:
    at: Span


@dataclass(frozen=True, slots=True)
class ThatMuch:
    """As much as was just rolled, or just dealt."""

    at: Span


@dataclass(frozen=True, slots=True)
class WhereX:
    amount: Amount
    at: Span


@dataclass(frozen=True, slots=True)
class Dice:
    """An amount that is rolled, as in "1d4 DMG"."""

    dice: int
    sides: int


@dataclass(frozen=True, slots=True)
class Permission:
    when_attached: Literal["also", "only"] | None
    noun: str
    """Whether it says "spell" or "ability"."""
    noun_at: Span
    at: Span
    requires: Condition | None = None
    host: Ref | None = None


@dataclass(frozen=True, slots=True)
class While:
    """A condition in a passive ability; elsewhere, how long something lasts."""

    condition: Condition
    effects: Effects
    at: Span


def is_passive(effects: tuple[object, ...]) -> bool:
    """Whether they only say "gains" or "can't", with no duration."""
    return all(
        is_passive(each.effects)
        if isinstance(each, While)
        else isinstance(each, Effect) and each.can_be_passive()
        for each in effects
    )


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A sentence that depends on the one before: "Otherwise…", "If you do…", "… instead"."""

    link: Literal["otherwise", "if you do", "if you don't", "instead"]
    effects: Effects
    at: Span
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Amended:
    """A change to the sentence before: to its DMG, its piercing of Armor, or its turns."""

    how: Literal["to", "by", "times", "piercing", "lasts"]
    amount: Amount
    at: Span
    who: Ref | None = None
    only: tuple[Test, ...] | None = None
    """It is changed only for the victims that pass these."""


@dataclass(frozen=True, slots=True)
class Cue:
    """A trigger as it was worded."""

    trigger: Trigger
    at: Span
    once: bool = False
    """It names one occasion: "the next time", "at the start of your next turn"."""
    skip: int = 0
    next_turns: int = 0
    """The 2 of "your next 2 turns". Counting them is safe only from the controller's own turn."""
    condition: Condition | None = None
    turns_of: Ref | None = None
    """The unit whose player's turns are meant."""


@dataclass(frozen=True, slots=True)
class Cued:
    """Effects that wait for a trigger: the ability's own, or one that it leaves behind."""

    cue: Cue
    effects: Effects
    duration: Any = None
    leads: bool = True
    """The trigger was written before the effects."""


Sentences = tuple[Effects, ...]

FOR_GOOD = "for good"
"""The card says "permanently". It becomes None, once the checks for a missing duration are done."""

DURING_NEXT_TURN = "during its next turn"
"""It becomes "end of its next turn", where starting at once makes no difference."""

THAT_ATTACK = "for that attack"
"""It becomes "its next attack", in a trigger on attacking."""

SAME_LINE = -1
"""The length given to "that line", until it is replaced by the line named earlier."""
